"""A device that echoes, lags or fades is not taken for a person, and a person still is one."""

from homeassistant.components.climate import ClimateEntityFeature
from homeassistant.components.light import LightEntityFeature
import pytest

from tests.support.causes import LAMP, TURN_ON, causes, fire, ledger, rule
from tests.support.household import weekdays

__all__ = ["ledger"]

BLIND = "cover.blind"


def turn_off(**data):
    return {"action": "light.turn_off", "target": {"entity_id": LAMP}, "data": data}


async def flips(house, *seconds):
    """Have the lamp report its other state at some seconds from now. A pass may come between."""
    for before, at in zip((0, *seconds), seconds, strict=False):
        house.wait(at - before)
        house.lamp.report(not house.lamp.is_on)
        if house.entry:
            await house.brain.presses.async_flush()


def told(changes):
    return [f"{state} {cause}" for _, state, cause in causes(changes)]


async def ruled_off(house, **data):
    await rule(house, turn_off(**data))
    house.lamp.report(True)
    house.wait(600)
    await fire(house)


@pytest.mark.parametrize(
    ("fade", "seconds"),
    [
        (0, (0.6, 30)),
        (0, (0.3, 300)),
        (0, (2, 60)),
        (0, (4, 30)),
        (0, (3, 8)),
        (10, (2, 10.5)),
        (10, (1.2, 3, 7, 11)),
        (60, (30, 61)),
        ("1800", (240, 1805)),
    ],
)
async def test_what_a_hub_takes_back_after_a_rule_is_no_change(house, ledger, fade, seconds):
    await ruled_off(house, transition=fade)
    await flips(house, *seconds)
    assert told(await ledger())[1:] == ["off automation"]


@pytest.mark.parametrize(
    ("fade", "seconds"),
    [(0, (2,)), (0, (3, 60)), (0, (8, 20)), (2, (4, 60)), (30, (5,)), (1800, (240, 600))],
)
async def test_a_person_who_puts_a_light_back_after_a_rule_counts(house, ledger, fade, seconds):
    await ruled_off(house, transition=fade)
    await flips(house, *seconds)
    by_hand = ["on unattributed", "off unattributed"][: len(seconds)]
    assert told(await ledger())[1:] == ["off automation", *by_hand]


async def test_a_person_after_the_bounce_counts(house, ledger):
    await ruled_off(house, transition=5)
    await flips(house, 1, 5, 12)
    assert told(await ledger())[1:] == ["off automation", "on unattributed"]


@pytest.mark.parametrize(("polls", "rows"), [(True, 1), (False, 3)])
async def test_only_a_polled_device_may_be_stale_for_longer(house, ledger, polls, rows):
    house.lamp.should_poll = polls
    await house.press("light.turn_on", LAMP)
    await flips(house, 10, 70)
    assert len(await ledger()) == rows


@pytest.mark.parametrize("seconds", [(0.6, 30), (1.5, 60), (4, 30), (0.2, 0.4, 0.7, 30)])
async def test_a_press_and_a_stale_poll_are_one_press(house, ledger, seconds):
    await house.press("light.turn_on", LAMP)
    await flips(house, *seconds)
    assert told(await ledger()) == ["on person"]


@pytest.mark.parametrize(
    ("seconds", "rows"),
    [
        ((0, 0.6, 30), 1),
        ((0, 0.05, 0.1, 0.4, 0.5, 1.2, 1.3), 1),
        ((0, 0.6, 30, 33, 60), 3),
        ((0, 1.5, 3), 3),
        ((0, 3, 30), 3),
        ((0, 0.6, 600), 3),
    ],
)
async def test_a_wall_press_bounces_faster_than_a_hand(house, ledger, seconds, rows):
    await flips(house, *seconds)
    assert told(await ledger()) == ["on unattributed", "off unattributed", "on unattributed"][:rows]


async def test_a_call_that_did_not_take_is_not_undone_by_a_person(house, ledger):
    await rule(house, TURN_ON)
    await fire(house)
    await flips(house, 0.5)
    assert told(await ledger()) == ["on automation", "off program"]


async def test_a_dark_lamp_that_glows_as_it_is_faded_out_has_not_changed(house, ledger):
    await rule(house, turn_off(transition=4))
    await fire(house)
    await flips(house, 0.3, 4)
    assert await ledger() == []


async def test_a_lamp_that_reports_only_at_the_end_of_a_long_fade(house, ledger):
    house.lamp.slow = True
    await ruled_off(house, transition=900)
    await flips(house, 910)
    assert told(await ledger())[1:] == ["off automation"]


async def test_two_calls_that_are_both_answered_late(house, ledger):
    house.lamp.slow = True
    poll = {"action": "homeassistant.update_entity", "target": {"entity_id": LAMP}}
    await rule(house, [TURN_ON, turn_off(), poll])
    await fire(house)
    await flips(house, 7, 15)
    assert told(await ledger()) == ["on automation", "off automation"]


async def test_a_flash_and_a_step_down_to_off_are_the_callers(house, ledger):
    house.lamp._attr_supported_features = LightEntityFeature.FLASH
    await house.call("light.turn_on", entity_id=LAMP, flash="long")
    await flips(house, 15)
    house.wait(600)
    house.lamp._attr_brightness = 10
    house.lamp.report(True)
    house.wait(600)
    await house.press("light.turn_on", LAMP, brightness_step_pct=-10)
    assert told(await ledger()) == ["on program", "off program", "on unattributed", "off person"]


@pytest.mark.parametrize(
    ("action", "data"), [("set_hvac_mode", {"hvac_mode": "heat"}), ("turn_on", {})]
)
async def test_a_thermostat_that_confirms_its_mode_late(house, ledger, action, data):
    features = ClimateEntityFeature.TURN_ON
    thermostat = await house.device("climate.hall", slow=True, supported_features=features)
    await house.press(f"climate.{action}", "climate.hall", **data)
    house.wait(40)
    thermostat.report(True)
    assert told(await ledger()) == ["heat person"]


async def open_blind(house):
    blind = await house.device(BLIND, slow=True)
    blind.report(True)
    house.wait(600)
    return blind


def travel(house, blind, reports):
    for before, at in zip((0, *reports), reports, strict=False):
        house.wait(at - before)
        state = reports[at]
        blind._attr_is_opening, blind._attr_is_closing = state == "opening", state == "closing"
        blind.report(state != "closed")


@pytest.mark.parametrize(
    "reports",
    [
        {0.2: "opening", 1: "closing", 20: "closed"},
        {6: "opening", 7: "closing", 20: "closed"},
        {0.2: "opening", 20: "closed"},
        {0.2: "closing", 20: "opening", 20.5: "closed"},
        {0.2: "closing", 8: "open", 9: "closing", 15: "open", 20: "closed"},
        {0: "closed", 0.5: "open", 25: "closed"},
        {150: "closed"},
    ],
    ids=str,
)
async def test_a_blind_that_reports_the_wrong_way_closed_once(house, ledger, reports):
    blind = await open_blind(house)
    await rule(house, {"action": "cover.close_cover", "target": {"entity_id": BLIND}})
    await fire(house)
    travel(house, blind, reports)
    assert told(await ledger())[1:] == ["closed automation"]


async def test_a_person_who_turns_a_blind_round_counts(house, ledger):
    blind = await open_blind(house)
    await house.call("cover.close_cover", entity_id=BLIND)
    travel(house, blind, {0.2: "closing", 4: "opening", 9: "open"})
    assert told(await ledger())[1:] == ["closed program", "open unattributed"]


async def test_a_blind_moved_at_the_wall_is_one_press(house, ledger):
    blind = await open_blind(house)
    travel(house, blind, {0: "opening", 0.5: "closing", 10: "open", 20: "closed"})
    assert told(await ledger())[1:] == ["closed unattributed"]


@pytest.mark.parametrize(("seconds", "cards"), [((2, 10), []), ((3,), ["condition"])])
async def test_only_a_person_brings_a_card_that_edits_a_fading_rule(house, seconds, cards):
    house.automations.write_text(
        "- id: fade\n  triggers: {trigger: event, event_type: go}\n"
        f"  actions: {turn_off(transition=10)}\n"
    )
    house.lamp = await house.device(LAMP)
    await house.load("automation")
    for day in weekdays(0, 11):
        house.go(day, "18:00")
        await house.call("light.turn_on", entity_id=LAMP)
        house.go(day, "22:15")
        await fire(house)
        await flips(house, *seconds)
    await house.add_brain(hand_operated_entities=[LAMP])
    assert [card["producer"] for card in await house.proposals()] == cards
