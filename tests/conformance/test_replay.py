"""Core's engine lives random days through the real recorder, and the replay must agree."""

from datetime import datetime
from heapq import heapify, heapreplace
import random
import re

import pytest

from custom_components.brain.compat import tables
from custom_components.brain.const import DAY, HOUR
from custom_components.brain.replay.workflow import Replays
from tests.conformance.configs import CONFIGS
from tests.conformance.house import ENTITIES, EVENTS, USERS
from tests.conformance.registry import furnish, on_device
from tests.support.living import Life

# Each begins on the Saturday before a change of the clocks in Amsterdam.
SPRING, AUTUMN = "2026-03-28T09:00:00+01:00", "2026-10-24T09:00:00+02:00"
SOURCES = ENTITIES | EVENTS


@pytest.fixture
def clock(freezer, start):
    """Freeze the clock before the recorder begins its run."""
    freezer.move_to(datetime.fromisoformat(start))
    return freezer


async def write(life, rng, entity_id):
    if entity_id in EVENTS:
        await life.fire(entity_id, EVENTS[entity_id].next(rng)[1], rng.choice(USERS))
        return
    entity = ENTITIES[entity_id]
    await life.set(entity_id, *entity.next(rng), unrecorded=entity.unrecorded)


async def live(life, rng, seconds):
    """Change entities at random, late in a second: Core's clock triggers land early in one."""

    def after(moment, entity_id):
        whole = int(moment + 1 + SOURCES[entity_id].pause(rng))
        return whole + rng.uniform(0.55, 0.95), entity_id

    end = life.now + seconds
    queue = [after(life.now, entity_id) for entity_id in SOURCES]
    heapify(queue)
    while queue[0][0] < end:
        moment, entity_id = queue[0]
        await life.until(moment)
        await write(life, rng, entity_id)
        heapreplace(queue, after(moment, entity_id))
    await life.until(end)


async def restart(life, rng):
    """Be down for some hours. Entities come back before the automations do, or after."""
    await life.stop()
    await life.wait(hours=3)
    await life.boot()
    for entity_id in rng.sample(sorted(ENTITIES), len(ENTITIES) - 3):
        await life.wait(seconds=2)
        await write(life, rng, entity_id)
    await life.wait(seconds=7)
    await life.started()


async def mismatches(life, configs, start, end):
    found = {}
    for name, config in configs.items():
        replay = await Replays(life.hass).async_replay_window(config, start, end)
        core = [int(moment) for moment in life.fired[name] if start <= moment <= end]
        ours = [int(moment) for moment in replay.firings]
        if replay.reason or replay.upper_bound or replay.start != start or ours != core:
            found[name] = (
                replay.reason,
                sorted({*core} - {*ours})[:3],
                sorted({*ours} - {*core})[:3],
            )
            print(name, found[name])
    return found


@pytest.mark.parametrize(
    ("start", "seed", "days"),
    [
        (AUTUMN, 1, 2),
        pytest.param(SPRING, 2, 7, marks=pytest.mark.slow),
        pytest.param(AUTUMN, 3, 7, marks=pytest.mark.slow),
    ],
)
async def test_the_replay_names_the_firings_of_core(clock, home, monkeypatch, seed, days):
    await home.hass.config.async_set_time_zone("Europe/Amsterdam")
    await home.hass.config.async_update(latitude=52.37, longitude=4.89)
    configs = on_device(CONFIGS, furnish(home.hass))
    life, rng = Life(home.hass, clock), random.Random(seed)
    await life.wait(seconds=5.7)
    began = life.now
    for entity_id in ENTITIES:
        await write(life, rng, entity_id)
    await life.automate(configs)
    await live(life, rng, days * DAY * 0.75)
    stopped = life.now
    await restart(life, rng)
    await live(life, rng, days * DAY * 0.25)

    print(len(CONFIGS), "configs,", sum(map(len, life.fired.values())), "firings")
    assert [name for name in CONFIGS if not life.fired[name]] == []
    assert await mismatches(life, configs, began, life.now) == {}
    # A window in the middle, as a trial asks for, through Core's public history alone.
    monkeypatch.setattr(tables, "is_known", lambda _: False)
    found = await mismatches(life, configs, stopped - 8 * HOUR, stopped - 1)
    needs_tables = [name for name in CONFIGS if re.search(r"domain|event|: start$", name)]
    assert sorted(found) == sorted(needs_tables)
    reasons = {reason.key for reason, _, _ in found.values()}
    assert reasons == {"replay_domain_unlisted", "replay_events_unread"}
    # Core leaves stacked `for` timers behind when it stops an automation.
    await life.stop()
    await life.wait(hours=1)
