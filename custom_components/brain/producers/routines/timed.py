"""Finds the habits that keep to the clock or the sun, and says what to expect of each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Final, NamedTuple

from ...const import DAY
from ...measures.calendar import Calendar
from ...measures.frames import Frame
from ...measures.habits import Fit, Series, Shortfall, placed
from ...measures.odds import odds
from ...measures.shapes import Shapes
from ...model.change import Press
from ...model.clock import Days, clock_text
from ...model.habit import Effect, Habit, Shape
from ...model.message import Message, Param
from ...model.surroundings import Surroundings
from ...model.trial import AGREEMENT_MINUTES, Verdict
from ...scoring import verdict
from . import cards
from .found import Found, Occasion

DEEDS: Final = {
    "on": "routine_did_on",
    "off": "routine_did_off",
    "open": "routine_did_open",
    "closed": "routine_did_closed",
}
DAYS: Final = {
    Days.WEEKDAYS: "routine_days_weekdays",
    Days.WEEKENDS: "routine_days_weekends",
    Days.DAILY: "routine_days_daily",
}


class Timed(NamedTuple):
    """One entity and state's habits, and a way to find what came nearest if it has none."""

    found: list[Found]
    miss: Callable[[], Fit | None]


def find(
    effect: Effect, name: str, presses: Sequence[Press], frames: Sequence[Frame], rivals: int
) -> Timed:
    """Look for timed habits among an entity's presses, which are those to any state."""
    shapes = Shapes([press.ts for press in presses if press.state == effect.state], frames, rivals)
    fits, found, doubted = shapes.habits(), [], []
    for fit in fits:
        habit, agrees = habit_of(effect, fit), cache(partial(_agrees, effect, presses, fit))
        around = shapes.series[fit.frame].around(fit.minute, fit.reach + AGREEMENT_MINUTES * 2)
        offsets = {day: around.get(day, ()) for day in fit.counted}
        estimate = odds(offsets, fit.reach, agrees, shapes.strays(fit, fits))
        if not estimate.holds:
            doubted.append(replace(fit, shortfall=Shortfall.ODDS))
            continue
        occasions = (Occasion(fit.frame.moment(d, fit.minute), agrees(d, 0)) for d in fit.counted)
        found.append(
            Found(
                habit=habit,
                occasions=tuple(occasions),
                expected_agreement=estimate.expected,
                chance=fit.chance,
                evidence=_evidence(Message.of(DEEDS[effect.state], name=name), habit, fit),
            )
        )
    return Timed(
        found, lambda: None if found else next(iter(doubted), None) or shapes.nearest_miss()
    )


def habit_of(effect: Effect, fit: Fit) -> Habit:
    """Return the habit that a fit describes."""
    return Habit(
        effect.entity_id,
        effect.state,
        fit.days,
        fit.minute,
        fit.reach,
        fit.first_day,
        shape=fit.frame.shape,
        offset=fit.frame.offset(fit.minute),
        at_home=fit.frame.at_home,
    )


def restate(
    evidence: Message,
    habit: Habit,
    presses: Sequence[Press],
    calendar: Calendar,
    surroundings: Surroundings | None = None,
) -> Message:
    """Measure a card's evidence again, at the time that the card already has."""
    frame = Frame(calendar, surroundings or Surroundings(), habit.shape, at_home=habit.at_home)
    if habit.is_cued or "did" not in evidence.params:
        return evidence
    times = [press.ts for press in presses if press.state == habit.state]
    fit = Series(placed(times, calendar.zone), frame).measure(habit)
    # With no day to count, the sun or presence could not be read, and the old figures stand.
    return _evidence(evidence.params["did"], habit, fit) if fit.eligible else evidence


def _agrees(effect: Effect, presses: Sequence[Press], fit: Fit, day: int, later: float) -> bool:
    """Grade a firing as a trial would."""
    firing = fit.frame.moment(day, fit.minute + later)
    return verdict(firing, presses, effect.state, firing + DAY) is Verdict.AGREED


def _evidence(did: Param, habit: Habit, fit: Fit) -> Message:
    days = Message(DAYS[fit.days])
    figures: dict[str, Param] = {
        "did": did,
        "hits": fit.hits,
        "eligible": fit.eligible,
        "days": Message.of("routine_days_at_home", days=days) if habit.at_home else days,
        "count": max(1, round(fit.spread)),
    }
    if habit.shape is Shape.CLOCK:
        return Message.of("routine_evidence", time=clock_text(fit.minute), **figures)
    return Message.of("routine_evidence_sun", moment=cards.moment(habit, {}), **figures)
