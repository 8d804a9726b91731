"""Scores today's checks against the frozen houses, and names each house that broke.

python tests/corpus/replay.py [ENTRY.json ...]
"""

import json
from pathlib import Path
import sys

FOLDER = Path(__file__).resolve().parent
ENTRY_VERSION = 1
sys.path.insert(0, str(FOLDER.parents[1]))

from custom_components.brain.checks import catalogue  # noqa: E402
from custom_components.brain.checks.check import Status, run  # noqa: E402
from custom_components.brain.model.snapshot import Snapshot  # noqa: E402
from custom_components.brain.scoring import marks  # noqa: E402


def entries():
    return sorted((FOLDER / "entries").glob("*.json"))


def reports(results):
    """Return what was found, as the pairs of check and entity that labels are."""
    return {
        (check_id, name)
        for check_id, result in results.items()
        for hit in result.hits
        for name in hit.entity_ids or (hit.subject,)
    }


def score(entry):
    """Return an entry's marks, and a line for each way in which it broke."""
    if entry["version"] > ENTRY_VERSION:
        raise ValueError(f"its version, {entry['version']}, is newer than {ENTRY_VERSION}")
    sections = {section for check in catalogue.CATALOGUE for section in check.sections}
    snapshot = Snapshot.decode(entry["snapshot"], sections)
    results = {check.id: run(check, snapshot) for check in catalogue.CATALOGUE}
    scored = marks(map(tuple, entry["labels"]), reports(results))
    # A check that stops running on a house would otherwise pass as silent.
    silenced = [
        check_id
        for check_id, result in results.items()
        if result.status is Status.FAILED or (check_id in entry["ran"] and result.reason)
    ]
    return scored, [
        *(f"missed {check} on {name}" for check, name in sorted(scored.misses)),
        *(f"false alarm from {check} on {name}" for check, name in sorted(scored.false_alarms)),
        *(f"{name} did not run: {results[name].reason.key}" for name in silenced),
    ]


def main(arguments):
    if not (arguments or entries()):
        print("The corpus has no entries.")
        return 1
    broken = []
    for path in map(Path, arguments or entries()):
        try:
            entry = json.loads(path.read_text(encoding="utf-8"))
            scored, faults = score(entry)
            title = entry["title"]
        except (OSError, ValueError, KeyError, TypeError) as error:
            print(f"{path.name} is not a corpus entry: {error!r}")
            broken.append(path.name)
            continue
        print(
            f"{title}: {len(scored.hits)} found, {len(scored.misses)} missed, "
            f"{len(scored.false_alarms)} false; "
            f"precision {scored.precision:.2f}, recall {scored.recall:.2f}"
        )
        for fault in faults:
            print(f"  {fault}")
        broken += [title] * bool(faults)
    print(f"Broken: {', '.join(broken)}" if broken else "Every house scores as labelled.")
    return int(bool(broken))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
