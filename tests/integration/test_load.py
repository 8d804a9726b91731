"""What brAIn leaves undone, so that it stays light. `scripts/bench` measures the rest."""

import asyncio
from dataclasses import replace
import io
from unittest.mock import patch

from homeassistant.components.recorder.db_schema import MAX_STATE_ATTRS_BYTES
from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.recorder import session_scope
from pytest_homeassistant_custom_component.common import MockConfigEntry
from sqlalchemy import text

from custom_components.brain.compat import tables
from custom_components.brain.const import DOMAIN
from custom_components.brain.history import recording
from custom_components.brain.history.backfill import Backfill
from tests.support.household import weekdays


async def test_core_starts_without_waiting_for_history_and_the_card_sees_it_being_read(house):
    hass, turns, waiting = house.hass, asyncio.Semaphore(0), asyncio.Event()
    await house.keep_habit(await house.device("light.lamp"), days=range(4))
    await house.recorded()
    read = Backfill.async_read

    async def held(backfill, span):
        waiting.set()
        await turns.acquire()
        return await read(backfill, span)

    hass.set_state(CoreState.starting)
    entry = MockConfigEntry(domain=DOMAIN)
    entry.add_to_hass(hass)
    with patch.object(Backfill, "async_read", held):
        with patch.object(recording, "async_read", wraps=recording.async_read) as reads:
            await hass.config_entries.async_setup(entry.entry_id)
            await house.settle()
        assert (entry.state, reads.call_count) == (ConfigEntryState.LOADED, 0)

        hass.set_state(CoreState.running)
        hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
        await waiting.wait()
        # Core's start waits for the same tasks as this, and the backfill is not among them.
        await hass.async_block_till_done()

        client = await house.connect()
        await client.send_json_auto_id({"type": "brain/proposals/subscribe"})
        assert (await client.receive_json())["success"]
        shown = []
        while (status := (await client.receive_json())["event"]["status"])["phase"] != "ready":
            if status["progress"] not in shown:
                shown.append(status["progress"])
                turns.release()
    assert shown == [0, 0.25, 0.5, 0.75]
    await house.settle()


async def test_none_of_2000_yaml_files_that_core_does_not_load_is_opened(house):
    for number in range(2000):
        path = house.folder / "hoard" / str(number // 100) / f"{number}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("entity_id: light.gone\n")
    await house.load("automation")
    await house.keep_habit(await house.device("light.lamp"), days=weekdays(0, 9))
    with patch("io.open", wraps=io.open) as opened, patch("builtins.open", opened):
        await house.add_brain()
        (proposal,) = await house.proposals()
        await house.ws("proposals/accept", proposal_id=proposal["id"])
        await house.run_checks()
    paths = {str(call.args[0]) for call in opened.call_args_list if call.args}
    assert str(house.automations) in paths
    assert [path for path in paths if "/hoard/" in path] == []


async def test_forty_open_proposals_leave_every_attribute_far_below_the_recorders_limit(house):
    await house.keep_habit(await house.device("light.lamp"), days=weekdays(0, 9))
    await house.add_brain()
    cards = house.brain.offers.store.open
    (card,) = cards.values()
    cards.update({f"copy{i}": replace(card, id=f"copy{i}") for i in range(39)})
    house.brain.status.changed()
    await house.settle()
    states = house.hass.states
    assert states.get("sensor.brain_proposals").state == "40"
    own = er.async_entries_for_config_entry(er.async_get(house.hass), house.entry.entry_id)
    sizes = [len(json_bytes(state.attributes)) for e in own if (state := states.get(e.entity_id))]
    assert max(sizes) < MAX_STATE_ATTRS_BYTES / 16


async def test_a_read_gives_sqlite_its_usual_cache_back(house):
    hass = house.hass

    def cache_size():
        with session_scope(hass=hass, read_only=True) as session:
            is_sqlite = session.connection().dialect.name == "sqlite"
            return is_sqlite and session.scalar(text("PRAGMA cache_size"))

    def around_a_read():
        return cache_size(), tables.recorded_entity_ids(hass), cache_size()

    await house.device("light.lamp")
    before, names, after = await recording.async_read(hass, around_a_read)
    assert "light.lamp" in names
    assert after == before
