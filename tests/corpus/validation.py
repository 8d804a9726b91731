"""Reads an entry, and refuses one that cannot be scored or that still holds a secret."""

from contextlib import suppress
from dataclasses import dataclass
import json
from pathlib import Path
import re
from typing import Any

from custom_components.brain.base.redaction import Redactor
from custom_components.brain.checks import catalogue
from custom_components.brain.features.captures.capture import Capture
from custom_components.brain.findings.finding import Ending
from custom_components.brain.house.inventory import ENTITIES
from custom_components.brain.house.snapshot import Snapshot
from custom_components.brain.language import analyst, tools

FOLDER = Path(__file__).resolve().parent / "entries"
HOUSE_VERSION = 1
MAX_PLACES = 10
_LINE_WITH_JSON = re.compile(r'([^{"]*)([{"].*)')


@dataclass(frozen=True)
class House:
    """A snapshot, with what the checks should find in it."""

    title: str
    labels: frozenset[tuple[str, str]]
    ran: frozenset[str]
    snapshot: Snapshot


class InvalidEntryError(Exception):
    """Its arguments are the reasons."""


def paths():
    return sorted(FOLDER.glob("*.json"))


def read(path: Path) -> House | Capture:
    """Return a valid entry, or raise with every reason that it is not one."""
    try:
        data = json.loads(path.read_text(encoding="utf-8-sig"), object_pairs_hook=_once_each)
        if not isinstance(data, dict):
            raise InvalidEntryError("it is not a JSON object")
        entry, problems = _capture(data) if "run_id" in data else _house(data)
        problems += [f'give it a "{name}"' for name in ("title", "note") if not data[name].strip()]
        problems += _secrets(data)
    except KeyError as error:
        raise InvalidEntryError(f"it lacks {error}") from error
    except (OSError, ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise InvalidEntryError(str(error)) from error
    if problems:
        raise InvalidEntryError(*problems)
    return entry


def _once_each(pairs):
    """Refuse a repeated key, since the redactor would see only its last value."""
    found = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f'the key "{Redactor().text(key)}" is given twice in one object')
        found[key] = value
    return found


def _house(data):
    if data["version"] > HOUSE_VERSION:
        raise ValueError(f"its version, {data['version']}, is newer than {HOUSE_VERSION}")
    house = House(
        title=data["title"],
        labels=frozenset((check_id, name) for check_id, name in data["labels"]),
        ran=frozenset(data["ran"]),
        snapshot=Snapshot.decode(
            data["snapshot"], {section for c in catalogue.CATALOGUE for section in c.sections}
        ),
    )
    named = house.ran | {check_id for check_id, _ in house.labels}
    unknown = named - {check.id for check in catalogue.CATALOGUE}
    problems = [f"there is no check {check_id}" for check_id in sorted(unknown)]
    return house, problems if house.ran else [*problems, "no check ran on it"]


def _capture(data):
    capture = Capture.decode(data)
    snapshot = capture.house()
    analyst.request(capture.briefing)
    if snapshot.obstacle(tools.SECTIONS):
        raise InvalidEntryError("its snapshot lacks the entities or the areas")
    problems = [] if capture.labels else ["none of its findings has an ending"]
    filed = {finding.id for finding in capture.findings}
    for label in capture.labels:
        if label.finding_id not in filed or not isinstance(label.ending, Ending):
            problems.append(f"the label {label.finding_id} is no ending of one of its findings")
        elif not label.entity_ids or label.entity_ids[0] not in snapshot[ENTITIES]:
            problems.append(f"the label {label.finding_id} names no entity of its snapshot")
    if not all(finding.entity_ids for finding in capture.findings):
        problems.append("one of its findings names no entity")
    return capture, problems


def _secrets(data):
    """Say where, and never what: this is printed in a public log."""
    if "run_id" in data:
        lines = [_as_data(line) for line in data["sent"]["prompt"].split("\n")]
        data = data | {"sent": data["sent"] | {"prompt": lines}}
    places = list(_differences(data, Redactor().value(data), "$"))
    lines = [f"the redactor would still change {place}" for place in places[:MAX_PLACES]]
    return lines + [f"and {len(places) - MAX_PLACES} more places"] * (len(places) > MAX_PLACES)


def _as_data(line):
    """Decode a line's JSON. As text, the comma after "password:" would pass for a password."""
    if match := _LINE_WITH_JSON.fullmatch(line):
        with suppress(ValueError):
            return [match[1], json.loads(match[2], object_pairs_hook=_once_each)]
    return line


def _differences(ours: Any, redacted: Any, place: str):
    if isinstance(ours, dict) and isinstance(redacted, dict) and ours.keys() == redacted.keys():
        for key, value in ours.items():
            yield from _differences(value, redacted[key], f"{place}.{key}")
    elif isinstance(ours, list) and isinstance(redacted, list) and len(ours) == len(redacted):
        for index, pair in enumerate(zip(ours, redacted, strict=True)):
            yield from _differences(*pair, f"{place}[{index}]")
    elif ours != redacted:
        yield place
