"""How long entities have been unavailable, through restarts, purges and a failing recorder."""

from unittest.mock import patch

from homeassistant.components.recorder import db_schema, get_instance
from homeassistant.helpers.recorder import DATA_INSTANCE, session_scope
from homeassistant.util import dt as dt_util
import pytest
from sqlalchemy.exc import OperationalError

from custom_components.brain.checks.devices.section import OUTAGES, UNAVAILABLE_SINCE
from custom_components.brain.checks.snapshots import STARTED
from custom_components.brain.compat import tables
from custom_components.brain.const import HOUR

PLUG = "switch.plug"


async def take(house):
    if house.entry is None:
        await house.add_brain()
    return await house.brain.snapshots.async_take([UNAVAILABLE_SINCE])


async def hours(house):
    snapshot = await take(house)
    return {e: round((snapshot.now - t) / HOUR) for e, t in snapshot[UNAVAILABLE_SINCE].items()}


def stay(house, state, length, entity_id=PLUG):
    """Hold a state for some hours. None is the lack of one, as at a restart."""
    if state is None:
        house.hass.states.async_remove(entity_id)
    else:
        house.hass.states.async_set(entity_id, state)
    house.wait(length * HOUR + 1)


async def test_the_first_look_sees_through_a_restart(house):
    for state, length in (("on", 5), ("unavailable", 30), (None, 0), ("unknown", 0)):
        stay(house, state, length)
    stay(house, "unavailable", 2)
    assert await hours(house) == {PLUG: 32}


@pytest.mark.parametrize(("state", "length"), [("on", 0), ("unknown", 1)])
async def test_coming_back_between_two_looks_starts_again(house, state, length):
    stay(house, "unavailable", 30)
    assert await hours(house) == {PLUG: 30}
    stay(house, state, length)
    stay(house, "unavailable", 3)
    assert await hours(house) == {PLUG: 3}
    stay(house, "on", 0)
    assert await hours(house) == {}


async def test_it_outlives_a_purge_and_is_not_rewritten(house):
    stay(house, "unavailable", 480)
    first = (await take(house))[OUTAGES]
    house.wait(5 * HOUR)
    assert (await take(house))[OUTAGES] is first
    await house.call("recorder.purge", keep_days=1)
    await house.recorded()
    await house.stop_brain()
    stay(house, None, 0)
    stay(house, "unavailable", 1)
    await house.start_brain()
    assert await hours(house) == {PLUG: 486}


async def test_time_when_core_was_down_is_not_counted(house):
    began = dt_util.utcnow()
    stay(house, "unavailable", 2)
    assert await hours(house) == {PLUG: 2}
    stopped = dt_util.utcnow()
    house.wait(72 * HOUR)

    def write_runs():
        with session_scope(hass=house.hass) as session:
            session.query(db_schema.RecorderRuns).update({"start": dt_util.utcnow()})
            session.add(db_schema.RecorderRuns(start=began, end=stopped))

    await get_instance(house.hass).async_add_executor_job(write_runs)
    stay(house, None, 0)
    stay(house, "unavailable", 1)
    assert await hours(house) == {PLUG: 3}


async def test_without_a_recorder_the_store_is_enough(house):
    await house.add_brain()
    with patch.dict(house.hass.data):
        del house.hass.data[DATA_INSTANCE]
        stay(house, "unavailable", 20)
        assert await hours(house) == {PLUG: 20}
        stay(house, None, 72)
        house.hass.data[STARTED] = dt_util.utcnow().timestamp()
        assert await hours(house) == {}
        stay(house, "unavailable", 5)
        assert await hours(house) == {PLUG: 25}
        stay(house, "on", 0)
        stay(house, "unavailable", 1)
        assert await hours(house) == {PLUG: 1}


async def test_a_failing_recorder_shortens_no_outage(house):
    stay(house, "unavailable", 30)
    await take(house)
    failure = OperationalError("select", {}, OSError("disk I/O error"))
    with patch.object(tables, "rows_since_other_state", side_effect=failure):
        stay(house, "unavailable", 1, "switch.new")
        assert await hours(house) == {PLUG: 31, "switch.new": 1}
        stay(house, None, 0)
        stay(house, "unavailable", 1)
        assert (await take(house)).obstacle([UNAVAILABLE_SINCE]).key == "recorder_failed"
    assert await hours(house) == {PLUG: 32, "switch.new": 2}


async def test_an_outage_is_over_when_the_entity_answers_just_after_a_start(house):
    stay(house, "unavailable", 30)
    assert await hours(house) == {PLUG: 30}
    house.hass.data[STARTED] = dt_util.utcnow().timestamp()
    stay(house, "on", 0)
    assert (await take(house))[OUTAGES] == {}
