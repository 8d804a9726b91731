"""Reads and answers the routines' cards and questions, as the panel does."""

from pytest_homeassistant_custom_component.common import async_fire_time_changed


async def listing(house):
    return await house.ws("proposals/list")


async def look(house):
    """Run a pass, or add brAIn, which runs one. Return the list, once no step has failed.

    It is added with no interval, whose passes would race a test's jumps of the clock.
    """
    await (house.run_checks() if house.entry else house.add_brain(checks_interval_hours=0))
    assert house.brain.status.failures == {}
    return await listing(house)


async def only_card(house):
    (card,) = (await look(house))["proposals"]
    return card


async def only_question(house):
    (question,) = (await look(house))["questions"]
    return question


async def answer(house, verb, card, **fields):
    return await house.ws(f"proposals/{verb}", proposal_id=card["id"], **fields)


async def say(house, question, yes):
    await house.ws("guesses/answer", guess_id=question["id"], answer=yes)


def reasons(listed, part="near_misses"):
    return [row["reason"] for row in listed["status"][part]]


def scores(trial):
    return trial["agreed"], trial["nothing"], trial["opposite"]


async def let_timers_run(house):
    async_fire_time_changed(house.hass)
    await house.settle()


async def assert_at_peace(house):
    """Check that an accepted routine is neither a fault nor the start of another card."""
    result = await house.run_checks()
    assert (result["failed"], house.brain.status.failures) == ({}, {})
    listed = await listing(house)
    assert (listed["proposals"], listed["questions"]) == ([], [])
    findings = (await house.service("list_findings"))["findings"]
    assert [f["check"] for f in findings if f["check"].startswith("automations")] == []
