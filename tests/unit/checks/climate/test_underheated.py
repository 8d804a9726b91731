"""A room that stays short of its setpoint, and why a climate check could not look."""

from dataclasses import replace

import pytest

from custom_components.brain.base.message import Message
from custom_components.brain.checks.check import run
from custom_components.brain.checks.climate import freeze, preheat, thermal, underheated, window
from custom_components.brain.checks.climate.section import (
    ROOM_CURVES,
    ROOMS,
    TEMPERATURE_DROPS,
    THERMAL,
    PackedHours,
    Room,
    RoomModel,
    Survey,
    TemperatureDrops,
    Thermal,
)
from custom_components.brain.const import DAY
from custom_components.brain.house.inventory import EntityRecord
from custom_components.brain.house.snapshot import Snapshot

DEN, OUT, DAYS = "climate.den", "sensor.out", 8
HOURS = range(DAYS * 24)
ROOM = Room(entity_id=DEN, name="Den", unit="°C", thermostat=DEN)


def den(climb=0, loss=None, outdoors=HOURS, outdoor=OUT):
    """Return a room that is asked for 21 °C from 08:00 to 12:00, and starts at 16 °C."""
    survey = Survey(rooms=(ROOM,), outdoor=outdoor)
    temperatures = {
        DEN: PackedHours.of({h: 16 + climb * (h % 24 - 8) for h in HOURS}),
        OUT: PackedHours.of(dict.fromkeys(outdoors, 0)),
    }
    measured = Thermal(
        survey=survey,
        until=len(HOURS),
        models={DEN: RoomModel(usual=(16,) * 24, floor=(16,) * 24, low=16, loss=loss)},
        temperatures=temperatures,
        targets={DEN: PackedHours.of({h: 21 if 8 <= h % 24 < 12 else 10 for h in HOURS})},
    )
    data = {
        "entities": {DEN: EntityRecord(entity_id=DEN, name="Den")},
        "devices": {},
        ROOMS.name: survey,
        THERMAL.name: measured,
        ROOM_CURVES.name: {},
        TEMPERATURE_DROPS.name: TemperatureDrops(),
    }
    return Snapshot(now=DAYS * DAY, time_zone="UTC", data=data)


@pytest.mark.parametrize(
    ("details", "found"),
    [
        ({"climb": 0.05}, True),
        ({"climb": 0.15}, False),
        # For ever, it would get to 16.2 + 0.15 / loss.
        ({"climb": 0.15, "loss": 0.05}, True),
        ({"climb": 0.15, "loss": 0.03}, False),
        ({"outdoors": HOURS[::2]}, False),
    ],
)
def test_a_room_is_underheated_only_if_more_time_would_not_help(details, found):
    result = run(underheated.CHECK, den(**details))
    assert (result.reason, len(result.hits)) == (None, found)


def test_each_check_says_what_it_lacks():
    away = Message.of("climate_outdoor_away", outdoor=OUT)
    assert run(underheated.CHECK, den(outdoor=None)).reason == Message("climate_no_outdoor")
    assert run(underheated.CHECK, den(outdoors=())).reason == away
    snapshot, busy = den(), Message("recorder_busy")
    assert run(window.CHECK, snapshot).reason == away
    assert thermal.progress(snapshot[THERMAL], snapshot).detail == away
    data = {name: value for name, value in snapshot.data.items() if name != ROOM_CURVES.name}
    unread = replace(snapshot, data=data, unread={ROOM_CURVES.name: busy, "rhythm": busy})
    assert [run(each.CHECK, unread).reason for each in (freeze, preheat)] == [busy, busy]
