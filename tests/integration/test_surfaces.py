"""Set-up, options, removal, and who may use what."""

import json
from types import SimpleNamespace

from homeassistant.auth.const import GROUP_ID_USER
from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import Context, CoreState
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.const import DOMAIN
from custom_components.brain.diagnostics import async_get_config_entry_diagnostics
from tests.support.household import CommandError, weekdays

AT_SEVEN = {"trigger": [{"platform": "time", "at": "07:00:00"}]}


async def test_the_config_flow_asks_nothing_and_makes_one_entry(house):
    flows = house.hass.config_entries.flow
    form = await flows.async_init(DOMAIN, context={"source": "user"})
    assert form["data_schema"] is None
    entry = (await flows.async_configure(form["flow_id"], {}))["result"]
    await house.settle()
    assert (entry.state, entry.data, entry.options) == (ConfigEntryState.LOADED, {}, {})
    again = await flows.async_init(DOMAIN, context={"source": "user"})
    assert again["reason"] == "single_instance_allowed"
    entities = er.async_entries_for_config_entry(er.async_get(house.hass), entry.entry_id)
    assert {e.entity_id for e in entities} >= {
        "button.brain_run_checks",
        "sensor.brain_findings",
        "sensor.brain_last_check",
        "sensor.brain_proposals",
    }
    (device_id,) = {e.device_id for e in entities}
    assert dr.async_get(house.hass).async_get(device_id).entry_type is dr.DeviceEntryType.SERVICE


async def test_an_option_applies_to_the_past_and_a_bad_pattern_is_named(house):
    await house.keep_habit(await house.device("light.lamp"), days=weekdays(0, 9))
    await house.add_brain()
    flows = house.hass.config_entries.options
    flow_id = (await flows.async_init(house.entry.entry_id))["flow_id"]
    form = await flows.async_configure(flow_id, {"hand_operated_entities": ["the lamp"]})
    assert form["errors"] == {"hand_operated_entities": "bad_pattern"}
    assert form["description_placeholders"]["patterns"] == "the lamp"
    await flows.async_configure(
        flow_id, {"hand_operated_entities": [" Light.* "], "ignored_users": [house.owner.id]}
    )
    await house.settle()
    assert house.brain.options.protected_entities == ("lock.*", "alarm_control_panel.*")
    assert [p["title"][:13] for p in await house.proposals()] == ["Turn Lamp off"]


async def test_the_add_ons_entry_is_refused_with_the_reason(house):
    entry = MockConfigEntry(domain=DOMAIN, data={"timeout": 120})
    entry.add_to_hass(house.hass)
    assert not await house.hass.config_entries.async_setup(entry.entry_id)
    assert "add-on" in entry.reason


async def test_the_first_pass_waits_until_core_has_started(house):
    house.hass.set_state(CoreState.starting)
    await house.add_brain()
    assert (await house.service("list_proposals"))["status"]["phase"] == "starting"
    assert house.hass.states.get("sensor.brain_last_check").state == "unknown"
    with pytest.raises(ServiceValidationError, match="still starting"):
        await house.service("run_checks")
    house.hass.set_state(CoreState.running)
    house.hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await house.settle()
    assert (await house.service("list_proposals"))["status"]["phase"] == "ready"


async def test_the_button_runs_a_pass(house):
    await house.add_brain()
    house.go(1, "09:00")
    await house.press("button.press", "button.brain_run_checks")
    assert house.hass.states.get("sensor.brain_last_check").state == "2026-06-02T16:00:00+00:00"


async def test_unloading_leaves_no_listener_and_says_so(house):
    await house.add_brain()
    await house.stop_brain()
    listeners = house.hass.bus.async_listeners()
    await house.start_brain()
    await house.stop_brain()
    assert house.hass.bus.async_listeners() == listeners
    with pytest.raises(ServiceValidationError, match="not set up"):
        await house.service("list_proposals")
    with pytest.raises(CommandError) as error:
        await house.ws("proposals/list")
    assert error.value.code == "not_loaded"


async def test_removal_erases_what_brain_stored_and_keeps_what_it_wrote(house):
    await house.load("automation")
    await house.keep_habit(await house.device("light.lamp"), days=weekdays(0, 9))
    await house.add_brain()
    edit = await house.ws("proposals/accept", proposal_id=(await house.proposals())[0]["id"])
    written = house.automations.read_bytes()
    await house.hass.config_entries.async_remove(house.entry.entry_id)
    assert list((house.folder / ".storage").glob("brain*")) == []
    assert house.automations.read_bytes() == written
    assert house.hass.states.get(edit["entity_ids"][0]).state == "on"
    await house.add_brain()
    assert await house.proposals() == []


async def test_only_a_pure_query_insists_on_a_response(house):
    await house.add_brain()
    services = house.hass.services.async_services_for_domain("brain")
    insist = {n for n, service in services.items() if service.supports_response == "only"}
    assert insist == {"replay", "report", *(n for n in services if n.startswith("list_"))}


async def test_a_subscription_follows_changes_and_reloads(house):
    await house.keep_habit(await house.device("light.lamp"), days=weekdays(0, 9))
    await house.add_brain()
    client = await house.connect()
    await client.send_json_auto_id({"type": "brain/proposals/subscribe"})
    assert (await client.receive_json())["success"]
    (proposal,) = (await client.receive_json())["event"]["proposals"]
    await house.restart_brain()
    await house.ws("proposals/trial", proposal_id=proposal["id"])
    phases = []
    while True:
        event = (await client.receive_json())["event"]
        phases.append(event["status"]["phase"])
        if any(p["trial"] for p in event["proposals"]):
            break
    assert (phases[0], phases[-1]) == ("unloaded", "ready")


async def test_a_non_admin_can_neither_read_nor_answer(house):
    await house.add_brain()
    hass = house.hass
    guest = await hass.auth.async_create_user("Guest", group_ids=[GROUP_ID_USER])
    services = hass.services.async_services_for_domain(DOMAIN)
    assert len(services) >= 5
    for name in services:
        with pytest.raises(Unauthorized):
            await hass.services.async_call(
                DOMAIN, name, blocking=True, return_response=True, context=Context(guest.id)
            )
    commands = {k: v for k, v in hass.data["websocket_api"].items() if k.startswith("brain/")}
    assert len(commands) >= 9
    # Straight to each handler, past the schemas that would turn an empty message away first.
    connection = SimpleNamespace(user=guest)
    for handler, _ in commands.values():
        with pytest.raises(Unauthorized):
            handler(hass, connection, {"id": 1})
    with pytest.raises(CommandError) as error:
        await house.ws("proposals/accept", user=guest, proposal_id="any")
    assert error.value.code == "unauthorized"


async def test_the_replay_service_takes_a_config_or_an_entity(house):
    house.automations.write_text(json.dumps([{"alias": "Seven", **AT_SEVEN, "action": []}]))
    await house.load("automation")
    house.go(5, "12:00")
    await house.add_brain()
    assert (await house.service("replay", automation=AT_SEVEN))["count"] == 6
    replay = await house.service("replay", entity_id="automation.seven", days=2)
    assert replay["firings"] == ["2026-06-05T07:00:00-07:00", "2026-06-06T07:00:00-07:00"]
    hook = {"triggers": [{"trigger": "webhook", "webhook_id": "x"}]}
    refusal = await house.service("replay", automation=hook)
    assert (refusal["replayable"], refusal["count"]) == (False, None)
    assert "webhook" in refusal["reason"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({}, "either"),
        ({"automation": AT_SEVEN, "entity_id": "automation.x"}, "either"),
        ({"automation": AT_SEVEN, "days": 31}, "days"),
        ({"automation": {**AT_SEVEN, "condition": "{{ 1 }}" * 3000}}, "20,000 characters"),
        ({"automation": "text"}, "automation"),
        ({"entity_id": "automation.absent"}, "automation.absent"),
        ({"automation": {"triggers": [{"trigger": "time", "at": "never"}]}}, "never|at"),
    ],
)
async def test_bad_input_is_a_translated_error_that_names_the_cause(house, data, cause):
    await house.add_brain()
    with pytest.raises(ServiceValidationError, match=cause) as error:
        await house.service("replay", **data)
    assert error.value.translation_domain == DOMAIN


async def test_the_diagnostics_download_holds_counts_and_no_names(house):
    lamps = [await house.device(f"light.secret_{i}") for i in range(4)]
    await house.keep_habit(*lamps, days=weekdays(0, 9))
    await house.add_brain(hand_operated_entities=["switch.secret"])
    first = (await house.proposals())[0]
    await house.ws("proposals/decline", proposal_id=first["id"], note="A secret reason")
    download = await async_get_config_entry_diagnostics(house.hass, house.entry)
    assert download["ledger"]["presses"] == 32
    assert "secret" not in json.dumps(download).lower()
