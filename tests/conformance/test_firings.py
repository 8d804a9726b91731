"""The firings that a cued habit is measured by are those that Core makes of its automation."""

from collections import defaultdict
from datetime import UTC
import random

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.const import DAY, HOUR, MINUTE
from custom_components.brain.measures.firings import ALL_DAY, firings
from custom_components.brain.model.clock import Days
from custom_components.brain.model.habit import Effect, Habit, Shape
from custom_components.brain.model.span import Span
from custom_components.brain.model.surroundings import Surroundings
from custom_components.brain.producers.routines.configs import body
from tests.support.ledgers import LAMP, at
from tests.support.living import Life

HOURS = {
    "all day": (Days.DAILY, ALL_DAY, ALL_DAY),
    "17:00 to 08:00": (Days.DAILY, 1230, 450),
    "23:00 to 06:00": (Days.DAILY, 1350, 210),
    "weekdays from 16:00": (Days.WEEKDAYS, 960, 240),
    "weekends to 12:00": (Days.WEEKENDS, 240, 240),
}
HABITS = {
    f"{shape}, {name}": Habit(entity_id, "off", *hours, 0, shape, wait, Effect(LAMP, "on"))
    for name, hours in HOURS.items()
    for shape, entity_id, wait in ((Shape.AFTER, "fan.a", 0), (Shape.INTERVAL, LAMP, 20 * MINUTE))
}


async def test_core_fires_at_the_same_moments(hass, freezer):
    await hass.config.async_set_time_zone("UTC")
    friday = at(4, zone=UTC)
    freezer.move_to(dt_util.utc_from_timestamp(friday))
    life, rng, cues = Life(hass, freezer), random.Random(0), defaultdict(list)
    await life.set(LAMP, "off")
    await life.automate({name: body(habit, {}) | {"actions": []} for name, habit in HABITS.items()})
    while life.now < friday + 2 * DAY:
        for state, longest in (("on", HOUR), ("off", 40 * MINUTE)):
            await life.wait(seconds=rng.uniform(1, longest))
            await life.set(LAMP, state)
            cues[LAMP, state].append(life.now)

    span = Span(friday, life.now)
    expected = {n: firings(h, Surroundings(cues=cues), UTC, span) for n, h in HABITS.items()}
    assert 0 < len(expected["interval, all day"]) < len(expected["after, all day"])
    for name, moments in expected.items():
        assert life.fired[name] == pytest.approx(moments, abs=0.01, rel=0), name
