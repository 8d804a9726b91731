"""Today's checks on the living houses. With BRAIN_FREEZE set, each is also frozen as an entry."""

import json
import os

import pytest

from custom_components.brain.checks import catalogue
from custom_components.brain.checks.check import Status, run
from tests.corpus import free, houses, learned, plan, validation
from tests.support.checks import catalogue_of

NOTES = {
    "clean": "A healthy house with a look-alike beside each floor. Every check must be silent.",
    "planted": "The clean house with the defects of plan.py. The labels come from that plan.",
    "learned": "A defect for each check that measures the house, labelled as learned.py plants it.",
}


@pytest.mark.parametrize("name", NOTES)
async def test_the_checks_find_what_was_planted_and_nothing_else(house, name):
    # brAIn's own passes would rerun at each step of the clock, and nothing here reads their rows.
    with catalogue_of():
        if name == "learned":
            snapshot, labels = await learned.live(house), learned.labels()
        else:
            snapshot = await houses.live(house, planted=name == "planted")
            labels = plan.labels() if name == "planted" else []
    results = {check.id: run(check, snapshot) for check in catalogue.CATALOGUE}
    ran = [check_id for check_id, result in results.items() if result.status is Status.RAN]
    assert set(results) - set(ran) <= houses.CANNOT_RUN
    assert sorted(free.reports(results)) == labels
    if os.environ.get("BRAIN_FREEZE"):
        entry = {
            "version": validation.HOUSE_VERSION,
            "title": f"The {name} house",
            "note": NOTES[name],
            "labels": labels,
            "ran": ran,
            "snapshot": snapshot.encode(),
        }
        text = json.dumps(entry, indent=1, ensure_ascii=False, sort_keys=True)
        assert str(house.folder) not in text
        (validation.FOLDER / f"{name}.json").write_text(f"{text}\n", encoding="utf-8")
