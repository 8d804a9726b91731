"""An entity is protected after brAIn has written something for it."""

from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util import yaml
import pytest

from custom_components.brain.base.errors import NotFoundError
from custom_components.brain.features.playbooks.kind import PLAYBOOK
from tests.support.household import weekdays
from tests.support.lighting import add_bulb, load_scenes
from tests.support.notifying import issues, posts
from tests.support.options import protect

LAMP = "light.lamp"


def state(house, edit):
    return house.hass.states.get(edit["entity_ids"][0]).state


def told(house):
    ours = [issue for name, issue in issues(house).items() if name.startswith("protected_")]
    return [(issue.translation_key, issue.translation_placeholders["entities"]) for issue in ours]


async def accept(house, producer):
    card = next(c for c in await house.proposals() if c["producer"] == producer)
    edit = await house.ws("proposals/accept", proposal_id=card["id"])
    await house.settle()
    return edit


async def repair(house):
    """Open the one repair and submit it."""
    assert await async_setup_component(house.hass, "repairs", {})
    (issue_id,) = (name for name in issues(house) if name.startswith("protected_"))
    flows = repairs_flow_manager(house.hass)
    form = await flows.async_init("brain", context={"issue_id": issue_id})
    assert form["step_id"] == "confirm"
    result = await flows.async_configure(form["flow_id"], {})
    await house.settle()
    return result


async def routine(house):
    await house.load("automation")
    await house.keep_habit(await house.device(LAMP), days=weekdays(0, 9))
    await house.add_brain()
    return await accept(house, "routine")


async def one_off(house, name):
    house.hass.states.async_set("binary_sensor.gate", "off", {"device_class": "door"})
    await house.load("automation")
    house.wait(3600)
    await house.add_brain()
    await house.recorded()
    await house.service("intent", sentence=f"Turn on the {name} when the gate opens")
    await house.settle()


async def test_a_routine_is_switched_off_kept_off_and_removed_on_a_yes(house):
    edit = await routine(house)
    written = house.automations.read_bytes()
    await protect(house, "light.la*")
    assert (state(house, edit), told(house)) == ("off", [("protected_stopped", "Lamp")])
    await house.press("automation.turn_on", edit["entity_ids"][0])
    await house.restart_brain()
    assert (state(house, edit), told(house)) == ("off", [("protected_stopped", "Lamp")])
    assert house.automations.read_bytes() == written
    assert (await repair(house))["type"] == "create_entry"
    assert (yaml.load_yaml(house.automations), told(house)) == ([], [])


async def test_it_is_off_before_core_has_started_and_free_once_unprotected(house):
    edit = await routine(house)
    await house.stop_brain()
    house.hass.config_entries.async_update_entry(
        house.entry, options={"protected_entities": [LAMP]}
    )
    house.hass.set_state(CoreState.starting)
    await house.start_brain()
    assert state(house, edit) == "off"
    house.hass.set_state(CoreState.running)
    house.hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await house.settle()
    await protect(house)
    await house.press("automation.turn_on", edit["entity_ids"][0])
    assert (state(house, edit), told(house)) == ("on", [])


async def test_a_step_that_its_owner_added_for_a_lock_is_theirs(house):
    edit = await routine(house)
    house.hass.states.async_set("lock.door", "locked")
    (entry,) = yaml.load_yaml(house.automations)
    entry["actions"].append({"action": "lock.lock", "target": {"entity_id": "lock.door"}})
    house.automations.write_text(yaml.dump([entry]))
    await house.call("automation.reload")
    await house.restart_brain()
    assert (state(house, edit), told(house)) == ("on", [])


async def test_a_one_off_that_reaches_it_through_a_group_is_disarmed(house):
    lamp = await house.device(LAMP)
    members = {"entity_id": [LAMP], "friendly_name": "Porch lights"}
    house.hass.states.async_set("light.porch_lights", "off", members)
    await one_off(house, "porch lights")
    edit = await accept(house, "one_off")
    await protect(house, LAMP)
    house.hass.states.async_set("binary_sensor.gate", "on", {"device_class": "door"})
    await house.settle()
    assert (state(house, edit), lamp.active) == ("off", False)
    await repair(house)
    assert (await house.service("list_proposals"))["one_offs"] == []


async def test_a_one_offs_card_goes_and_the_list_says_why(house):
    await house.device(LAMP)
    await one_off(house, "lamp")
    assert len(await house.proposals()) == 1
    await protect(house, LAMP)
    listed = await house.service("list_proposals")
    assert listed["proposals"] == []
    assert "It would act on Lamp, which you have protected." in str(listed)


async def playbook(house):
    house.hass.states.async_set("binary_sensor.smoke", "off", {"device_class": "smoke"})
    devices = [await house.device(name) for name in (LAMP, "light.hall", "light.gone", "fan.attic")]
    devices[-1].report(True)
    await house.load("automation")
    await house.add_brain()
    return await accept(house, "playbook"), devices


async def test_a_playbook_loses_only_those_steps_and_still_alerts(house):
    edit, (lamp, hall, _, fan) = await playbook(house)
    er.async_get(house.hass).async_remove("light.gone")
    await protect(house, LAMP, "fan.*")
    assert (state(house, edit), told(house)) == ("on", [("protected_narrowed", "Attic, Lamp")])
    house.hass.states.async_set("binary_sensor.smoke", "on", {"device_class": "smoke"})
    await house.settle()
    assert (lamp.active, hall.active, fan.active) == (False, True, True)
    (alarm,) = (post["message"] for post in posts(house) if "Smoke" in post["title"])
    assert "light" in alarm
    assert "fan" not in alarm
    with pytest.raises(ServiceValidationError, match="protected"):
        await house.service("undo")
    await repair(house)
    assert told(house) == []
    await house.ws("undo", edit_id=edit["edit_id"])
    assert yaml.load_yaml(house.automations) == []


async def test_a_playbook_is_offered_its_steps_again_once_unprotected(house):
    await playbook(house)
    await protect(house, LAMP)
    assert (await house.proposals(), house.brain.offers.near_misses[PLAYBOOK]) == ([], ())
    await protect(house)
    (card,) = await house.proposals()
    assert "Lamp" in card["evidence"]
    await house.service("undo")
    await house.run_checks()
    assert LAMP in house.automations.read_text()
    assert (await house.proposals(), house.brain.offers.near_misses[PLAYBOOK]) == ([], ())


async def test_a_playbook_that_cannot_be_rewritten_stays_on_and_that_is_told(house):
    edit, _ = await playbook(house)
    plain = house.automations.read_text()
    house.automations.write_text(plain.replace("mode: parallel", "mode: parallel  # mine"))
    await protect(house, LAMP)
    assert (state(house, edit), told(house)) == ("on", [("protected_stuck", "Lamp")])
    assert (await repair(house))["reason"] == "refused"
    house.automations.write_text(plain)
    await house.run_checks()
    assert told(house) == [("protected_narrowed", "Lamp")]


async def test_scenes_leave_it_alone_and_their_schedule_is_switched_off(house):
    ceiling, bedside = [await add_bulb(house.hass, name) for name in ("ceiling", "bedside")]
    file = await load_scenes(house)
    await house.add_brain()
    await house.ws("scenes/design", area_id="lounge")
    scenes = await accept(house, "scenes")
    schedule = await accept(house, "scene_schedule")
    await protect(house, "light.bedside")
    await house.run_checks()
    assert "bedside" not in file.read_text()
    assert state(house, schedule) == "off"
    assert sorted(key for key, _ in told(house)) == ["protected_narrowed", "protected_stopped"]
    await house.press("scene.turn_on", scenes["entity_ids"][0])
    assert (ceiling.is_on, bedside.is_on) == (True, False)
    await protect(house, "light.*")
    assert [scene["entities"] for scene in yaml.load_yaml(file)] == [{}] * 4
    await house.ws("undo", edit_id=schedule["edit_id"])
    await house.ws("undo", edit_id=scenes["edit_id"])
    assert not yaml.load_yaml(file)


async def test_a_playbook_outlives_the_stores_and_still_only_loses_its_steps(house):
    edit, _ = await playbook(house)
    await house.hass.config_entries.async_remove(house.entry.entry_id)
    await house.add_brain(protected_entities=[LAMP])
    assert (state(house, edit), told(house)) == ("on", [("protected_narrowed", "Lamp")])
    assert LAMP not in house.automations.read_text()
    (issue_id,) = (name for name in issues(house) if name.startswith("protected_"))
    await repair(house)
    with pytest.raises(NotFoundError):
        house.brain.protection.taken(issue_id)


async def test_a_playbook_that_is_stuck_is_not_tried_again_at_each_change(house):
    await playbook(house)
    plain = house.automations.read_text()
    house.automations.write_text(plain.replace("mode: parallel", "mode: parallel  # mine"))
    await protect(house, LAMP)
    house.automations.write_text(plain)
    house.hass.states.async_set("scene.new", "unknown")
    await house.settle()
    assert (told(house), house.automations.read_text()) == ([("protected_stuck", "Lamp")], plain)
