"""What `window` and `freeze` raise when two real homes are judged every ten minutes."""

from datetime import UTC, datetime
from statistics import median

import pytest

from custom_components.brain.checks.climate import cooling as falls
from custom_components.brain.checks.climate import thermal
from custom_components.brain.checks.climate.section import Room, Survey, TemperatureDrops, Thermal
from custom_components.brain.checks.climate.temperature_series import curve_times
from custom_components.brain.house.inventory import ENTITIES, EntityRecord
from custom_components.brain.house.snapshot import Snapshot
from tests.support.climate_data import HOMES, STEP, load
from tests.support.heated_rooms import DAY, HOUR, cooling

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("name", HOMES)]


def fitted(data, rooms, now):
    def hours(sensor):
        start = now // HOUR * HOUR - 28 * DAY
        rows = enumerate(data.hours(sensor, start, now), int(start // HOUR))
        return {hour: row[0] for hour, row in rows if row}

    outdoor = hours(data.outdoor)
    models = {room.entity_id: thermal.fit(hours(room), outdoor, {}, UTC) for room in rooms}
    known = (
        Room(entity_id=r.entity_id, name=r.key, unit="°C", is_bathroom=r.key == "bathroom")
        for r in rooms
    )
    survey = Survey(rooms=tuple(known), outdoor=data.outdoor.entity_id)
    return Thermal(survey=survey, models={key: model for key, model in models.items() if model})


def raised(data, rooms, start, end, alter=None):
    """Yield the kind, the room and the drop each time that a row would appear."""
    state, sensors = TemperatureDrops(), {s.entity_id: s for s in (*rooms, data.outdoor)}
    for now in range(int(start), int(end), STEP):
        if (now - start) % DAY == 0:
            models = fitted(data, rooms, now)
        entities = {
            key: EntityRecord(
                entity_id=key,
                name=key,
                state=str(data.value(sensor, now, alter)),
                attributes={"unit_of_measurement": "°C"},
            )
            for key, sensor in sensors.items()
        }
        snapshot = Snapshot(now=now, time_zone="UTC", data={ENTITIES.name: entities})
        curves = {
            key: tuple(
                data.value(sensors[key], ts // STEP * STEP, alter) for ts in curve_times(now)
            )
            for key in falls.suspects(snapshot, models)
        }
        state = falls.advance(state, snapshot, models, curves)
        for kind, found in ("window", state.windows), ("freeze", state.freezes):
            yield from ((kind, sensors[key].key, c) for key, c in found.items() if c.noticed == now)


def test_the_homes_as_they_were(name):
    data = load(name)
    found = list(raised(data, data.rooms, data.day(3), data.end))
    months = (data.end - data.day(3)) / DAY / 30
    print(f"\n{name}: {len(found)} in {months:.1f} months")
    for kind, room, c in found:
        print(
            f"  {kind} {room} {datetime.fromtimestamp(c.noticed, UTC):%a %d %b %H:%M}:"
            f" {c.start} to {c.reading} in {(c.noticed - c.began) / 60:.0f} min, {c.outdoor} out"
        )
    assert "freeze" not in {kind for kind, _, _ in found}
    assert len(found) <= 2 * months


@pytest.mark.parametrize(
    ("kind", "rate", "hours", "share"), [("window", 0.3, 2, 0.9), ("freeze", 0.1, 24, 1)]
)
def test_planted_falls_are_found(name, kind, rate, hours, share):
    """The room closes on the outdoor air; for a freeze, that is a frost of -8 °C."""
    data, delays, warnings, planted = load(name), [], [], 0
    for room in data.rooms:
        for day, hour in (14, 2), (21, 8), (28, 14), (35, 20), (42, 23):
            since = data.day(day) + hour * HOUR
            value, outdoor = data.value(room, since), data.value(data.outdoor, since)
            if value is None or outdoor is None or value - outdoor < 8:
                continue
            fall = cooling(room.key, since, outdoor if kind == "window" else -8, rate)

            def alter(sensor, ts, value, fall=fall):
                frost = kind == "freeze" and sensor.kind == "outdoor"
                return -8 if frost else fall(sensor, ts, value)

            planted += 1
            run = raised(data, [room], since, since + hours * HOUR, alter)
            if times := [drop.noticed for found, _, drop in run if found == kind]:
                assert len(times) == 1
                delays.append((times[0] - since) / 60)
                steps = range(int(since), int(since + DAY), STEP)
                cold = (ts for ts in steps if (data.value(room, ts, alter) or 99) <= 5)
                warnings.append((next(cold, times[0]) - times[0]) / HOUR)
    print(
        f"\n{name}: {kind} found {len(delays)} of {planted},"
        f" after {median(delays):.0f} min (at most {max(delays):.0f})"
        + (f", at least {min(warnings):.1f} h before 5 °C" if kind == "freeze" else "")
    )
    assert len(delays) >= share * planted
