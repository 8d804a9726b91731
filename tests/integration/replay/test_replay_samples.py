"""A condition's sensor is read only where a trigger fired, and the result is the same."""

from datetime import UTC, datetime
from random import Random

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.compat import tables
from custom_components.brain.const import HOUR
from custom_components.brain.history import samples
from custom_components.brain.replay.workflow import Replays
from tests.support.living import Life

DOOR, POWER = "binary_sensor.door", "sensor.power"
OPENED = {"trigger": "state", "entity_id": DOOR, "to": "on"}
HIGH = {"condition": "numeric_state", "entity_id": POWER, "above": 2}
CONDITIONS = (
    HIGH,
    {"condition": "state", "entity_id": POWER, "state": ["1", "unavailable"]},
    {"condition": "state", "entity_id": POWER, "state": "3", "for": {"seconds": 20}},
    {"condition": "not", "conditions": [HIGH]},
    f"{{{{ states('{POWER}') | int(0) > 2 }}}}",
    f"{{{{ state_attr('{POWER}', 'phase') == 1 }}}}",
)


@pytest.fixture
def recorder_config():
    return {"commit_interval": 3600, "auto_purge": False}


@pytest.fixture
async def life(freezer, home):
    freezer.move_to(datetime(2026, 6, 1, tzinfo=UTC))
    life = Life(home.hass, freezer)
    await life.set(DOOR, "off")
    await life.set(POWER, "0")
    return life


@pytest.fixture
def whole_reads(monkeypatch):
    """Collect the entities of which every row is fetched."""
    names, read = [], tables.timeline_rows

    def noted(hass, entity_id, *args, **kwargs):
        names.append(entity_id)
        return read(hass, entity_id, *args, **kwargs)

    monkeypatch.setattr(tables, "timeline_rows", noted)
    return names


async def live(life, freezer, seed, *, openings=12):
    """Open the door now and then, beside a chatty sensor that often reports at that instant."""
    random = Random(seed)

    async def report():
        state = random.choice(["1", "2", "3", "3", "4", "unavailable"])
        await life.set(POWER, state, {"phase": random.randrange(3)})

    for opening in range(openings):
        for _ in range(random.randrange(10, 40)):
            freezer.tick(random.choice([0, 1, 30, 90]))
            await report()
        freezer.tick(random.choice([0, 25]))
        await life.set(DOOR, "on")
        for _ in range(random.randrange(3)):
            await report()
        freezer.tick(60)
        await life.set(DOOR, "off")
        if opening % 5 == 4:
            await life.stop()
            freezer.tick(HOUR)
            await life.boot()
            await life.set(DOOR, "off")
            freezer.tick(20)
            await report()
            if random.random() < 0.5:
                await life.started()
    freezer.tick(HOUR)


@pytest.mark.parametrize("seed", range(3))
async def test_a_sample_gives_what_a_whole_read_gives(life, freezer, monkeypatch, seed):
    await live(life, freezer, seed)
    replay = Replays(life.hass).async_replay
    configs = [{"triggers": OPENED, "conditions": condition} for condition in CONDITIONS]
    sampled = [await replay(config) for config in configs]
    monkeypatch.setattr(samples, "MAX_ROWS", 0)
    assert sampled == [await replay(config) for config in configs]
    assert all(result.replayable for result in sampled)
    assert 0 < sampled[0].count < 12


async def test_only_the_trigger_is_read_whole(life, freezer, whole_reads):
    await live(life, freezer, 0)
    result = await Replays(life.hass).async_replay({"triggers": OPENED, "conditions": HIGH})
    assert result.count
    assert whole_reads == [DOOR]


async def test_a_sensor_past_the_limit_is_read_whole(life, freezer, whole_reads, monkeypatch):
    await live(life, freezer, 0)
    monkeypatch.setattr(samples, "MAX_ROWS", 100)
    await Replays(life.hass).async_replay({"triggers": OPENED, "conditions": HIGH})
    assert whole_reads == [DOOR, POWER]


async def test_a_sample_that_falls_short_is_read_again(life, freezer, whole_reads, monkeypatch):
    await live(life, freezer, 0)
    replay, config = Replays(life.hass).async_replay, {"triggers": OPENED, "conditions": HIGH}
    expected, take = await replay(config), samples.rows_at
    whole_reads.clear()

    def at_the_wrong_moment(hass, entity_id, window, _, spans):
        return take(hass, entity_id, window, [dt_util.utcnow().timestamp()], spans)

    monkeypatch.setattr(samples, "rows_at", at_the_wrong_moment)
    assert await replay(config) == expected
    assert whole_reads == [DOOR, POWER]
