"""The schedule that follows a room's scenes, in a real Core."""

from unittest.mock import patch

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.util import yaml
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.features.scenes import schedule
from tests.support.household import CommandError, weekdays
from tests.support.lighting import add_bulb, load_scenes


async def furnish(house):
    house.ceiling, house.bedside = [await add_bulb(house.hass, n) for n in ("ceiling", "bedside")]
    house.scenes = await load_scenes(house)


async def accept_scenes(house):
    await house.add_brain()
    card = await house.ws("scenes/design", area_id="lounge")
    assert [listed["producer"] for listed in await house.proposals()].count("scene_schedule") == 0
    return await house.ws("proposals/accept", proposal_id=card["id"])


async def schedules(house):
    return [card for card in await house.proposals() if card["producer"] == "scene_schedule"]


async def room_at(house, day, clock):
    """Let a time come, and return the temperature of each light, None for one that is off."""
    house.go(day, clock, 0.6)
    async_fire_time_changed(house.hass)
    await house.settle()
    return [
        bulb.color_temp_kelvin if bulb.is_on else None for bulb in (house.ceiling, house.bedside)
    ]


async def test_the_schedule_moves_a_lit_room_through_its_scenes_and_leaves_a_dark_one(house):
    await furnish(house)
    for day in range(3):
        house.go(day, "18:00")
        house.ceiling.report(True)
        house.go(day, "23:00" if day else "21:00")
        house.ceiling.report(False)
    house.go(3, "05:00")
    scenes = await accept_scenes(house)
    (card,) = await schedules(house)
    assert card["title"] == "Move Lounge through its four scenes"
    assert card["evidence"].startswith("Morning at 07:00 (a default, not measured). Day at 11:00")
    assert (card["replay"]["count"], card["replay"]["stopped_count"]) == (5, 7)
    edit = await house.ws("proposals/accept", proposal_id=card["id"])

    for clock in ("07:00", "11:00", "18:30", "22:30"):
        assert await room_at(house, 3, clock) == [None, None]
    house.ceiling.report(True)
    assert await room_at(house, 4, "07:00") == [5000, 5000]
    assert await room_at(house, 4, "11:00") == [4000, 4000]
    assert await room_at(house, 4, "18:30") == [2400, 2400]
    assert await room_at(house, 4, "22:30") == [None, 2000]
    await house.run_checks()
    assert await schedules(house) == []

    with pytest.raises(CommandError, match="used by: Move Lounge through its four scenes"):
        await house.ws("undo", edit_id=scenes["edit_id"])
    er.async_get(house.hass).async_remove("light.bedside")
    house.ceiling.report(True)
    assert (await room_at(house, 5, "07:00"))[0] == 5000
    await house.ws("undo", edit_id=edit["edit_id"])
    await house.ws("undo", edit_id=scenes["edit_id"])
    assert await schedules(house) == []
    assert (house.scenes.read_text(), house.automations.read_text()) == ("", "[]\n")


async def test_measured_times_are_used_and_named(house):
    await furnish(house)
    for day in weekdays(0, 15):
        house.go(day, "06:20", (day % 3 - 1) * 120)
        await house.press("light.turn_on", "light.ceiling")
        house.go(day + 1, "00:10", (day % 3 - 1) * 120)
        await house.press("light.turn_off", "light.ceiling")
    house.go(16, "05:00")
    await accept_scenes(house)
    (card,) = await schedules(house)
    assert (
        "06:20 on weekdays (measured: when you get up), 07:00 at weekends (a def"
        in card["evidence"]
    )
    assert "00:10 on Monday to Friday nights (measured: when you go to bed)" in card["evidence"]
    assert card["replay"]["count"] > 20
    await house.ws("proposals/accept", proposal_id=card["id"])
    house.ceiling.report(True)
    assert await room_at(house, 16, "06:20") == [5000, 5000]
    assert await room_at(house, 16, "11:00") == [4000, 4000]
    assert await room_at(house, 16, "18:30") == [2400, 2400]
    assert await room_at(house, 16, "22:30") == [2400, 2400]
    assert await room_at(house, 17, "00:10") == [None, 2000]


async def test_its_trial_says_why_it_has_no_score_and_ends_when_a_scene_goes(house):
    await furnish(house)
    house.go(1, "05:00")
    await accept_scenes(house)
    (card,) = await schedules(house)
    begun = (await house.ws("proposals/trial", proposal_id=card["id"]))["trial"]
    house.go(3, "05:00")
    await house.run_checks()
    (card,) = await schedules(house)
    for trial in (begun, card["trial"]):
        assert trial["agreed"] is None
        assert "no single press can agree with it" in trial["reason"]
    house.scenes.write_text(yaml.dump(yaml.parse_yaml(house.scenes.read_text())[1:]))
    await house.call("scene.reload")
    await house.run_checks()
    assert await schedules(house) == []
    assert await reasons(house) == ["One of the four scenes has gone."]


async def reasons(house):
    return [note["reason"] for note in (await house.ws("proposals/list"))["status"]["withdrawn"]]


@pytest.mark.parametrize("rules", [1, 4])
async def test_its_trial_ends_when_the_owner_schedules_the_scenes(house, rules):
    await furnish(house)
    await accept_scenes(house)
    (card,) = await schedules(house)
    await house.ws("proposals/trial", proposal_id=card["id"])
    own = [
        {
            "alias": f"Mine {n}",
            "triggers": {"trigger": "time", "at": f"1{n}:00:00"},
            "actions": [{"scene": scene} for scene in card["entity_ids"][n::rules]],
        }
        for n in range(rules)
    ]
    house.automations.write_text(yaml.dump(own))
    await house.call("automation.reload")
    with pytest.raises(CommandError, match="now set by Mine 0"):
        await house.ws("proposals/accept", proposal_id=card["id"])
    await house.run_checks()
    assert (await schedules(house), yaml.load_yaml(house.automations)) == ([], own)
    (reason,) = await reasons(house)
    assert "now set by Mine 0" in reason


async def test_it_follows_a_renamed_scene_and_stays_declined(house):
    await furnish(house)
    await accept_scenes(house)
    er.async_get(house.hass).async_update_entity("scene.lounge_night", new_entity_id="scene.bed")
    await house.settle()
    await house.run_checks()
    (card,) = await schedules(house)
    assert "entity_id: scene.bed" in card["yaml"]
    await house.ws("proposals/decline", proposal_id=card["id"])
    await house.run_checks()
    assert await schedules(house) == []


def watched(card):
    return [lit["entity_id"] for lit in card["config"]["conditions"][0]["conditions"]]


async def test_a_light_on_in_another_room_does_not_light_this_one(house):
    await furnish(house)
    cooker = await add_bulb(house.hass, "cooker", area="Kitchen")
    house.go(1, "05:00")
    await accept_scenes(house)
    edited = yaml.parse_yaml(house.scenes.read_text())
    edited[3]["entities"]["light.cooker"] = "off"
    house.scenes.write_text(yaml.dump(edited))
    await house.call("scene.reload")
    await house.run_checks()
    (card,) = await schedules(house)
    await house.ws("proposals/accept", proposal_id=card["id"])
    cooker.report(True)
    assert await room_at(house, 1, "07:00") == [None, None]


async def test_it_is_still_offered_when_the_area_has_been_deleted(house):
    await furnish(house)
    await accept_scenes(house)
    ar.async_get(house.hass).async_delete("lounge")
    await house.run_checks()
    (card,) = await schedules(house)
    assert watched(card) == ["light.ceiling"]


async def test_its_trial_outlasts_a_hub_that_is_not_up_yet(house):
    await furnish(house)
    await accept_scenes(house)
    (card,) = await schedules(house)
    await house.ws("proposals/trial", proposal_id=card["id"])
    for bulb in (house.ceiling, house.bedside):
        await bulb.async_remove()
    assert house.hass.states.get("light.ceiling").attributes["restored"]
    await house.run_checks()
    assert [(c["id"], c["status"]) for c in await schedules(house)] == [(card["id"], "trialling")]


async def accept_schedule(house):
    (card,) = await schedules(house)
    return await house.ws("proposals/accept", proposal_id=card["id"])


async def test_the_night_light_does_not_light_the_room_next_day(house):
    await furnish(house)
    house.go(1, "20:00")
    await accept_scenes(house)
    await accept_schedule(house)
    house.ceiling.report(True)
    assert await room_at(house, 1, "22:30") == [None, 2000]
    for clock in ("07:00", "11:00", "18:30", "22:30"):
        assert await room_at(house, 2, clock) == [None, 2000]


async def test_a_room_of_night_lights_is_lit_only_when_brighter_than_night_left_it(house):
    house.ceiling, house.bedside = [await add_bulb(house.hass, f"hall_{n}") for n in (1, 2)]
    await load_scenes(house)
    house.go(1, "20:00")
    await accept_scenes(house)
    await accept_schedule(house)
    await house.call("light.turn_on", entity_id="light.hall_1", brightness=200)
    assert await room_at(house, 1, "22:30") == [2000, 2000]
    assert await room_at(house, 2, "07:00") == [2000, 2000]
    await house.call("light.turn_on", entity_id="light.hall_2", brightness=200)
    assert await room_at(house, 2, "11:00") == [4000, 4000]
    await house.run_checks()
    assert await schedules(house) == []


async def test_night_lights_that_cannot_dim_get_no_schedule(house):
    for number in (1, 2):
        await add_bulb(house.hass, f"hall_{number}", "onoff")
    await load_scenes(house)
    await accept_scenes(house)
    assert await schedules(house) == []


async def test_an_accepted_schedule_that_counts_the_night_light_gets_an_update(house):
    await furnish(house)
    house.go(1, "20:00")
    await accept_scenes(house)
    await accept_schedule(house)
    (mine,) = yaml.load_yaml(house.automations)
    mine["triggers"][0]["at"] = "06:00:00"
    mine["conditions"].append({"condition": "template", "value_template": "{{ true }}"})
    house.automations.write_text(yaml.dump([mine]))
    wanted = yaml.load_yaml(house.automations)
    counted = {"condition": "state", "entity_id": "light.bedside", "state": "on"}
    mine["conditions"][0]["conditions"].insert(0, counted)
    house.automations.write_text(yaml.dump([mine]))
    before = house.automations.read_bytes()
    await house.call("automation.reload")
    await house.restart_brain()
    (card,) = await schedules(house)
    assert card["title"] == "Stop “Move Lounge through its four scenes” from lighting a dark room"
    assert "while any of these is on: Bedside." in card["evidence"]
    assert house.automations.read_bytes() == before

    edit = await accept_schedule(house)
    assert yaml.load_yaml(house.automations) == wanted
    house.ceiling.report(True)
    assert await room_at(house, 1, "22:30") == [None, 2000]
    assert await room_at(house, 2, "06:00") == [None, 2000]
    await house.run_checks()
    assert await schedules(house) == []
    await house.ws("undo", edit_id=edit["edit_id"])
    assert house.automations.read_bytes() == before
    await house.ws("proposals/decline", proposal_id=card["id"])
    await house.run_checks()
    assert await schedules(house) == []


@pytest.mark.parametrize("accepted", [True, False], ids=["accepted", "on trial"])
@pytest.mark.parametrize("at_night", [{"state": "on"}, None], ids=["left on", "left out"])
async def test_it_follows_a_night_scene_that_no_longer_turns_a_light_off(house, accepted, at_night):
    await furnish(house)
    await add_bulb(house.hass, "shelf")
    await accept_scenes(house)
    (card,) = await schedules(house)
    await house.ws(f"proposals/{'accept' if accepted else 'trial'}", proposal_id=card["id"])
    edited = yaml.parse_yaml(house.scenes.read_text())
    del edited[3]["entities"]["light.shelf"]
    edited[3]["entities"] |= {"light.shelf": at_night} if at_night else {}
    house.scenes.write_text(yaml.dump(edited))
    await house.call("scene.reload")
    await house.run_checks()
    (card,) = await schedules(house)
    assert (watched(card), bool(card["edits"])) == (["light.ceiling"], accepted)


async def test_an_update_is_withdrawn_when_night_goes_and_needs_the_entry_in_reach(house, caplog):
    await furnish(house)
    await accept_scenes(house)
    await accept_schedule(house)
    edited = yaml.parse_yaml(house.scenes.read_text())
    edited[3]["entities"]["light.ceiling"] = "on"
    house.scenes.write_text(yaml.dump(edited))
    await house.call("scene.reload")
    written = house.automations.read_bytes()
    house.automations.write_text("[]\n")
    await house.run_checks()
    assert (await schedules(house), "cannot be brought up to date" in caplog.text) == ([], True)

    house.automations.write_bytes(written)
    await house.run_checks()
    (card,) = await schedules(house)
    await house.ws("proposals/trial", proposal_id=card["id"])
    house.scenes.write_text(yaml.dump(edited[:3]))
    await house.call("scene.reload")
    await house.run_checks()
    assert await reasons(house) == ["The schedule or its scenes have changed since."]


async def test_scenes_stand_though_their_schedule_fails_and_are_no_playbook(house):
    await furnish(house)
    with patch.object(schedule, "schedule", side_effect=KeyError("slip")):
        assert len((await accept_scenes(house))["entity_ids"]) == 4
    assert await schedules(house) == []
    await house.run_checks()
    (card,) = await schedules(house)
    with pytest.raises(CommandError, match="not a playbook"):
        await house.ws("proposals/rehearse", proposal_id=card["id"])
