"""Brings the cards and answers of version 1, each of which held a habit, up to date."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

from ..base import codec
from ..base.days import MINUTES_PER_DAY, Days, is_after_midnight
from ..base.states import OPPOSITE, domain_of
from ..base.store.migration import Data
from ..features.routines.routine import Effect, Routine, Step, Term
from .proposal import Key, Proposal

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


def journalled(stored: _Row) -> Proposal:
    """Return the card of a journal's entry, which keeps the form that it was written in."""
    return Proposal.decode(_migrated(stored) if "habit" in stored else stored)


def _migrated(stored: _Row) -> Data:
    """Return a card or an answer with a routine in the place of each habit."""
    row = dict(stored)
    config = next(iter(row["configs"]), None) if "configs" in row else row["written"]
    row["routine"] = None
    if habit := row.pop("habit"):
        routine = _routine(habit, config)
        row["routine"] = codec.encode(routine)
        row["key"] = list(_key(Key(*row["key"]), routine.steps[0].trigger))
    if old := row.get("replaces"):
        row["replaces"] = {**old, "revision": _revision(old["revision"], config)}
    if "outcome" in row:
        manner = row.pop("manner")
        row["hand_timings"] = {habit["state"]: manner} if habit and manner else {}
        row["revision"] = _revision(row["revision"], config)
    return row


def _revision(change: _Row | None, config: _Row | None) -> Data | None:
    if change is None:
        return None
    routine = _routine(dict(zip(_FIELDS, change["habit"], strict=True)), config, change["skipped"])
    return {
        "remedy": change["remedy"],
        "routine": codec.encode(routine),
        "renames": change["renames"],
    }


def _key(key: Key, trigger: Term) -> Key:
    if trigger.kind in ("clock", "sun"):
        return key
    if key.is_all_day:
        # A change of time zone may have moved it.
        key = key._replace(minute=key.reach, former=None)
    return key._replace(cue=" ".join((trigger.kind, *trigger.entity_ids, trigger.state)))


def _routine(habit: _Row, config: _Row | None, skipped: Sequence[int] = ()) -> Routine:
    first = Effect(habit["entity_id"], habit["state"], habit["brightness"])
    effects = (first, *(Effect(*effect) for effect in habit["companions"]))
    conditions = [*_when(habit, skipped)]
    if habit["at_home"]:
        conditions.append(Term("someone_home", _people(config)))
    return Routine((Step(_trigger(habit), tuple(conditions), effects),), habit["first_day"])


def _trigger(habit: _Row) -> Term:
    shape, offset = habit["shape"], habit["offset"]
    if shape == "clock":
        return Term("clock", numbers=(habit["minute"],))
    if shape in _TIMED:
        return Term("sun", state=shape, numbers=(offset,))
    entity_id, state, *_ = habit["cue"] or (habit["entity_id"], OPPOSITE[habit["state"]])
    kind = {"interval": "since_on", "after": _FOLLOWING.get(domain_of(entity_id), "other_lamp")}
    return Term(kind[shape], (entity_id,), state, (offset,) if offset else ())


def _when(habit: _Row, skipped: Sequence[int]) -> Iterator[Term]:
    """Yield the hours and the days. A habit's days turned at 04:00, and a term's at midnight."""
    start = habit["minute"]
    if habit["shape"] not in _TIMED:
        start, length = (start - habit["reach"]) % MINUTES_PER_DAY, 2 * habit["reach"]
        if length < MINUTES_PER_DAY:
            yield Term("hours", numbers=(start, start + length))
    days = [day for day in range(7) if Days(habit["days"]).holds(day + 1) and day not in skipped]
    if len(days) < 7:
        yield Term("days", numbers=tuple((day + is_after_midnight(start)) % 7 for day in days))


def _people(config: _Row | None) -> tuple[str, ...]:
    """Return whom a config's last condition asks about. With nobody, it asks about the zone."""
    asked = config["conditions"][-1] if config else {}
    return tuple(asked["entity_id"]) if asked.get("condition") == "state" else ()
