"""What a hub or a device switches for a call is the caller's, though it comes with no context."""

from homeassistant.components.button import ButtonEntity
from homeassistant.components.scene import Scene
from homeassistant.core import Context
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockEntityPlatform,
    async_mock_service,
)

from custom_components.brain.history.hubs import polled
from tests.support.causes import LAMP, causes, fire, ledger, pressed, rule
from tests.support.hardware import Light
from tests.support.household import JITTER, weekdays

__all__ = ["ledger"]

ROOM, BULB, FAR = "light.room", "light.bulb", "light.far"
ROOMS = {
    "hue": {"is_hue_group": True, "entity_id": {BULB}},
    "zha": {"group_entities": [BULB]},
    "deconz": {"is_deconz_group": True},
    "zigbee2mqtt": {},
}
LISTED = ("hue", "zha")


class HubScene(Scene):
    entity_id = _attr_unique_id = "scene.relax"

    async def async_activate(self, **kwargs):
        """Leave it to the hub."""


class Toggle(ButtonEntity):
    entity_id = _attr_unique_id = "button.toggle"

    async def async_press(self):
        """Leave it to the device."""


class Hub:
    """A config entry with a room and two bulbs, one of them in the room. `LAMP` is elsewhere."""

    def __init__(self, house):
        self.house, self.entry = house, MockConfigEntry(domain="hub")
        self.entry.add_to_hass(house.hass)

    def attach(self, entity_id, name, **details):
        hass, entry_id = self.house.hass, self.entry.entry_id
        device = dr.async_get(hass).async_get_or_create(
            config_entry_id=entry_id, identifiers={("hub", name)}, **details
        )
        er.async_get(hass).async_update_entity(
            entity_id, config_entry_id=entry_id, device_id=device.id
        )
        return device

    async def furnish(self, kind):
        device = self.house.device
        self.room = await device(ROOM, slow=True, extra_state_attributes=ROOMS[kind])
        self.bulb, self.far = await device(BULB), await device(FAR)
        self.attach(ROOM, "room", model="Group" if kind == "zigbee2mqtt" else "Room")
        self.attach(BULB, "bulb")
        self.attach(FAR, "far")
        await self.house.settle()
        return self

    async def add(self, entity, device):
        hass, domain = self.house.hass, entity.entity_id.partition(".")[0]
        assert await async_setup_component(hass, domain, {})
        await hass.data[DATA_INSTANCES][domain].async_add_entities([entity])
        self.attach(entity.entity_id, device)

    def light_room(self, after=0.4):
        self.house.wait(after)
        self.bulb.report(True)
        self.room.report(True)


def by_hand(changes):
    return [(c.entity_id, c.state) for c in changes if c.cause == "unattributed" and not c.echo]


@pytest.mark.parametrize("kind", ROOMS)
@pytest.mark.parametrize("caller", ["automation", "program", "person"])
async def test_a_rooms_bulbs_are_the_callers(house, ledger, kind, caller):
    hub = await Hub(house).furnish(kind)
    if caller == "automation":
        await rule(house, {"action": "light.turn_on", "target": {"entity_id": ROOM}})
        await fire(house)
    else:
        user_id = house.owner.id if caller == "person" else None
        await house.call("light.turn_on", Context(user_id=user_id), entity_id=ROOM)
    hub.light_room()
    house.lamp.report(True)
    house.wait(3)
    hub.bulb.report(False)
    house.wait(0.1)
    hub.room.report(False)
    house.wait(5)
    hub.far.report(True)
    changes = await ledger()
    assert {(BULB, "on", caller), (ROOM, "on", caller)} <= set(causes(changes))
    assert pressed(changes) == ([(ROOM, "on")] if caller == "person" else [])
    room = [] if kind in LISTED else [(ROOM, "off")]
    assert by_hand(changes) == [(LAMP, "on"), (BULB, "off"), *room, (FAR, "on")]


async def test_a_listed_bulb_has_as_long_as_the_fade_and_may_bounce(house, ledger):
    hub = await Hub(house).furnish("hue")
    await house.call("light.turn_on", entity_id=ROOM, transition=300)
    for seconds, is_on in ((100, True), (50, False), (152, True)):
        house.wait(seconds)
        hub.bulb.report(is_on)
    assert causes(await ledger()) == [(BULB, "on", "program")]


async def test_a_bulb_that_goes_against_its_rooms_call_is_a_persons(house, ledger):
    hub = await Hub(house).furnish("deconz")
    await house.call("light.turn_off", entity_id=ROOM)
    hub.light_room(after=2)
    assert sorted(by_hand(await ledger())) == [(BULB, "on"), (ROOM, "on")]


@pytest.mark.parametrize(("kind", "beside"), [("hue", [FAR, LAMP]), ("deconz", [LAMP])])
@pytest.mark.parametrize("action", ["scene.turn_on", "hue.activate_scene"])
async def test_a_scene_on_a_hub_is_a_scene(house, ledger, kind, beside, action):
    hub = await Hub(house).furnish(kind)
    await hub.add(HubScene(), "room")
    async_mock_service(house.hass, "hue", "activate_scene")
    await house.press(action, "scene.relax")
    hub.light_room()
    for lamp in (hub.far, house.lamp):
        lamp.report(True)
    house.wait(3)
    hub.bulb.report(False)
    changes = await ledger()
    assert [(c.cause, c.by) for c in changes if c[1:3] == (BULB, "on")] == [
        ("scene", "scene.relax")
    ]
    assert sorted(by_hand(changes)) == [(BULB, "off"), *((name, "on") for name in beside)]


async def test_a_button_of_the_device_switches_it_for_the_rule(house, ledger):
    hub = await Hub(house).furnish("hue")
    await hub.add(Toggle(), "far")
    await rule(house, {"action": "button.press", "target": {"entity_id": "button.toggle"}})
    await fire(house)
    house.wait(0.5)
    hub.far.report(True)
    assert causes(await ledger()) == [(FAR, "on", "automation")]


async def test_a_strips_outlets_follow_it_and_its_neighbour_does_not(house, ledger):
    hub = Hub(house)
    _, outlet, other = [await house.device(f"switch.{n}") for n in ("strip", "outlet", "other")]
    strip = hub.attach("switch.strip", "strip")
    hub.attach("switch.outlet", "outlet", via_device_id=strip.id)
    hub.attach("switch.other", "other")
    await house.press("switch.turn_on", "switch.strip")
    house.wait(0.5)
    for switch in (outlet, other):
        switch.report(True)
    changes = await ledger()
    assert (pressed(changes), by_hand(changes)) == (
        [("switch.strip", "on")],
        [("switch.other", "on")],
    )


@pytest.mark.parametrize(
    ("topic", "cause"), [("z2m/den/set", "automation"), ("log", "unattributed")]
)
async def test_an_order_sent_over_mqtt_is_the_rules(house, ledger, topic, cause):
    entry = er.async_get(house.hass).async_get_or_create("light", "mqtt", "den")
    house.hass.states.async_set(entry.entity_id, "off")
    async_mock_service(house.hass, "mqtt", "publish")
    await rule(house, {"action": "mqtt.publish", "data": {"topic": topic, "payload": "ON"}})
    await fire(house)
    house.wait(0.5)
    house.hass.states.async_set(entry.entity_id, "on")
    assert causes(await ledger()) == [(entry.entity_id, "on", cause)]


@pytest.mark.parametrize("kind", ["deconz", "zigbee2mqtt"])
async def test_a_group_that_lists_no_members_may_be_hand_operated(house, kind):
    hub = await Hub(house).furnish(kind)
    for day in weekdays(0, 11):
        house.go(day, "18:40", JITTER[day])
        hub.light_room()
        house.wait(1800 + day * 7919 % 21600)
        hub.bulb.report(False)
        hub.room.report(False)
    await house.add_brain(hand_operated_entities=[ROOM])
    assert (await house.ws("diagnostics"))["ledger"]["presses"] == 20
    assert [card["entity_ids"] for card in await house.proposals()] == [[ROOM]]


@pytest.mark.parametrize("kind", ROOMS)
@pytest.mark.parametrize("bulb_is_slow", [False, True])
async def test_a_group_that_follows_a_called_bulb_is_no_press(house, ledger, kind, bulb_is_slow):
    hub = await Hub(house).furnish(kind)
    hub.bulb.slow = bulb_is_slow
    await house.press("light.turn_on", BULB)
    house.wait(0.4)
    hub.room.report(True)
    hub.bulb.report(True)
    changes = await ledger()
    assert (pressed(changes), by_hand(changes)) == ([(BULB, "on")], [])


@pytest.mark.parametrize(
    ("name", "after", "follows"),
    [("Left", 0.3, True), ("Left", 1, False), ("Main", 1.5, True), (None, 1.5, True)],
)
async def test_only_a_devices_main_channel_leads_the_others_for_long(
    house, ledger, name, after, follows
):
    hub = Hub(house)
    await house.device("light.first", name=name, has_entity_name=True)
    second = await house.device("light.second")
    for entity_id in ("light.first", "light.second"):
        hub.attach(entity_id, "dimmer")
    await house.press("light.turn_on", "light.first", transition=3)
    house.wait(after)
    second.report(True)
    changes = await ledger()
    assert pressed(changes) == [("light.first", "on")]
    assert by_hand(changes) == ([] if follows else [("light.second", "on")])


async def test_two_lamps_of_one_hub_are_pressed_apart(house, ledger):
    hub = await Hub(house).furnish("deconz")
    await house.press("light.turn_on", BULB)
    house.wait(1)
    hub.far.report(True)
    changes = await ledger()
    assert (pressed(changes), by_hand(changes)) == ([(BULB, "on")], [(FAR, "on")])


@pytest.mark.parametrize(
    ("action", "cause"), [("zwave_js.set_value", "automation"), ("logbook.log", "unattributed")]
)
async def test_an_integrations_own_action_switches_what_it_names(house, ledger, action, cause):
    registry = er.async_get(house.hass)
    named, other = (registry.async_get_or_create("light", "zwave_js", n).entity_id for n in "ab")
    for entity_id in (named, other):
        house.hass.states.async_set(entity_id, "off")
    async_mock_service(house.hass, *action.split("."))
    await rule(house, {"action": action, "target": {"entity_id": named}})
    await fire(house)
    house.wait(1)
    for entity_id in (named, other):
        house.hass.states.async_set(entity_id, "on")
    assert causes(await ledger()) == [(named, "on", cause), (other, "on", "unattributed")]


@pytest.mark.parametrize(("together", "cards"), [(1, [[FAR]]), (5, [])])
async def test_a_rule_that_once_coincides_with_a_press_blocks_no_routine(house, together, cards):
    hub = await Hub(house).furnish("deconz")
    await rule(house, {"action": "light.turn_on", "target": {"entity_id": ROOM}})
    for day in weekdays(0, 18):
        house.go(day, "18:40", JITTER[day % len(JITTER)])
        if day < together:
            await fire(house)
        house.wait(1)
        hub.far.report(True)
        house.wait(1800 + day * 7919 % 21600)
        hub.far.report(False)
    await house.add_brain(hand_operated_entities=[FAR])
    assert [card["entity_ids"] for card in await house.proposals()] == cards


async def test_a_scene_that_nothing_ties_to_a_hub_may_set_any_lamp_at_once(house, ledger):
    house.hass.states.async_set("scene.cloud", "unknown")
    async_mock_service(house.hass, "scene", "turn_on")
    await house.press("scene.turn_on", "scene.cloud")
    house.wait(1)
    house.lamp.report(True)
    assert causes(await ledger()) == [(LAMP, "on", "scene")]


async def test_an_entity_whose_integration_is_not_loaded_is_not_polled(house):
    await house.device(LAMP, should_poll=True)
    platform = MockEntityPlatform(house.hass, domain="light", platform_name="gone")
    await platform.async_add_entities([Light(FAR)])
    assert house.hass.states.get(FAR)
    assert polled(house.hass) == {LAMP}
