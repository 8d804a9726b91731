"""A recorder whose schema brAIn has not met is read directly if its columns are as they were."""

from homeassistant.components.recorder import db_schema as db
from homeassistant.components.recorder import get_instance
from homeassistant.helpers.recorder import session_scope
from homeassistant.util import dt as dt_util
import pytest
from sqlalchemy import text

from custom_components.brain.base.errors import UnreadableError
from custom_components.brain.compat import tables
from custom_components.brain.history import recording
from custom_components.brain.replay.workflow import Replays
from tests.support.rewriting import rewrite

DOOR = "binary_sensor.door"
OPENED = {"triggers": {"trigger": "state", "entity_id": DOOR, "to": "on"}}
RUNG = {"triggers": {"trigger": "event", "event_type": "ring"}}


@pytest.fixture
async def later(house, monkeypatch):
    await house.recorded()
    recorder = get_instance(house.hass)
    monkeypatch.setattr(recorder, "schema_version", recorder.schema_version + 1)
    # The recorder was started before the clock was set.
    begin_a_run(house)
    return house


def begin_a_run(house):
    get_instance(house.hass).recorder_runs_manager._recording_start = dt_util.utcnow()


async def live(house):
    for state in ("off", "on", "off", "on"):
        house.wait(60)
        house.hass.states.async_set(DOOR, state)
    house.hass.bus.async_fire("ring")
    house.hass.bus.async_fire("call_service", {"domain": "a", "service": "b"})
    house.wait(60)
    await house.recorded()


async def execute(house, statement):
    def run():
        with session_scope(hass=house.hass) as session:
            session.execute(text(statement))

    await get_instance(house.hass).async_add_executor_job(run)


async def path_taken(house):
    """Only the tables can give events."""
    replay = await Replays(house.hass).async_replay(RUNG)
    spots = [spot.key for spot in recording.blind_spots(house.hass)]
    if replay.reason:
        assert (replay.reason.key, spots) == ("replay_events_unread", ["recorder_through_logbook"])
        return "slow"
    assert (replay.count, spots) == (1, [])
    return "fast"


async def test_a_new_schema_with_more_columns_stays_on_the_fast_path(later):
    await execute(later, "ALTER TABLE states ADD COLUMN mood INTEGER")
    await live(later)
    later.hass.states.async_remove(DOOR)
    assert await path_taken(later) == "fast"


async def test_a_column_that_is_gone_takes_the_slow_path_to_the_same_count(later, caplog):
    await live(later)
    await execute(later, "ALTER TABLE statistics RENAME COLUMN mean TO average")
    assert await path_taken(later) == "slow"
    assert (await Replays(later.hass).async_replay(OPENED)).count == 2
    assert "Traceback" not in caplog.text


@pytest.mark.parametrize(
    ("table", "old", "new"),
    [
        (db.States, "last_changed_ts=last_changed_ts", "last_changed_ts=None"),
        (db.States, "last_updated_ts=last_updated_ts", "last_updated_ts=last_updated_ts + 1e-3"),
        (db.Events, "uuid_hex_to_bytes_or_none(context.user_id)", "None"),
    ],
)
async def test_a_column_that_core_fills_otherwise(later, monkeypatch, table, old, new):
    await live(later)
    rewrite(monkeypatch, table, "from_event", old, new)
    assert await path_taken(later) == "slow"


@pytest.mark.parametrize(
    "emptied",
    [
        "states SET old_state_id = NULL WHERE last_updated_ts",
        "states SET attributes_id = NULL WHERE last_updated_ts",
        "events SET data_id = NULL WHERE time_fired_ts",
        "events SET event_type_id = NULL WHERE time_fired_ts",
    ],
)
async def test_a_link_that_is_empty_since_the_upgrade(later, emptied):
    await live(later)
    begin_a_run(later)
    upgraded = dt_util.utcnow().timestamp()
    await live(later)
    await execute(later, f"UPDATE {emptied} >= {upgraded}")
    assert await path_taken(later) == "slow"


async def test_a_read_that_finds_the_change_is_not_made(later):
    hass = later.hass
    await recording.async_read(hass, list)
    assert tables.is_known(hass)
    await live(later)
    await execute(later, "UPDATE states SET old_state_id = NULL")
    with pytest.raises(UnreadableError):
        await recording.async_read(hass, tables.recorded_keys, hass)
    assert await path_taken(later) == "slow"


async def test_without_the_times_of_runs_only_the_present_one_is_covered(later):
    await live(later)
    begin_a_run(later)
    await execute(later, "ALTER TABLE recorder_runs RENAME COLUMN closed_incorrect TO crashed")
    try:
        covered = await recording.async_coverage(later.hass, 0, 4e9)
    finally:
        await execute(later, "ALTER TABLE recorder_runs RENAME COLUMN crashed TO closed_incorrect")
    assert covered == ((dt_util.utcnow().timestamp(), 4e9),)


async def test_a_table_that_is_gone_takes_the_slow_path(later):
    await live(later)
    await execute(later, "ALTER TABLE statistics_short_term RENAME TO recent")
    try:
        assert await path_taken(later) == "slow"
    finally:
        await execute(later, "ALTER TABLE recent RENAME TO statistics_short_term")


async def test_rows_that_core_builds_in_another_way_leave_no_column_trusted(later, monkeypatch):
    monkeypatch.delattr(db.StatisticsBase, "from_stats_ts")
    await recording.async_read(later.hass, list)
    assert (tables.is_known(later.hass), tables.has_times(later.hass)) == (False, False)
