"""The automation that does a habit, in Core's plainest triggers and conditions."""

from collections.abc import Mapping
from typing import Any, Final

from ...model.clock import DAY_TURNS_AT, MINUTES_PER_DAY, Days, clock_text, is_after_midnight
from ...model.entity import EntityInfo
from ...model.habit import Effect, Habit, Shape
from ...model.states import NO_READING, domain_of, service_for

_MIDNIGHT: Final = MINUTES_PER_DAY - DAY_TURNS_AT
_OFF: Final = ("off", "standby")
_OPEN: Final = ("open", "opening")
_CLOSED: Final = ("closed", "closing")
# Where several of Core's states are one of the ledger's: those that the entity leaves.
_LEAVES: Final = {
    ("media_player", "on"): _OFF,
    ("cover", "open"): _CLOSED,
    ("cover", "closed"): _OPEN,
    ("valve", "open"): _CLOSED,
    ("valve", "closed"): _OPEN,
    ("person", "not_home"): ("home",),
}
# Or those that it enters.
_ENTERS: Final = {
    ("media_player", "off"): _OFF,
    ("lock", "locked"): ("locked", "locking"),
    ("lock", "unlocked"): ("unlocked", "unlocking"),
}


def body(habit: Habit, entities: Mapping[str, EntityInfo]) -> dict[str, Any]:
    """Return a habit's automation, without its id and its words."""
    conditions = _hours_conditions(habit) if habit.is_cued else _days_conditions(habit)
    if habit.at_home:
        conditions.append(_someone_home(entities))
    return {
        "triggers": [_trigger(habit)],
        "conditions": conditions,
        "actions": [action(effect) for effect in habit.effects],
        "mode": "single",
    }


def _trigger(habit: Habit) -> dict[str, Any]:
    if habit.shape is Shape.CLOCK:
        return {"trigger": "time", "at": _time(habit.minute)}
    if not habit.is_cued:
        # The sign of `sun.sunset`'s offset differs between releases of Core. This one's does not.
        offset = {"offset": _duration(habit.offset)} if habit.offset else {}
        return {"trigger": "sun", "event": habit.shape.value, **offset}
    held = {"for": _duration(habit.offset)} if habit.offset else {}
    cue = habit.trigger
    return {"trigger": "state", "entity_id": cue.entity_id, **_reaching(cue), **held}


def _reaching(cue: Effect) -> dict[str, Any]:
    """Match an entity's move into a state, but not its return from being unavailable."""
    kind = domain_of(cue.entity_id), cue.state
    if left := _LEAVES.get(kind):
        return {"from": list(left), "not_to": [*left, *NO_READING]}
    if entered := _ENTERS.get(kind):
        return {"not_from": [*entered, *NO_READING], "to": list(entered)}
    if cue.state in ("on", "off"):
        return {"from": "off" if cue.state == "on" else "on", "to": cue.state}
    return {"not_from": list(NO_READING), "to": cue.state}


def _days_conditions(habit: Habit) -> list[dict[str, Any]]:
    weekdays = habit.days.names(after_midnight=is_after_midnight(habit.minute))
    return [] if habit.days is Days.DAILY else [{"condition": "time", "weekday": weekdays}]


def _hours_conditions(habit: Habit) -> list[dict[str, Any]]:
    start, end = habit.hours
    if habit.days is Days.DAILY:
        return [] if end - start >= MINUTES_PER_DAY else [_between(start, end)]
    # Core's weekday turns at midnight, so the hours after it belong to the next one.
    parts = [
        _between(low, high) | {"weekday": habit.days.names(after_midnight=low >= _MIDNIGHT)}
        for low, high in ((start, min(end, _MIDNIGHT)), (max(start, _MIDNIGHT), end))
        if low < high
    ]
    return parts if len(parts) == 1 else [{"condition": "or", "conditions": parts}]


def _between(start: int, end: int) -> dict[str, Any]:
    return {"condition": "time", "after": _time(start), "before": _time(end)}


def _someone_home(entities: Mapping[str, EntityInfo]) -> dict[str, Any]:
    if people := sorted(name for name in entities if domain_of(name) == "person"):
        return {"condition": "state", "entity_id": people, "match": "any", "state": "home"}
    return {"condition": "numeric_state", "entity_id": "zone.home", "above": 0}


def action(effect: Effect) -> dict[str, Any]:
    """Return the call that puts an entity into a state."""
    return {
        "action": service_for(domain_of(effect.entity_id), effect.state),
        "target": {"entity_id": effect.entity_id},
        **({"data": {"brightness": effect.brightness}} if effect.brightness else {}),
    }


def _time(minute: int) -> str:
    return f"{clock_text(minute)}:00"


def _duration(seconds: int) -> str:
    minutes, rest = divmod(abs(seconds), 60)
    return f"{'-' if seconds < 0 else ''}{minutes // 60:02}:{minutes % 60:02}:{rest:02}"
