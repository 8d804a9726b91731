"""What each of Core's other private parts costs when it has changed."""

import asyncio
from contextlib import nullcontext

from homeassistant.components import conversation, logbook
from homeassistant.components.automation import AutomationEntity
from homeassistant.components.automation.trace import AutomationTrace
from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.components.recorder import get_instance
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent, restore_state
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_mock_service

from custom_components.brain.base.errors import UnreadableError
from custom_components.brain.base.message import Message
from custom_components.brain.base.span import Span
from custom_components.brain.base.translation import render
from custom_components.brain.checks.readers import READERS
from custom_components.brain.compat import (
    assist,
    dashboards,
    deleted_entities,
    editor,
    entities,
    restored_states,
    traces,
    zha,
)
from custom_components.brain.features.playbooks import reader
from custom_components.brain.features.sentences import firings
from custom_components.brain.history import logbook_rows, timelines
from custom_components.brain.house.effects import Effects
from custom_components.brain.house.rules import loaded_rules

HOUSE = """
automation: !include automations.yaml
input_boolean: {spare: }
scene: [{name: Evening, entities: {light.lamp: "on"}}]
group: {all: {entities: [light.lamp]}}
template:
  - switch:
      - name: Gate
        state: "{{ true }}"
        turn_on: {action: cover.open_cover, target: {entity_id: cover.gate}}
        turn_off: []
"""
RULE = "- {id: a, alias: A, triggers: [], actions: [{stop: Broken, error: true}]}\n"


@pytest.fixture(autouse=True)
def no_traceback(caplog):
    yield
    records = caplog.get_records("call")
    assert not [r for r in records if r.exc_info and "brain" in r.name and r.levelname != "DEBUG"]


@pytest.fixture
async def furnished(house):
    (house.folder / "configuration.yaml").write_text(HOUSE)
    house.automations.write_text(RULE)
    await house.load("automation", "input_boolean", "scene", "group", "template")
    await house.add_brain()
    return house


async def changed_parts(house):
    """Return the parts that the checks could not look at."""
    snapshot = await house.brain.snapshots.async_take(each.section for each in READERS)
    reasons = snapshot.unread.values()
    assert "section_failed" not in {reason.key for reason in reasons}
    return {reason.params["part"] for reason in reasons if reason.key == "core_changed"}


async def test_the_checks_say_that_they_could_not_look(furnished, monkeypatch):
    hass = furnished.hass
    assert await changed_parts(furnished) == set()
    for owner, name, part in (
        (entities.entity_of(hass, "scene.evening"), "scene_config", "scene_config"),
        (entities.entity_of(hass, "group.all"), "created_by_service", "created_by_service"),
        (entities.entity_of(hass, "switch.gate"), "_config", "template"),
        (hass.data[LOVELACE_DATA], "dashboards", "lovelace"),
        (get_instance(hass), "db_url", "recorder"),
    ):
        with monkeypatch.context() as patch:
            patch.delattr(owner, name)
            assert await changed_parts(furnished) == {part}
    hass.config.components.add("energy")
    assert await changed_parts(furnished) == {"energy"}


async def test_an_automation_without_its_config_is_not_taken_for_none(furnished, monkeypatch):
    hass = furnished.hass
    monkeypatch.setattr(AutomationEntity, "raw_config", property(), raising=False)
    assert await changed_parts(furnished) == {"raw_config"}
    with pytest.raises(UnreadableError):
        loaded_rules(hass)
    with pytest.raises(HomeAssistantError, match="raw_config"):
        await furnished.service("replay", entity_id="automation.a")


async def test_traces_of_another_shape(furnished, monkeypatch):
    await furnished.call("automation.trigger", entity_id="automation.a")
    assert await changed_parts(furnished) == set()
    short = AutomationTrace.as_short_dict
    monkeypatch.setattr(AutomationTrace, "as_short_dict", lambda t: short(t) | {"state": "ended"})
    assert await changed_parts(furnished) == {"trace"}
    assert await firings.async_error_since(furnished.hass, "a", 0) is None


async def test_a_template_or_scene_that_cannot_be_read_could_do_anything(furnished, monkeypatch):
    hass = furnished.hass
    assert reader.reaches(hass)["switch.gate"].others == {"cover.gate"}
    monkeypatch.delattr(entities.entity_of(hass, "switch.gate"), "_action_scripts")
    assert reader.reaches(hass)["switch.gate"] == (frozenset(), True)

    def is_opaque():
        followed = Effects(hass).follow("automation", {"actions": [{"scene": "scene.evening"}]})
        return any(effect.opaque for _, effect in followed)

    assert not is_opaque()
    monkeypatch.delattr(entities.entity_of(hass, "scene.evening"), "scene_config")
    assert is_opaque()


async def test_no_rehearsal_is_planted_that_would_leave_a_trace(furnished, monkeypatch):
    hass = furnished.hass
    data = restore_state.async_get(hass)
    for owner, names in (
        (er.async_get(hass), ["deleted_entities"]),
        (data, [name for name in restored_states._TABLES if name in vars(data)]),
    ):
        with monkeypatch.context() as patch:
            for name in names:
                patch.delattr(owner, name)
            with pytest.raises(HomeAssistantError, match="has changed a part"):
                await furnished.service("rehearse", confirm=True)
        assert furnished.automations.read_text() == RULE


async def test_an_entity_is_not_known_to_be_deleted(home, monkeypatch):
    registry = er.async_get(home.hass)
    registry.async_remove(registry.async_get_or_create("light", "test", "1").entity_id)
    assert deleted_entities.was_deleted(home.hass, "light.test_1")
    with monkeypatch.context() as patch:
        patch.delattr(registry, "deleted_entities")
        assert not deleted_entities.was_deleted(home.hass, "light.test_1")


async def test_brain_starts_without_resources_or_assist(house, monkeypatch, caplog):
    await house.load("lovelace", "conversation")
    monkeypatch.delattr(house.hass.data[LOVELACE_DATA], "resources")
    monkeypatch.delattr(type(conversation.get_agent_manager(house.hass)), "register_trigger")
    await house.add_brain()
    assert house.entry.state is ConfigEntryState.LOADED
    assert "Could not update the dashboard resources" in caplog.text
    assert "does not take brAIn's sentences" in caplog.text


async def test_a_sentence_that_cannot_be_judged_is_held_back(house, monkeypatch):
    hass = house.hass
    await house.load("conversation")
    await house.add_brain()
    agent = conversation.get_agent_manager(hass).default_agent
    monkeypatch.setattr(agent, "_get_satellite_area_and_device", None)
    words = "Turn on the heater first thing"
    result = await conversation.async_converse(hass, words, None, Context())
    assert result.response.response_type is not intent.IntentResponseType.ERROR
    assert result.response.speech["plain"]["speech"] == render(hass, Message("voice_held"))


async def test_the_phones_of_a_group_that_cannot_be_read_are_not_named(home, monkeypatch):
    hass = home.hass
    async_mock_service(hass, "notify", "mobile_app_pixel")
    group = {"platform": "group", "name": "family", "services": [{"action": "mobile_app_pixel"}]}
    assert await async_setup_component(hass, "notify", {"notify": [group]})
    await hass.async_block_till_done()
    assert reader.phones_behind(hass, "notify.family") == {"notify.mobile_app_pixel"}
    notifier = hass.services.async_services_for_domain("notify")["family"].job.target.__self__
    monkeypatch.setattr(notifier, "entities", ["mobile_app_pixel"])
    assert reader.phones_behind(hass, "notify.family") == set()


async def test_the_writer_does_without_the_editors_lock(home, monkeypatch):
    await home.load("config")
    assert not isinstance(editor.editor_lock(home.hass, "automation"), nullcontext)
    with monkeypatch.context() as patch:
        patch.delattr(home.hass.http, "app")
        assert isinstance(editor.editor_lock(home.hass, "automation"), nullcontext)


async def test_a_loaded_zha_whose_gateway_has_moved_is_not_taken_for_no_devices(home):
    assert zha.last_seen(home.hass) == {}
    entry = MockConfigEntry(domain="zha", state=ConfigEntryState.LOADED)
    entry.add_to_hass(home.hass)
    with pytest.raises(UnreadableError):
        zha.last_seen(home.hass)
    entry.mock_state(home.hass, ConfigEntryState.NOT_LOADED)


async def test_the_logbook_and_the_recorders_own_records(home, monkeypatch):
    hass = home.hass
    await home.load("logbook")
    monkeypatch.delattr(logbook.processor.EventProcessor, "get_events")
    with pytest.raises(UnreadableError, match="logbook"):
        await logbook_rows.async_read(hass, Span(1, 2), {})

    now = dt_util.utcnow().timestamp()
    assert not timelines._may_have_purged(hass, now)
    with monkeypatch.context() as patch:
        patch.delattr(type(get_instance(hass).recorder_runs_manager), "first")
        assert timelines._may_have_purged(hass, now)


async def test_what_is_not_loaded_has_no_dashboard_no_lock_and_no_traces(hass):
    assert await dashboards.async_configs(hass) == []
    assert await async_setup_component(hass, "http", {})
    hass.http.app.router.add_post("/api/config/automation/config/{config_key}", asyncio.sleep)
    assert isinstance(editor.editor_lock(hass, "automation"), nullcontext)
    with pytest.raises(UnreadableError, match="automations_no_traces"):
        await traces.async_runs(hass, "automation.a")


async def test_assist_keeps_a_later_listener_and_reads_no_model_loosely(house):
    await house.load("conversation")
    hass, later = house.hass, object()
    agent = conversation.get_agent_manager(hass).default_agent
    stop = assist.intercept(hass, None)
    agent.async_recognize_sentence_trigger = later
    stop()
    assert agent.async_recognize_sentence_trigger is later
    said = conversation.ConversationInput("Lamp on", Context(), None, None, None, "en", "a.model")
    assert await assist.async_loose_intents(hass, said) == []
