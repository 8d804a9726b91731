"""Between two whole hours. The numbers are minutes since the day turned."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from ....base.days import DAY_TURNS_AT, MINUTES_PER_DAY, clock_text
from ....base.message import Message
from ....const import HOUR
from ..past import Past
from ..routine import Term
from .condition import Condition

_HOURS: Final = 24
# Anything shorter is a clock time, and anything longer is all day.
_SHORTEST: Final = 2
_LONGEST: Final = 21


def _read(_: Term, past: Past, times: Sequence[float]) -> list[int]:
    turn = DAY_TURNS_AT * 60
    return [int((ts - turn) // HOUR) % _HOURS for ts in past.on_the_wall(times)]


def _fit(_: Term, __: Past, gains: Mapping[int, float]) -> tuple[int, int] | None:
    best, start, hours = 0.0, 0, 0
    for first in (hour for hour, gain in gains.items() if gain > 0):
        total = 0.0
        for count in range(1, _LONGEST + 1):
            total += gains.get((first + count - 1) % _HOURS, 0)
            if total > best or (total == best and count < hours):
                best, start, hours = total, first, count
    if not hours:
        return None
    # An hour to spare where nothing speaks against it, or the next press would fall just outside.
    if gains.get((start - 1) % _HOURS, 0) >= 0:
        start, hours = (start - 1) % _HOURS, hours + 1
    if gains.get((start + hours) % _HOURS, 0) >= 0:
        hours += 1
    return (start * 60, (start + hours) * 60) if hours >= _SHORTEST else None


def _holds(term: Term, hour: int) -> bool:
    start, end = term.numbers
    return (hour * 60 - start) % MINUTES_PER_DAY < end - start


def _config(term: Term) -> dict[str, Any]:
    after, before = (f"{clock_text(minute)}:00" for minute in term.numbers)
    return {"condition": "time", "after": after, "before": before}


HOURS: Final = Condition(
    kind="hours",
    cost=5,
    sources=lambda _: [Term("hours")],
    read=_read,
    fit=_fit,
    holds=_holds,
    config=_config,
    words=lambda term, _: Message.of(
        "routine_if_hours", start=clock_text(term.numbers[0]), end=clock_text(term.numbers[1])
    ),
)
