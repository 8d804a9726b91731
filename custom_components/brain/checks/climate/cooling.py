"""Follows rooms that are falling: too fast for their walls, or towards freezing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import log
from statistics import median
from typing import Final

from ...const import DAY, HOUR, MINUTE
from ...house.snapshot import Snapshot
from .rooms import reading_now
from .section import (
    CURVE_STEP_SECONDS,
    Curve,
    Room,
    RoomModel,
    TemperatureDrop,
    TemperatureDrops,
    Thermal,
)
from .thermal import cooled, local

WINDOW_TIMES_FASTER: Final = 2.2
WINDOW_EXCESS_PER_HOUR: Final = 0.8
WINDOW_MIN_LEAD: Final = 6
# Sun, cooking, a shower and a radiator all end in a fast fall, but only back to where it was.
WINDOW_BELOW_EARLIER: Final = 1.2
WINDOW_BELOW_USUAL: Final = 0.5
# An airing is no news: the room must be colder than it gets at this hour, or have fallen far.
WINDOW_BELOW_FLOOR: Final = 1
WINDOW_FAR: Final = 2
WINDOW_MINUTES: Final = (20, 30, 45, 60)
# For a room that is heated all night, and so never shows its own.
ASSUMED_LOSS: Final = 0.05
WINDOW_REBOUND: Final = 0.6
WINDOW_HOLD_SECONDS: Final = 3 * HOUR
WINDOW_REST_SECONDS: Final = 3 * HOUR

FREEZING: Final = 5
FREEZE_HOURS: Final = 12
FREEZE_MINUTES: Final = (180, 120, 60)
FREEZE_MIN_FALL: Final = 0.4
FREEZE_NEAR: Final = 10
# A room cools like this every night, until its heating comes on.
FREEZE_BELOW_LOW: Final = 1
FREEZE_REBOUND: Final = 2
FREEZE_REST_SECONDS: Final = DAY
# A room must be this warm to be out of danger, and a thermostat set to it will catch the fall.
SAFE: Final = 7
# A shed gets down to this as a matter of course, or is cool and stays near the outdoor air.
SHED_LOW: Final = 6
SHED_LEAD: Final = 4
HEATED_FROM: Final = 15

# A fall that is mostly one jump is a sensor that was moved, corrected or silent for a while.
_MAX_JUMP_SHARE: Final = 0.7
_THERMOSTAT_SWING: Final = 1
_STEPS_PER_HOUR: Final = HOUR // CURVE_STEP_SECONDS
# Keeps a °F reading that is exactly at a floor on the same side as its °C twin.
_EPSILON: Final = 1e-4


@dataclass(frozen=True, slots=True, kw_only=True)
class _RoomState:
    """One room at one moment."""

    room: Room
    model: RoomModel
    curve: Curve
    now: float
    value: float
    floor: float
    outdoor: float | None
    target: float | None

    def last(self, minutes: int) -> list[float]:
        """Return the readings of the last minutes, or none if their start is unknown."""
        part = self.curve[-1 - minutes * MINUTE // CURVE_STEP_SECONDS :]
        return [] if part[0] is None else _known(part)


def _known(curve: Curve) -> list[float]:
    return [value for value in curve if value is not None]


def _steady_fall(values: Sequence[float]) -> float:
    """Return how far some readings fell, or 0 if it was in one jump or is being undone."""
    fall = values[0] - values[-1] if values else 0
    if fall <= 0 or values[-1] - min(values) > fall / 4 + _EPSILON:
        return 0
    jump = max(a - b for a, b in pairwise(values))
    return fall + _EPSILON if jump <= _MAX_JUMP_SHARE * fall + _EPSILON else 0


def _hour(snapshot: Snapshot) -> int:
    return local(int(snapshot.now // HOUR), snapshot.zone).hour


def suspects(snapshot: Snapshot, thermal: Thermal) -> dict[str, float]:
    """Return the present reading of each room that is cold enough for a closer look."""
    found, hour = {}, _hour(snapshot)
    for name, model in thermal.models.items():
        value = reading_now(snapshot, name, thermal.survey.unit).temperature
        if value is not None and value <= model.usual[hour] - WINDOW_BELOW_USUAL + _EPSILON:
            found[name] = value
    return found


def advance(
    before: TemperatureDrops, snapshot: Snapshot, thermal: Thermal, curves: Mapping[str, Curve]
) -> TemperatureDrops:
    """Open the falls that have begun, and end those that are over."""
    survey, now = thermal.survey, snapshot.now
    outdoor = reading_now(snapshot, survey.outdoor, survey.unit).temperature
    windows, freezes = {}, {}
    for room in survey.rooms:
        name, model = room.entity_id, thermal.models.get(room.entity_id)
        window = _remembered(before.windows.get(name), now - WINDOW_REST_SECONDS)
        freeze = _remembered(before.freezes.get(name), now - FREEZE_REST_SECONDS)
        value = reading_now(snapshot, name, survey.unit).temperature
        if model and value is not None and (window or freeze or name in curves):
            state = _RoomState(
                room=room,
                model=model,
                curve=curves.get(name, ()),
                now=now,
                value=value,
                floor=model.floor[_hour(snapshot)],
                outdoor=outdoor,
                target=reading_now(snapshot, room.thermostat, survey.unit).target,
            )
            window, freeze = _next_window(window, state), _next_freeze(freeze, state)
        if window:
            windows[name] = window
        if freeze:
            freezes[name] = freeze
    return TemperatureDrops(windows=windows, freezes=freezes)


def _remembered(drop: TemperatureDrop | None, cutoff: float) -> TemperatureDrop | None:
    return None if drop and drop.ended is not None and drop.ended < cutoff else drop


def _next_window(drop: TemperatureDrop | None, state: _RoomState) -> TemperatureDrop | None:
    if drop and drop.ended is None:
        return replace(drop, ended=state.now) if _is_shut(drop, state) else drop
    if not state.curve or (drop and state.value > drop.reading - WINDOW_BELOW_EARLIER):
        return drop
    return next(filter(None, (_window(state, minutes) for minutes in WINDOW_MINUTES)), drop)


def _window(state: _RoomState, minutes: int) -> TemperatureDrop | None:
    values, outdoor, hours = state.last(minutes), state.outdoor, minutes / 60
    if outdoor is None or not values or values[0] - outdoor < WINDOW_MIN_LEAD - _EPSILON:
        return None
    fall = _steady_fall(values)
    loss = state.model.loss or max(state.model.least_loss, ASSUMED_LOSS)
    expected = values[0] - cooled(values[0], outdoor, loss, hours)
    if fall < max(WINDOW_TIMES_FASTER * expected, expected + WINDOW_EXCESS_PER_HOUR * hours):
        return None
    earlier = _known(state.curve[: -minutes * MINUTE // CURVE_STEP_SECONDS])
    level = min(earlier) if state.room.is_bathroom else min(median(earlier), values[0])
    rare = state.value <= state.floor - WINDOW_BELOW_FLOOR + _EPSILON
    below = level - state.value + _EPSILON
    far = below >= WINDOW_FAR and not state.room.is_bathroom
    found = far or (rare and below >= WINDOW_BELOW_EARLIER)
    return _drop(state, minutes, state.model.loss) if found else None


def _drop(state: _RoomState, minutes: int, loss: float | None) -> TemperatureDrop:
    return TemperatureDrop(
        noticed=state.now,
        began=state.now - minutes * MINUTE,
        start=state.last(minutes)[0],
        reading=state.value,
        outdoor=state.outdoor,
        loss=loss,
    )


def _rebound(drop: TemperatureDrop, state: _RoomState) -> float:
    """Return how far a room has risen from its lowest since the fall was noticed."""
    steps = int((state.now - drop.noticed) // CURVE_STEP_SECONDS) + 1
    return state.value - min([drop.reading, *_known(state.curve[-steps:])]) + _EPSILON


def _is_shut(drop: TemperatureDrop, state: _RoomState) -> bool:
    if _rebound(drop, state) >= WINDOW_REBOUND:
        return True
    # An unheated room does not come back, so in the end it is enough that the fall has stopped.
    hour = _known(state.curve[-1 - _STEPS_PER_HOUR :])
    falling = bool(hour) and hour[0] - state.value >= WINDOW_EXCESS_PER_HOUR
    return state.now - drop.noticed >= WINDOW_HOLD_SECONDS and not falling


def _next_freeze(drop: TemperatureDrop | None, state: _RoomState) -> TemperatureDrop | None:
    if drop and drop.ended is None:
        warmer = _rebound(drop, state) >= FREEZE_REBOUND
        return replace(drop, ended=state.now) if warmer and state.value >= SAFE else drop
    if not state.curve or (drop and state.value > max(drop.reading - FREEZE_REBOUND, FREEZING)):
        return drop
    return _freeze(state) or drop


def _is_shed(model: RoomModel) -> bool:
    follows = model.lead is not None and model.lead < SHED_LEAD
    return model.low <= SHED_LOW or (follows and median(model.usual) < HEATED_FROM)


def _freeze(state: _RoomState) -> TemperatureDrop | None:
    value = state.value
    if _is_shed(state.model) or value > state.model.low - FREEZE_BELOW_LOW + _EPSILON:
        return None
    if value <= FREEZING and (hour := state.last(60)) and max(hour) < SAFE:
        return replace(_drop(state, 60, None), reaches=state.now)
    if state.target is not None and SAFE <= state.target <= value + _THERMOSTAT_SWING:
        return None
    spans = [m for m in FREEZE_MINUTES if _steady_fall(state.last(m)) >= FREEZE_MIN_FALL]
    # A warm room is judged by its longest fall, so that an airing on a frosty day is no alarm.
    forecasts = (_forecast(state, m) for m in (spans if value <= FREEZE_NEAR else spans[:1]))
    return next(filter(None, forecasts), None)


def _forecast(state: _RoomState, minutes: int) -> TemperatureDrop | None:
    value, outdoor, values = state.value, state.outdoor, state.last(minutes)
    # A fall that has levelled off is not heading anywhere.
    if values[len(values) * 2 // 3] <= value:
        return None
    if value <= FREEZING:
        return replace(_drop(state, minutes, None), reaches=state.now)
    if outdoor is None:
        loss, hours = None, (value - FREEZING) / (values[0] - value) * minutes / 60
    elif outdoor < FREEZING:
        loss = log((values[0] - outdoor) / (value - outdoor)) * 60 / minutes
        hours = log((value - outdoor) / (FREEZING - outdoor)) / loss
    else:
        return None
    if hours > FREEZE_HOURS:
        return None
    return replace(_drop(state, minutes, loss), reaches=state.now + hours * HOUR)
