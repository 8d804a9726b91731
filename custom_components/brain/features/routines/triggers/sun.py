"""Sunrise or sunset, which is the state. The one number is the seconds after it."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from ....base.days import day_and_minute
from ....base.message import Message
from ....base.span import Span
from ....const import HOUR, MINUTE
from ..floors import MIN_WANTED_WHEN_TIMED
from ..past import SUNRISE, SUNSET, Past
from ..routine import Step, Term
from ..subject import Subject, within
from ..words import duration, length
from . import times
from .trigger import Adjustment, Parts, Trigger

# Minutes either side of the event in which the light can be the reason.
REACH: Final = 120
# Before the event, at it, and after it.
_WORDS: Final = {
    SUNSET: ("card_before_sunset", "card_at_sunset", "card_after_sunset"),
    SUNRISE: ("card_before_sunrise", "card_at_sunrise", "card_after_sunrise"),
}


def _steps(subject: Subject, span: Span) -> Iterator[Step]:
    presses, far = subject.presses_in(span), (REACH + times.REACH) * MINUTE
    for event, moments in subject.past.sun.items():
        points = [
            ((ts - at) / MINUTE, day)
            for day, at in moments.items()
            for ts in within(presses, Span(at - far, at + far))
        ]
        yield from times.steps(subject, span, points, partial(_term_at, event, subject.past))


def _term_at(event: str, past: Past, minutes: int) -> tuple[Term, int] | None:
    term = Term("sun", state=event, numbers=(minutes * MINUTE,))
    minute = _minute(term, past)
    if minute is None or abs(minutes) > REACH:
        return None
    # A sunrise before 04:00 is still its own date's, while a late sunset's days are the next.
    return term, 0 if event == SUNRISE else minute


def _firings(term: Term, past: Past) -> list[float]:
    return sorted(ts + term.numbers[0] for ts in past.sun.get(term.state, {}).values())


def _minute(term: Term, past: Past) -> int | None:
    moments = past.sun.get(term.state, {})
    if (day := max((day for day in moments if day <= past.today), default=None)) is None:
        return None
    return round(day_and_minute(moments[day] + term.numbers[0], past.zone)[1])


def _config(term: Term) -> Parts:
    # The sign of `sun.sunset`'s offset differs between releases of Core. This one's does not.
    offset = {"offset": duration(term.numbers[0])} if term.numbers[0] else {}
    return Parts({"trigger": "sun", "event": term.state, **offset})


def _words(term: Term, _: object) -> Message:
    (offset,) = term.numbers
    return Message.of(_WORDS[term.state][(offset >= 0) + (offset > 0)], span=length(abs(offset)))


SUN: Final = Trigger(
    kind="sun",
    steps=_steps,
    firings=_firings,
    config=_config,
    words=_words,
    doubt=partial(times.doubt, share=0.2),
    shape=lambda term: term.state,
    # Near a solstice, or after a few days, the sun is a clock, and the clock stands.
    cost=lambda _: 1.5,
    floor=MIN_WANTED_WHEN_TIMED,
    minute=_minute,
    # Over fewer days it may fit by luck, and be wrong all through the next season.
    sure_after=14,
    adjustment=Adjustment(-6 * HOUR, 6 * HOUR, aim=times.best_minute),
)
