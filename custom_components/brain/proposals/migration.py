"""Brings the cards and answers of version 1 up to date, as plain JSON.

Each had a field for every producer's payload, and a habit where there is now a routine.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

from ..base.days import MINUTES_PER_DAY, Days, is_after_midnight
from ..base.states import OPPOSITE, domain_of
from ..base.store.migration import Data
from .key import Key

type _Row = Mapping[str, Any]

# A revision's habit is a bare list, in this order.
_FIELDS: Final = (
    *("entity_id", "state", "days", "minute", "reach", "first_day"),
    *("shape", "offset", "cue", "at_home", "brightness", "companions"),
)
_TIMED: Final = ("clock", "sunset", "sunrise")
# The trigger for a change of state, by the domain of what changes.
_FOLLOWING: Final = {"binary_sensor": "binary_sensor", "media_player": "player", "person": "person"}


def from_version_1(data: Data) -> Data:
    """Migrate the store."""
    return data | {rows: list(map(_migrated, data[rows])) for rows in ("open", "answers")}


def journalled(row: _Row) -> _Row:
    """Return the card of a journal's entry, which keeps the form that it was written in."""
    return _migrated(row) if "habit" in row else row


def _migrated(stored: _Row) -> Data:
    row = {**stored, "kind": stored["producer"]}
    config = next(iter(row["configs"]), None) if "configs" in row else row["written"]
    old = row.get("replaces") or {}
    if habit := row["habit"]:
        routine, manner = _routine(habit, config), row.get("manner")
        timings = {habit["state"]: manner} if manner else {}
        row["payload"] = {"routine": routine, "hand_timings": timings}
        row["key"] = list(_key(Key(*row["key"]), routine["steps"][0]["trigger"]))
    elif change := row.get("revision") or old.get("revision"):
        habit = dict(zip(_FIELDS, change["habit"], strict=True))
        routine = _routine(habit, config, change["skipped"])
        row["kind"], row["payload"] = "revision", {**change, "routine": routine}
        row["replaces"] = {**old, "removes": change["remedy"] == "remove"}
    elif rule := row.get("rule"):
        row["payload"] = row["replaces"] = rule
    else:
        row["payload"] = row["playbook"] or row.get("design") or row.get("asked")
    return row


def _term(kind: str, entity_ids: Sequence[str] = (), state: str = "", *numbers: int) -> Data:
    return {"kind": kind, "entity_ids": list(entity_ids), "state": state, "numbers": list(numbers)}


def _key(key: Key, trigger: _Row) -> Key:
    if trigger["kind"] in ("clock", "sun"):
        return key
    if key.is_all_day:
        # A change of time zone may have moved it.
        key = key._replace(minute=key.reach, former=None)
    return key._replace(cue=" ".join((trigger["kind"], *trigger["entity_ids"], trigger["state"])))


def _routine(habit: _Row, config: _Row | None, skipped: Sequence[int] = ()) -> Data:
    effects = [[habit["entity_id"], habit["state"], habit["brightness"]], *habit["companions"]]
    conditions = [*_when(habit, skipped)]
    if habit["at_home"]:
        conditions.append(_term("someone_home", _people(config)))
    step = {"trigger": _trigger(habit), "conditions": conditions, "effects": effects}
    return {"steps": [step], "first_day": habit["first_day"]}


def _trigger(habit: _Row) -> Data:
    shape, offset = habit["shape"], habit["offset"]
    if shape == "clock":
        return _term("clock", (), "", habit["minute"])
    if shape in _TIMED:
        return _term("sun", (), shape, offset)
    entity_id, state, *_ = habit["cue"] or (habit["entity_id"], OPPOSITE[habit["state"]])
    kind = {"interval": "since_on", "after": _FOLLOWING.get(domain_of(entity_id), "other_lamp")}
    return _term(kind[shape], [entity_id], state, *([offset] if offset else []))


def _when(habit: _Row, skipped: Sequence[int]) -> Iterator[Data]:
    """Yield the hours and the days. A habit's days turned at 04:00, and a term's at midnight."""
    start = habit["minute"]
    if habit["shape"] not in _TIMED:
        start, length = (start - habit["reach"]) % MINUTES_PER_DAY, 2 * habit["reach"]
        if length < MINUTES_PER_DAY:
            yield _term("hours", (), "", start, start + length)
    days = [day for day in range(7) if Days(habit["days"]).holds(day + 1) and day not in skipped]
    if len(days) < 7:
        yield _term("days", (), "", *((day + is_after_midnight(start)) % 7 for day in days))


def _people(config: _Row | None) -> tuple[str, ...]:
    """Return whom a config's last condition asks about. With nobody, it asks about the zone."""
    asked = config["conditions"][-1] if config else {}
    return tuple(asked["entity_id"]) if asked.get("condition") == "state" else ()
