"""However a backfill is sliced, it gives the ledger that was heard live."""

from datetime import timedelta
from random import Random

from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.components.recorder.models import process_timestamp
from homeassistant.core import Context
from homeassistant.helpers.recorder import session_scope
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.options import Options
from custom_components.brain.history import backfill
from custom_components.brain.history.presses import Presses
from custom_components.brain.history.store import LedgerStore

LAMPS = ("light.lamp", "light.other")


def listening(house):
    store = LedgerStore(house.hass)
    presses = Presses(house.hass, store, Options())
    presses.start()
    return presses, store


async def bustle(house, lamps):
    """Switch lamps in several ways, each on a whole ten seconds."""
    random = Random(0)
    for _ in range(60):
        house.wait(random.choice([10, 20, 120]))
        lamp, way = random.choice(lamps), random.randrange(5)
        if way == 0:
            lamp.report(not lamp.is_on)
        elif way == 1:
            await house.press("light.toggle", lamp.entity_id)
        elif way == 2:
            house.hass.bus.async_fire("go")
        elif way == 3:
            context = Context()
            house.hass.bus.async_fire("google_assistant_command", context=context)
            house.wait(10)
            await house.call("light.toggle", context, entity_id=lamp.entity_id)
        else:
            lamp.slow = True
            await house.press("light.toggle", lamp.entity_id)
            house.wait(20)
            lamp.slow = False
            lamp.report(not lamp.is_on)
        await house.hass.async_block_till_done()
    house.wait(600)


@pytest.mark.parametrize(
    "limits",
    [
        pytest.param({"ROWS_PER_SLICE": 3}, id="a few rows each"),
        pytest.param({"ROWS_PER_SLICE": 3, "MAX_MEANINGS": 0}, id="no key is remembered"),
        pytest.param({"ROWS_PER_SLICE": 3, "_EVENTS_PER_TURN": 1}, id="a turn for each event"),
        pytest.param({"DAY": 20}, id="rows on the very boundaries"),
    ],
)
async def test_short_slices_lose_and_repeat_nothing(house, monkeypatch, limits):
    lamps = [await house.device(entity_id) for entity_id in LAMPS]
    rule = {
        "triggers": {"trigger": "event", "event_type": "go"},
        "actions": {"action": "light.toggle", "target": {"entity_id": LAMPS[0]}},
    }
    assert await async_setup_component(house.hass, "automation", {"automation": rule})
    live, heard = listening(house)
    await bustle(house, lamps)
    await live.async_stop()
    await house.recorded()

    for name, value in limits.items():
        monkeypatch.setattr(backfill, name, value)
    later, read = listening(house)
    progress = []
    await later.async_catch_up(progress.append)
    await later.async_stop()
    assert len(progress) > 30
    assert len(list(heard.changes())) == 60
    assert list(read.changes()) == list(heard.changes())
    assert read.seen == heard.seen


async def test_the_hour_before_a_restart_keeps_its_wall_presses(house):
    lamp = await house.device(LAMPS[0])
    for seconds in (600, 900, 540, 300):
        house.wait(seconds)
        lamp.report(not lamp.is_on)
    house.wait(60)
    await house.recorded()
    stopped = dt_util.utcnow()

    def restart():
        with session_scope(hass=house.hass) as session:
            began = session.query(RecorderRuns).one().start
            session.query(RecorderRuns).update({"start": stopped + timedelta(minutes=10)})
            session.add(
                RecorderRuns(
                    start=min(process_timestamp(began), stopped - timedelta(hours=1)),
                    end=stopped,
                )
            )

    await get_instance(house.hass).async_add_executor_job(restart)
    house.wait(1800)
    presses, store = listening(house)
    await presses.async_catch_up(lambda _: None)
    await presses.async_stop()
    assert len(store.seen) == 2
    assert [change.state for change in store.changes()] == ["on", "off", "on", "off"]
