"""From sunset to sunrise, and for some minutes more at both ends, which is the one number."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, Final

from ....base.message import Message
from ....const import DAY, MINUTE
from ..past import SUNRISE, SUNSET, Past
from ..routine import Term
from ..subject import Subject
from ..words import duration, length
from .condition import UNREAD, Condition, best_ceiling

# Below zero, it waits for the night. Indoors it is often dark well before sunset.
_MARGINS: Final = (-60, -30, 0, 30, 60, 90)
_EPOCH: Final = date(1970, 1, 1).toordinal()


def _sources(subject: Subject) -> Iterator[Term]:
    if subject.state in ("on", "closed") and subject.past.sun:
        yield Term("dark_by_sun")


def _read(_: Term, past: Past, times: Sequence[float]) -> list[int]:
    rises, sets = past.sun.get(SUNRISE, {}), past.sun.get(SUNSET, {})
    # As Core does, it asks about the sun of the calendar's date.
    days = (_EPOCH + int(ts // DAY) for ts in past.on_the_wall(times))
    return [
        bisect_left(_MARGINS, min(ts - rises[day], sets[day] - ts) / MINUTE)
        if day in rises and day in sets
        else UNREAD
        for ts, day in zip(times, days, strict=True)
    ]


def _config(term: Term) -> dict[str, Any]:
    seconds = term.numbers[0] * MINUTE
    offsets = {"after_offset": duration(-seconds), "before_offset": duration(seconds)}
    return {"condition": "sun", "after": SUNSET, "before": SUNRISE, **(offsets if seconds else {})}


def _words(term: Term, _: object) -> Message:
    if not (minutes := term.numbers[0]):
        return Message("routine_if_night")
    key = "routine_if_dusk" if minutes > 0 else "routine_if_deep_night"
    return Message.of(key, span=length(abs(minutes) * MINUTE))


DARK_BY_SUN: Final = Condition(
    kind="dark_by_sun",
    topic="dark",
    cost=3,
    freedom=0.6,
    sources=_sources,
    read=_read,
    fit=lambda _, __, gains: best_ceiling(gains, _MARGINS),
    holds=lambda term, level: UNREAD < level <= _MARGINS.index(term.numbers[0]),
    config=_config,
    words=_words,
)
