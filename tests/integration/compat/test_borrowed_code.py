"""A Core whose code reads the real clock or house where a replay runs it gets a refusal."""

import gc

from homeassistant.components.light import device_condition as light_condition
from homeassistant.components.light import device_trigger as light_trigger
from homeassistant.components.lock import device_condition as lock_condition
from homeassistant.components.sun import condition as sun_condition
from homeassistant.components.sun.trigger import SunEventTrigger
from homeassistant.core import State
from homeassistant.core_config import Config
from homeassistant.helpers import condition, template
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.condition import EntityConditionBase
from homeassistant.helpers.template.extensions.state import StateExtension
from homeassistant.helpers.trigger import EntityTriggerBase
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.base.message import Message
from custom_components.brain.base.translation import render
from tests.support.rewriting import ELSEWHERE, rewrite

LAMP, LOCK = "light.lamp", "lock.door"
LIT = {"trigger": "state", "entity_id": LAMP, "to": "on"}
TARGET = {"target": {"entity_id": LAMP}}
HELD = {"triggers": {"trigger": "light.turned_on", **TARGET, "options": {"for": 600}}}
SUNSET = {"triggers": {"trigger": "sun", "event": "sunset"}}
NOW = "dt_util.utcnow()"
HELPER = f"def _present():\n    return {NOW}"
HELPERS = f"{HELPER}\ndef present():\n    return _present()"
CLOCK_OBJECT = f"class Clock:\n    @property\n    def present(self):\n        return {NOW}"


def lit_if(test):
    return {"triggers": LIT, "conditions": test}


def on_for(behavior="any"):
    options = {"for": 60, "behavior": behavior}
    return lit_if({"condition": "light.is_on", **TARGET, "options": options})


@pytest.fixture
async def device(house):
    """Return a device whose lamp was on for a minute and for an hour, by day. It is now night."""
    hass, entry = house.hass, MockConfigEntry(domain="test")
    entry.add_to_hass(hass)
    await hass.config.async_update(latitude=52.37, longitude=4.89, time_zone="Europe/Amsterdam")
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("test", "1")}
    )
    for entity_id, state in ((LAMP, "off"), (LOCK, "locked")):
        domain, name = entity_id.split(".")
        er.async_get(hass).async_get_or_create(
            domain, "test", name, suggested_object_id=name, device_id=device.id
        )
        hass.states.async_set(entity_id, state)
    for clock, state in (("12:00", "on"), ("12:01", "off"), ("13:00", "on"), ("14:00", "off")):
        house.go(1, clock)
        hass.states.async_set(LAMP, state)
    house.go(1, "23:50")
    hass.states.async_set(LOCK, "unlocked")
    await house.add_brain()
    return device.id


@pytest.fixture
def replay(house, device, caplog):
    """Return a replay's count through `brain.replay`, or the key of its reason."""
    keys = ("replay_core_changed", "replay_templates_changed", "replay_template_house")
    reasons = {render(house.hass, Message(key)): key for key in keys}

    async def run(config):
        answer = await house.service("replay", automation=config | {"actions": []}, days=1)
        assert not [record for record in caplog.records if record.levelname == "ERROR"]
        return reasons[answer["reason"]] if answer["reason"] else answer["count"]

    return run


@pytest.fixture
def refused(replay, monkeypatch):
    """Check a count, then that a change brings a refusal, then that the count comes back."""

    async def check(config, count, *change, **helpers):
        assert await replay(config) == count
        with monkeypatch.context() as patch:
            rewrite(patch, *change, **helpers)
            assert await replay(config) == "replay_core_changed"
        assert await replay(config) == count

    return check


async def test_a_condition_whose_clock_has_moved(refused):
    for call, helpers in (
        ("_present()", {"here": HELPER}),
        ("elsewhere.present()", {"elsewhere": HELPERS}),
        ("elsewhere.Clock().present", {"elsewhere": CLOCK_OBJECT}),
        (f"__import__('sys').modules['{ELSEWHERE}'].present()", {"elsewhere": HELPERS}),
        ("elsewhere.read()", {"elsewhere": "read = dt_util.utcnow"}),
        ("dt_util.utc_from_timestamp(__import__('time').time())", {}),
        ("dt_util.start_of_local_day()", {}),
    ):
        change = EntityConditionBase, "_check_any_match_state", NOW, call
        await refused(on_for(), 0, *change, **helpers)


async def test_a_partly_moved_call_refuses_only_what_reaches_it(replay, refused, monkeypatch):
    change = EntityConditionBase, "_check_all_match_state", NOW, "_present()"
    await refused(on_for("all"), 0, *change, here=HELPER)
    rewrite(monkeypatch, *change, here=HELPER)
    assert await replay(on_for("any")) == 0

    # One of two reads in a function stays where it was.
    both = f"max({NOW}, _present())"
    await refused(on_for(), 0, EntityConditionBase, "_check_any_match_state", NOW, both)


async def test_the_sun(replay, refused, monkeypatch):
    by_day = lit_if({"condition": "sun", "after": "sunrise", "before": "sunset"})
    await refused(by_day, 2, sun_condition, "sun", NOW, "elsewhere.present()", elsewhere=HELPERS)
    # The original of a function whose copy has just run.
    wrapped = "def up(hass):\n    return is_up(hass)"
    change = sun_condition._UpCondition, "_async_check", "is_up(", "elsewhere.up("
    await refused(lit_if({"condition": "sun.is_up"}), 2, *change, elsewhere=wrapped)

    # A helper in the sun's own module is copied with its caller, and so reads the replay's clock.
    rewrite(monkeypatch, sun_condition, "sun", NOW, "_present()", here=HELPER)
    assert await replay(by_day) == 2


async def test_a_trigger_whose_timer_listener_or_clock_has_moved(refused):
    attach = EntityTriggerBase, "async_attach_runner"
    later = "def _later(*args):\n    return async_call_later(*args)"
    await refused(HELD, 1, *attach, "async_call_later(", "_later(", here=later)
    await refused(HELD, 1, *attach, "async_call_later(", "elsewhere._later(", elsewhere=later)
    name = "async_track_target_selector_state_change_event"
    track = f"def _track(*args, **kwargs):\n    return {name}(*args, **kwargs)"
    await refused(HELD, 1, *attach, f"{name}(", "_track(", here=track)
    ahead = "not to_state or to_state.last_changed > elsewhere.now():"
    clock = "from homeassistant.util.dt import now"
    await refused(HELD, 1, *attach, "not to_state:", ahead, elsewhere=clock)


async def test_a_renamed_member(replay, monkeypatch):
    # Core's finaliser needs this, also of a condition whose constructor has failed.
    monkeypatch.setattr(EntityConditionBase, "_on_unload", [], raising=False)
    for config, count, owner, name in (
        (on_for(), 0, EntityConditionBase, "_update_valid_since"),
        (on_for(), 0, EntityConditionBase, "_check_any_match_state"),
        (HELD, 1, EntityTriggerBase, "async_attach_runner"),
        (SUNSET, 1, SunEventTrigger, "_context"),
    ):
        assert await replay(config) == count
        with monkeypatch.context() as patch:
            patch.setattr(owner, f"{name}_now", vars(owner)[name], raising=False)
            patch.delattr(owner, name)
            assert await replay(config) == "replay_core_changed", name
    gc.collect()


async def test_a_devices_trigger_and_conditions(device, refused):
    lamp = {"device_id": device, "domain": "light", "entity_id": LAMP}
    turned_on = {"triggers": {"trigger": "device", "type": "turned_on", **lamp}}
    call = "toggle_entity.async_attach_trigger("
    helper = f"def attach(*args):\n    return {call}*args)"
    change = light_trigger, "async_attach_trigger", call, "elsewhere.attach("
    await refused(turned_on, 2, *change, elsewhere=helper)

    held = lit_if({"condition": "device", "type": "is_on", "for": {"seconds": 30}, **lamp})
    call = "toggle_entity.async_condition_from_config("
    helper = f"def build(*args):\n    return {call}*args)"
    change = light_condition, "async_condition_from_config", call, "elsewhere.build("
    await refused(held, 0, *change, elsewhere=helper)

    # The test keeps the house that it was built with, in place of the one that it is given.
    lock = lamp | {"domain": "lock", "entity_id": LOCK}
    locked = lit_if({"condition": "device", "type": "is_locked", **lock})
    change = lock_condition, "async_condition_from_config", "is_state(hass:", "is_state(_hass:"
    await refused(locked, 2, *change)


async def test_a_plain_condition_that_reaches_for_the_real_house(refused):
    locked = lit_if({"condition": "state", "entity_id": LOCK, "state": "locked"})
    house = "(elsewhere.async_get_hass_or_none() or hass).states"
    imported = "from homeassistant.core import async_get_hass_or_none"
    await refused(locked, 2, condition, "state", "hass.states", house, elsewhere=imported)


async def test_a_template(replay, refused, monkeypatch):
    clock = "from homeassistant.util.dt import now"
    locked = lit_if("{{ is_state('lock.door', 'locked') }}")
    # The probe's own template does not come to this line.
    dated = "return (entity_id != 'lock.door' or bool(elsewhere.now())) and "
    await refused(locked, 2, StateExtension, "is_state", "return ", dated, elsewhere=clock)

    for owner, name in ((template, "render_info_cv"), (template, "_ENVIRONMENT_LIMITED")):
        with monkeypatch.context() as patch:
            patch.delattr(owner, name)
            assert await replay(locked) == "replay_templates_changed"


async def test_a_state_with_a_new_field(refused, monkeypatch):
    class Unset:
        def __get__(self, state, _):
            if state is None:
                return self
            raise AttributeError

    monkeypatch.setattr(State, "origin", Unset(), raising=False)
    locked = lit_if({"condition": "state", "entity_id": LOCK, "state": "locked"})
    await refused(locked, 2, condition, "state", "= entity.state", "= entity.origin")


async def test_a_template_that_asks_a_date_for_the_real_time(house, device):
    config = lit_if("{{ now().year and now().today().year > 0 }}") | {"actions": []}
    answer = await house.service("replay", automation=config, days=1)
    refusal = Message.of("replay_template_function", function="today")
    assert answer["reason"] == render(house.hass, refusal)


async def test_a_template_function_that_reads_a_new_setting(replay, monkeypatch):
    near = lit_if("{{ distance(0, 0) > 0 }}")
    assert await replay(near) == 2
    rewrite(monkeypatch, Config, "distance", "return ", "return self.radius and ")
    assert await replay(near) == "replay_template_house"
