"""A card that no longer applies leaves the list, which says why."""

from custom_components.brain.base.message import Message
from tests.support.household import weekdays


async def withdrawn(house):
    return (await house.ws("proposals/list"))["status"]["withdrawn"]


async def withdraw_a_routine(house):
    await house.keep_habit(await house.device("light.lamp"), days=weekdays(0, 9))
    await house.add_brain()
    (card,) = await house.proposals()
    offers = house.brain.offers
    for _ in range(2):
        await offers.async_withdraw(card["id"], Message("condition_already"))
    return card


async def test_the_reason_outlasts_a_restart_and_is_shown_for_a_week(house):
    card = await withdraw_a_routine(house)
    note = {"title": card["title"], "reason": "It already stands down in those hours."}
    assert (await house.proposals(), await withdrawn(house)) == ([], [note])
    house.hass.config_entries.async_update_entry(house.entry, options={"protected_entities": ["*"]})
    await house.settle()
    house.go(16, "12:00")
    await house.restart_brain()
    assert await withdrawn(house) == [note]
    house.go(17, "12:00")
    assert await withdrawn(house) == []


async def test_a_card_that_comes_back_is_no_longer_called_withdrawn(house):
    await withdraw_a_routine(house)
    await house.run_checks()
    (card,) = await house.proposals()
    assert await withdrawn(house) == []
    await house.ws("proposals/decline", proposal_id=card["id"])
    assert await withdrawn(house) == []
