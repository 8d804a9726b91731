"""A time of day. The one number is the minutes since the day turned."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Final

from ....base.days import DAY_TURNS_AT, MINUTES_PER_DAY, clock_text
from ....base.message import Message
from ....base.span import Span
from ....const import DAY, MINUTE
from ..floors import MIN_WANTED_WHEN_TIMED
from ..past import Past
from ..routine import Step, Term
from ..subject import Subject
from . import times
from .trigger import Adjustment, Parts, Trigger

_EPOCH: Final = date(1970, 1, 1).toordinal()


def _steps(subject: Subject, span: Span) -> Iterator[Step]:
    points: list[times.Point] = []
    for ts in subject.past.on_the_wall(subject.presses_in(span)):
        day, second = divmod(ts - DAY_TURNS_AT * MINUTE, DAY)
        points.append((second / MINUTE, _EPOCH + int(day)))
        # Just before the day turns, a press also belongs to a time just after.
        if second / MINUTE > MINUTES_PER_DAY - times.REACH:
            points.append((second / MINUTE - MINUTES_PER_DAY, _EPOCH + int(day) + 1))
    return times.steps(subject, span, points, _term_at)


def _term_at(minute: int) -> tuple[Term, int]:
    return Term("clock", numbers=(minute % MINUTES_PER_DAY,)), max(0, minute)


def _firings(term: Term, past: Past) -> list[float]:
    """As in Core, a time that the clocks skip does not fire, and one shown twice fires twice."""
    since_midnight, moments = timedelta(minutes=term.numbers[0] + DAY_TURNS_AT), []
    for day in past.days:
        wall = datetime.combine(date.fromordinal(day), time(), past.zone) + since_midnight
        first, second = wall.timestamp(), wall.replace(fold=1).timestamp()
        moments += sorted({first, second}) if first <= second else []
    return moments


CLOCK: Final = Trigger(
    kind="clock",
    steps=_steps,
    firings=_firings,
    config=lambda term: Parts({"trigger": "time", "at": f"{clock_text(term.numbers[0])}:00"}),
    words=lambda term, _: Message.of("card_at_time", time=clock_text(term.numbers[0])),
    doubt=times.doubt,
    shape=lambda _: "clock",
    floor=MIN_WANTED_WHEN_TIMED,
    minute=lambda term, _: term.numbers[0],
    adjustment=Adjustment(0, MINUTES_PER_DAY - 1, unit=MINUTE, aim=times.best_minute),
)
