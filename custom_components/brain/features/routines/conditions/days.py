"""On some days of the week. The numbers are those of Core's calendar, from Monday as 0."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from ....base.days import WEEKDAY_NAMES, is_after_midnight
from ....base.message import Message
from ....base.wording import listed
from ....const import DAY
from ..past import Past
from ..routine import Term
from .condition import Condition

WEEKDAYS: Final = (0, 1, 2, 3, 4)
WEEKENDS: Final = (5, 6)
_FIRST_OF_1970: Final = 3
_PARTS: Final = {
    WEEKDAYS: "routine_on_weekdays",
    WEEKENDS: "routine_on_weekends",
    (1, 2, 3, 4, 5): "routine_on_weekday_nights",
    (6, 0): "routine_on_weekend_nights",
}
NAMES: Final = (
    "revision_mondays",
    "revision_tuesdays",
    "revision_wednesdays",
    "revision_thursdays",
    "revision_fridays",
    "revision_saturdays",
    "revision_sundays",
)


def on_days(weekdays: Iterable[int], minute: int = 0) -> Term:
    """Return the term for some days at a minute, which after midnight is on the next date."""
    return Term("days", numbers=tuple((day + is_after_midnight(minute)) % 7 for day in weekdays))


def _read(_: Term, past: Past, times: Sequence[float]) -> list[int]:
    return [int(ts // DAY + _FIRST_OF_1970) % 7 for ts in past.on_the_wall(times)]


def _fit(_: Term, __: Past, gains: Mapping[int, float]) -> tuple[int, ...]:
    return max((WEEKDAYS, WEEKENDS), key=lambda days: sum(gains.get(day, 0) for day in days))


def _words(term: Term, _: object) -> Message:
    if part := _PARTS.get(term.numbers):
        return Message(part)
    return Message.of("revision_on_days", days=listed([Message(NAMES[d]) for d in term.numbers]))


DAYS: Final = Condition(
    kind="days",
    cost=8,
    sources=lambda _: [Term("days")],
    read=_read,
    fit=_fit,
    holds=lambda term, weekday: weekday in term.numbers,
    config=lambda term: {"condition": "time", "weekday": [WEEKDAY_NAMES[d] for d in term.numbers]},
    words=_words,
)
