"""A routine is not offered where one of the house's rules would answer it by undoing it."""

from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.support.habits import HALL, STAIRS, stairs_after_hall
from tests.support.lighting import place
from tests.support.routine_cards import answer, look, only_card, reasons
from tests.support.rules import load_rules

PORCH = "light.porch"
TITLE = "Turn Stairs on when Hall comes on"


def turn(state, entity_id=HALL):
    return {"action": f"homeassistant.{state}", "target": {"entity_id": entity_id}}


def when(entity_id=STAIRS, **more):
    return {"trigger": "state", "entity_id": entity_id, "to": "on", **more}


def rule(triggers, *actions, **more):
    return {"triggers": triggers, "actions": list(actions), **more}


def by_trigger(on, off):
    options = [
        {"conditions": [{"condition": "trigger", "id": name}], "sequence": [action]}
        for name, action in (("lit", on), ("dark", off))
    ]
    return rule([when(id="lit"), when(to="off", id="dark")], {"choose": options})


def by_state(test, on, off):
    return rule({"trigger": "state", "entity_id": STAIRS}, {"if": test, "then": on, "else": off})


ON, OFF, LATER = turn("turn_on"), turn("turn_off"), {"delay": "00:05:00"}
IS_LIT = {"condition": "state", "entity_id": STAIRS, "state": "on"}
SAYS_LIT = "{{ trigger.to_state.state == 'on' }}"
SCRIPTS = {"now": {"sequence": [OFF]}, "later": {"sequence": [LATER, OFF]}}


def clashing(device_id):
    def device(entity_id, **more):
        return {"device_id": device_id, "domain": "light", "entity_id": entity_id, **more}

    lit = {"trigger": "light.turned_on", "target": {"area_id": "landing"}}
    return {
        "plain": [rule(when(), OFF)],
        "any change": [rule({"trigger": "state", "entity_id": STAIRS}, OFF)],
        "the editor's empty for": [rule(when(**{"for": {"hours": 0, "seconds": 0}}), OFF)],
        "its own lamp": [rule(when(), turn("turn_off", STAIRS))],
        "a toggle": [rule(when(), turn("toggle"))],
        "from a group": [rule(when("light.upstairs"), OFF)],
        "onto a group": [rule(when(), turn("turn_off", "group.downstairs"))],
        "a scene": [rule(when(), {"scene": "scene.dark"}, LATER)],
        "a script": [rule(when(), {"action": "script.now"})],
        "beside a script": [rule(when(), turn("turn_on", "script.later"), OFF)],
        "a device trigger": [rule(device(STAIRS, trigger="device", type="turned_on"), OFF)],
        "a device action": [rule(when(), device(HALL, type="turn_off"), LATER)],
        "a purpose trigger": [rule(lit, OFF)],
        "a template": [
            rule(
                {"trigger": "template", "value_template": f"{{{{ is_state('{STAIRS}', 'on') }}}}"},
                OFF,
            )
        ],
        "a chain": [rule(when(PORCH), OFF), rule(when(), turn("turn_on", PORCH))],
        "a chain of events": [
            rule({"trigger": "event", "event_type": "up"}, OFF),
            rule(when(), {"event": "up"}),
        ],
        "a loop": [rule(when(), ON)],
        "the same cue": [rule(when(HALL), turn("turn_off", STAIRS))],
        "chosen by trigger": [by_trigger(OFF, ON)],
        "chosen by state": [by_state([IS_LIT], OFF, ON)],
        "chosen by template": [by_state(SAYS_LIT, OFF, ON)],
        "in a parallel branch": [rule(when(), {"parallel": [[OFF, LATER], LATER]})],
        "past a disabled condition": [
            rule(when(), OFF, conditions=[IS_LIT | {"state": "off", "enabled": False}])
        ],
        "off, and later on again": [rule(when(), OFF, LATER, ON)],
    }


PORCH_ON, PORCH_OFF = turn("turn_on", PORCH), turn("turn_off", PORCH)
HARMLESS = {
    "after a for": [rule(when(**{"for": "00:05:00"}), OFF, turn("turn_off", STAIRS))],
    "after a delay": [rule(when(), LATER, OFF, turn("turn_off", STAIRS))],
    "after a delay that is a template": [rule(when(), {"delay": "{{ 60 * 5 }}"}, OFF)],
    "after a script's delay": [rule(when(), {"action": "script.later"}, OFF)],
    "after a wait": [rule(when(), {"wait_for_trigger": [when(to="off")]}, OFF)],
    "when it goes off": [rule(when(to="off"), OFF)],
    "only when it goes off": [by_trigger(PORCH_ON, OFF), by_state([IS_LIT], PORCH_ON, OFF)],
    "only if it is off": [
        rule({"trigger": "state", "entity_id": STAIRS}, OFF, conditions=[IS_LIT | {"state": "off"}])
    ],
    "a disabled step": [rule(when(), OFF | {"enabled": False})],
    "a rule that is off": [rule(when(), OFF, initial_state=False)],
    "another lamp": [rule(when(), PORCH_OFF)],
    "two that follow each other": [rule(when(), PORCH_ON), rule(when(PORCH), PORCH_ON)],
    "a smoke alarm": [
        rule(
            {"trigger": "air_quality.smoke_detected", "target": {"area_id": "landing"}},
            turn("turn_on", [HALL, STAIRS]),
        )
    ],
}


@pytest.fixture
async def lamps(house):
    hall, stairs, _, _ = [await house.device(e) for e in (HALL, STAIRS, PORCH, "light.attic")]
    await stairs_after_hall(house, hall, stairs)
    return hall, stairs


async def furnish(house):
    """Add the groups, the scene and the device that the rules name. Return the device's id."""
    hass, registry = house.hass, er.async_get(house.hass)
    place(hass, STAIRS, "Landing")
    hass.states.async_set("light.upstairs", "off", {"entity_id": [STAIRS, "light.attic"]})
    for domain, config in (
        ("group", {"downstairs": [HALL, PORCH]}),
        ("scene", {"name": "Dark", "entities": {HALL: "off"}}),
    ):
        assert await async_setup_component(hass, domain, {domain: config})
    entry = MockConfigEntry(domain="acme")
    entry.add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("acme", "dimmer")}
    )
    for entity_id, name in ((HALL, "Hall"), (STAIRS, "Stairs")):
        registry.async_update_entity(entity_id, device_id=device.id, name=name)
    await load_rules(house, {}, SCRIPTS)
    return device.id


async def looked_with(house, name, rules):
    await load_rules(house, {f"{name}{' too' * n}": own for n, own in enumerate(rules)})
    loaded = [s for s in house.hass.states.async_all("automation") if s.state != "unavailable"]
    assert len(loaded) == len(rules), name
    return await look(house)


async def test_a_rule_that_would_undo_it_is_named(house, lamps):
    for name, rules in clashing(await furnish(house)).items():
        listed = await looked_with(house, name, rules)
        assert listed["proposals"] == [], name
        assert any(f"clash with “{name}”" in reason for reason in reasons(listed)), name


async def test_a_rule_that_would_not_leaves_it_on_offer(house, lamps):
    await furnish(house)
    # A newer Core puts the device's name before an entity's.
    stairs, hall = (house.hass.states.get(entity_id).name for entity_id in (STAIRS, HALL))
    title = f"Turn {stairs} on when {hall} comes on"
    for name, rules in HARMLESS.items():
        listed = await looked_with(house, name, rules)
        assert [card["title"] for card in listed["proposals"]] == [title], name


async def test_an_accepted_routine_is_one_of_the_rules(house, lamps):
    await house.load("automation")
    edit = await answer(house, "accept", await only_card(house))
    hall, stairs = lamps
    # While it is switched off, the way down becomes a habit: the stairs first, then the hall.
    await house.call("automation.turn_off", entity_id=edit["entity_ids"])
    await stairs_after_hall(house, stairs, hall, days=range(80, 94))
    await house.call("automation.turn_on", entity_id=edit["entity_ids"])
    listed = await look(house)
    assert listed["proposals"] == []
    assert f"It would clash with “{TITLE}”, which would then switch Stairs." in reasons(listed)


async def test_a_rule_whose_target_is_a_template_is_judged_by_what_it_was_seen_to_do(house, lamps):
    rules = [rule(when(), turn("turn_off", "{{ 'light.' ~ 'hall' }}"))]
    assert len((await looked_with(house, "Mine", rules))["proposals"]) == 1
    for _ in range(3):
        for service, entity_id in (("turn_off", STAIRS), ("turn_on", HALL), ("turn_on", STAIRS)):
            house.wait(30)
            await house.press(f"light.{service}", entity_id)
    listed = await look(house)
    assert listed["proposals"] == []
    assert any("clash with “Mine”" in reason for reason in reasons(listed))
