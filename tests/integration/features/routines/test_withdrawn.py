"""A card that the house has overtaken is withdrawn with the reason, and never written."""

from homeassistant.helpers import entity_registry as er
import pytest

from tests.support.household import CommandError, weekdays
from tests.support.routine_cards import answer, listing, look, only_card, reasons
from tests.support.rules import load_rules

LAMP = "light.lamp"
TURN_ON = {"action": "light.turn_on", "target": {"entity_id": LAMP}}
LIT = {"trigger": "state", "entity_id": LAMP, "to": "on"}
ALREADY = "The automation “Mine” already does this."


@pytest.fixture
async def card(house):
    await house.load("automation")
    await house.keep_habit(await house.device(LAMP), days=weekdays(0, 9))
    return await only_card(house)


async def assert_withdrawn(house, card, reason, *, by_a_pass):
    before = house.automations.read_bytes()
    if by_a_pass:
        await look(house)
    with pytest.raises(CommandError) as refusal:
        await answer(house, "accept", card)
    assert by_a_pass or reason in str(refusal.value)
    listed = await listing(house)
    assert card["id"] not in [own["id"] for own in listed["proposals"]]
    assert listed["status"]["withdrawn"] == [{"title": card["title"], "reason": reason}]
    assert house.automations.read_bytes() == before


@pytest.mark.parametrize("by_a_pass", [True, False])
@pytest.mark.parametrize("on_trial", [True, False])
async def test_what_its_owner_has_automated(house, card, on_trial, by_a_pass):
    if on_trial:
        await answer(house, "trial", card)
    await load_rules(house, {"Mine": {"actions": [TURN_ON]}})
    await assert_withdrawn(house, card, ALREADY, by_a_pass=by_a_pass)


async def test_what_its_owner_has_pasted_from_the_card(house, card):
    await answer(house, "trial", card)
    await load_rules(house, {"Mine": card["config"] | {"alias": "Mine"}})
    await assert_withdrawn(house, card, ALREADY, by_a_pass=False)


@pytest.mark.parametrize("by_a_pass", [True, False])
async def test_what_a_new_rule_would_undo(house, card, by_a_pass):
    await answer(house, "trial", card)
    undo = TURN_ON | {"action": "light.turn_off"}
    await load_rules(house, {"Mine": {"triggers": [LIT], "actions": [undo]}})
    reason = "It would clash with “Mine”, which would then switch Lamp."
    await assert_withdrawn(house, card, reason, by_a_pass=by_a_pass)


async def test_a_room_whose_off_is_automated_keeps_its_on(house, study, room_card):
    await answer(house, "trial", room_card)
    off = {"action": "light.turn_off", "target": {"area_id": "study"}}
    await load_rules(house, {"Mine": {"actions": [off]}})
    await assert_withdrawn(house, room_card, ALREADY, by_a_pass=True)
    assert [card["shape"] for card in await house.proposals()] == ["after"]


@pytest.mark.parametrize(
    ("which", "by_a_pass"), [("lamp", True), ("sensor", True), ("sensor", False)]
)
async def test_what_needs_a_deleted_entity(house, study, room_card, which, by_a_pass):
    await answer(house, "trial", room_card)
    entity_id = study.sensor if which == "sensor" else study.lamp.entity_id
    er.async_get(house.hass).async_remove(entity_id)
    await house.settle()
    house.hass.states.async_remove(entity_id)
    reason = f"It needs {entity_id}, which has been deleted or disabled."
    await assert_withdrawn(house, room_card, reason, by_a_pass=by_a_pass)


async def test_a_trial_waits_for_an_entity_that_is_late(house, study, room_card):
    await answer(house, "trial", room_card)
    await study.lamp.async_remove()
    house.hass.states.async_remove(study.sensor)
    await house.restart_brain()
    house.wait(3600)
    assert (await only_card(house))["status"] == "trialling"


async def test_one_that_no_registry_knows_is_late_only_for_some_minutes(house):
    hall = await house.device("light.hall", unique_id=None)
    await house.keep_habit(hall, days=weekdays(0, 9))
    await answer(house, "trial", await only_card(house))
    await hall.async_remove()
    await house.restart_brain()
    assert (await only_card(house))["status"] == "trialling"
    house.wait(3600)
    listed = await look(house)
    assert listed["proposals"] == []
    assert reasons(listed, "withdrawn") == [
        "It needs light.hall, which has been deleted or disabled."
    ]
