"""The free half: today's checks on a frozen house."""

from custom_components.brain.checks import catalogue
from custom_components.brain.checks.check import Status, run
from custom_components.brain.findings.scoring import marks
from tests.corpus.report import Result
from tests.corpus.validation import House


def reports(results):
    """Return what was found, as the pairs of check and entity that labels are."""
    return {
        (check_id, name)
        for check_id, result in results.items()
        for hit in result.hits
        for name in hit.entity_ids or (hit.subject,)
    }


def score(house: House) -> Result:
    """Return a house's marks, with a line for each way in which it broke."""
    results = {check.id: run(check, house.snapshot) for check in catalogue.CATALOGUE}
    scored = marks(house.labels, reports(results))
    # A check that stops running on a house would otherwise pass as silent.
    silenced = [
        check_id
        for check_id, result in results.items()
        if result.status is Status.FAILED or (check_id in house.ran and result.reason)
    ]
    faults = (
        *(f"missed {check} on {name}" for check, name in sorted(scored.misses)),
        *(f"false alarm from {check} on {name}" for check, name in sorted(scored.false_alarms)),
        *(f"{name} did not run: {results[name].reason.key}" for name in silenced),
    )
    return Result(house.title, marks=scored, faults=faults)
