"""What the shared lifecycle does with a card, whatever produced it."""

import asyncio
from unittest.mock import patch

from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.brain.base.errors import RefusedError
from custom_components.brain.base.message import Message
from custom_components.brain.findings.checking import Checks
from custom_components.brain.house.snapshot import Snapshot
from custom_components.brain.proposals import offers
from custom_components.brain.replay.workflow import Replays
from tests.integration.features.conditions.test_conditions import fight
from tests.integration.test_bad_days import register, rename
from tests.support.household import CommandError, weekdays


@pytest.fixture
async def card(house):
    await house.load("automation")
    await house.keep_habit(await house.device("light.lamp"), days=weekdays(0, 9))
    await house.add_brain()
    (only,) = await house.proposals()
    return only


async def replayed_until(house):
    await house.run_checks()
    return (await house.proposals())[0]["replay"]["end"]


async def test_a_dear_replay_is_repeated_only_after_three_days(house, card, monkeypatch):
    monkeypatch.setattr(offers, "DEAR_REPLAY", 3)
    house.wait(3600)
    assert await replayed_until(house) == card["replay"]["end"]
    house.wait(3 * 86400)
    assert await replayed_until(house) > card["replay"]["end"]


async def test_a_replay_that_is_refused_is_the_cards_reason_and_no_number(house, card):
    with patch.object(Replays, "async_replay", side_effect=RefusedError("replay_core_changed")):
        await house.run_checks()
    (shown,) = await house.proposals()
    assert (shown["id"], shown["replay"]["count"]) == (card["id"], None)
    assert shown["replay"]["reason"]


async def test_a_card_with_no_boxes_takes_no_tick(house, card):
    tick = {"proposal_id": card["id"], "entity_id": "light.lamp", "ticked": False}
    with pytest.raises(CommandError, match="nothing to tick"):
        await house.ws("proposals/tick", **tick)


async def test_a_condition_follows_a_rename_and_still_expects_the_file_as_it_is(house):
    (before,) = await fight(house)
    await house.ws("proposals/trial", proposal_id=before["id"])
    await rename(house, (before["edits"]["entity_id"], "automation.dusk"))
    (after,) = await house.proposals()
    assert (after["id"], after["edits"]["entity_id"]) == (before["id"], "automation.dusk")
    assert (after["diff"], after["revision"]) == (before["diff"], before["revision"])


async def test_an_update_that_names_a_renamed_entity_does_not_come_back_on_undo(house):
    await house.load("automation")
    register(house, "binary_sensor.smoke", "off", {"device_class": "smoke"})
    await house.add_brain()
    await house.ws("proposals/accept", proposal_id=(await house.proposals())[0]["id"])
    register(house, "binary_sensor.attic", "off", {"device_class": "smoke"})
    await house.run_checks()
    (update,) = await house.proposals()
    for verb in ("undone", "standing"):
        edit = await house.ws("proposals/accept", proposal_id=update["id"])
        if verb == "undone":
            await house.ws("undo", edit_id=edit["edit_id"])
    await rename(house, ("binary_sensor.attic", "binary_sensor.loft"))
    await house.ws("undo", edit_id=edit["edit_id"])
    assert await house.proposals() == []
    await house.run_checks()
    (again,) = await house.proposals()
    assert "binary_sensor.loft" in again["diff"]


async def test_a_pass_that_a_reload_cuts_short_says_so(house, card):
    begun = asyncio.Event()

    async def for_ever(*_):
        begun.set()
        await asyncio.Event().wait()

    with patch.object(Checks, "async_run", for_ever):
        running = asyncio.create_task(house.service("run_checks"))
        await begun.wait()
        await house.stop_brain()
        with pytest.raises(HomeAssistantError, match="reloaded before it had finished"):
            await running


@pytest.mark.parametrize("stored", ["America/Vancouver", "Gone/Nowhere", "../etc"])
async def test_a_zone_with_the_same_clock_or_an_unknown_one_moves_nothing(house, card, stored):
    await house.ws("proposals/trial", proposal_id=card["id"])
    store = house.brain.offers.store
    store.time_zone = stored
    await store.async_save()
    await house.restart_brain()
    (after,) = await house.proposals()
    assert (after["status"], after["config"]) == ("trialling", card["config"])


async def test_a_card_with_no_time_of_day_keeps_its_key_in_a_new_zone(house):
    register(house, "binary_sensor.smoke", "off", {"device_class": "smoke"})
    await house.add_brain()
    (before,) = await house.proposals()
    await house.hass.config.async_update(time_zone="Asia/Tokyo")
    await house.settle()
    assert [after["id"] for after in await house.proposals()] == [before["id"]]


async def test_the_ask_bar_says_when_it_cannot_read_the_rooms(house):
    await house.add_brain()
    with (
        patch.object(Snapshot, "obstacle", return_value=Message.of("core_changed", part="areas")),
        pytest.raises(CommandError, match="areas"),
    ):
        await house.ws("ask", text="Design scenes for the lounge")
