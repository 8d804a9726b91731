"""Faults planted in every room of two real homes. Run with `-m slow -s` to print the figures."""

from collections import Counter
from datetime import UTC
from functools import lru_cache
from statistics import median

import pytest

from custom_components.brain.checks.baselines import decline, unusual
from custom_components.brain.checks.baselines.bands import (
    RECENT_HOURS,
    WINDOW_HOURS,
    baseline_of,
    clock_hours,
    screen,
)
from custom_components.brain.checks.baselines.drifts import ongoing_drifts
from custom_components.brain.checks.baselines.section import Baselines, Departures, Gauge
from custom_components.brain.checks.check import Status, run
from custom_components.brain.const import HOUR
from custom_components.brain.house.inventory import EntityRecord
from custom_components.brain.house.snapshot import Snapshot
from tests.support.climate_data import HOMES, load

pytestmark = pytest.mark.slow


def means_of(data):
    return {
        sensor.key: tuple(hour and hour[0] for hour in data.hours(sensor, data.start, data.end))
        for sensor in data.sensors.values()
        if sensor.kind != "setpoint"
    }


def window(values, hour):
    return ((None,) * WINDOW_HOURS + values)[hour : hour + WINDOW_HOURS]


@lru_cache(maxsize=2000)
def learnt(name, hours):
    gauge = Gauge.OUTDOOR if "outdoor" in name else Gauge.ROOM
    return baseline_of(hours, clock_hours(0, UTC), gauge)


def found_at(means, hour, checks=(decline.CHECK, unusual.CHECK), drifts=None):
    """Return the sensors that the checks report, so many hours into their hourly means."""
    midnight = hour // 24 * 24
    kept = {name: learnt(name, window(values, midnight)) for name, values in means.items()}
    latest = {name: means[name][hour - RECENT_HOURS : hour] for name in kept if kept[name].medians}
    shifts, suspects = screen(kept, latest, clock_hours(hour * HOUR, UTC, RECENT_HOURS))
    if not suspects and not drifts:
        return set()
    hours = {name: window(means[name], hour) for name in suspects}
    unit = {"unit_of_measurement": "°C"}
    data = {
        "entities": {
            name: EntityRecord(entity_id=name, name=name, state=str(v[hour - 1]), attributes=unit)
            for name, v in means.items()
        },
        "devices": {},
        "unregistered": {},
        "baselines": Baselines(until=midnight * HOUR, sensors=kept),
        "departures": Departures(until=hour * HOUR, shifts=shifts, hours=hours),
    }
    snapshot = Snapshot(now=hour * HOUR, time_zone="UTC", data=data)
    if drifts is not None:
        data["drifts"] = ongoing_drifts(snapshot, drifts)
        drifts.clear()
        drifts.update(data["drifts"])
    results = [run(check, snapshot) for check in checks]
    assert all(result.status is not Status.FAILED for result in results)
    return {hit.subject for result in results for hit in result.hits}


def findings_in(means):
    """Count the rows that open over the whole time, with a pass every three hours."""
    count, before, drifts = 0, set(), {}
    for hour in range(24, len(next(iter(means.values()))), 3):
        now = found_at(means, hour, drifts=drifts)
        count, before = count + len(now - before), now
    return count


def share_found(name, label, check, added, *, every, delays):
    """Plant `added(hours since)` in each room at many dates; print the delays and the misses."""
    data, found, missed = load(name), [], Counter()
    means = means_of(data)
    for room in (sensor.key for sensor in data.rooms):
        for start in range(15 * 24, len(means[room]) - delays[-1], every):
            own = enumerate(means[room], -start)
            planted = means | {room: tuple(v and v + (added(h) if h >= 0 else 0) for h, v in own)}
            delay = next((d for d in delays if room in found_at(planted, start + d, [check])), 0)
            if delay:
                found.append(delay / delays.step)
            else:
                missed[f"day {start // 24}"] += 1
    total = len(found) + missed.total()
    print(f"\n{name}, {label}: {len(found)} of {total}, median delay {median(found):g}", end="")
    print(f", longest {max(found):g}; missed from {dict(missed)}")
    return len(found) / total


@pytest.mark.parametrize("name", HOMES)
def test_an_untouched_home_is_left_alone_at_every_hour(name):
    means = means_of(data := load(name))
    alone = sum(findings_in({room.key: means[room.key]}) for room in data.rooms)
    print(f"\n{name}: {findings_in(means)} findings; {alone} with each room as the only sensor")
    assert findings_in(means) <= 1


@pytest.mark.parametrize("name", HOMES)
@pytest.mark.parametrize(
    ("rate", "least"), [(0.1, 0.2), (-0.1, 0.2), (0.2, 0.7), (-0.2, 0.7), (0.4, 1), (-0.4, 1)]
)
def test_a_drift_is_found_within_thirty_days(name, rate, least):
    delays = range(5 * 24, 31 * 24, 24)
    label = f"{rate} °C a day, in days"
    share = share_found(
        name, label, decline.CHECK, lambda hours: rate * hours / 24, every=480, delays=delays
    )
    assert share >= least


@pytest.mark.parametrize("name", HOMES)
@pytest.mark.parametrize(("jump", "least"), [(5, 0.5), (-5, 0.5), (8, 0.85), (-8, 0.85)])
def test_an_excursion_is_found_within_a_day(name, jump, least):
    label = f"{jump} °C, in hours"
    share = share_found(name, label, unusual.CHECK, lambda _: jump, every=487, delays=range(1, 25))
    assert share >= least
