"""Finds the routines of one target: the best first, then the best for the presses that are left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from ...const import DAY
from ...model.message import Message
from ...model.routine import Routine, Step
from ...model.span import Span
from . import odds
from .firings import graded, seen_firings
from .fitting import Fitter, gain, holds_up, split
from .floors import (
    LAST_SEEN_DAYS,
    LOOK_BACK_DAYS,
    MIN_DAYS,
    MIN_ODDS,
    MIN_ODDS_WHEN_TIMED,
    MIN_SHARE,
)
from .grading import SAVING, Graded, Score
from .subject import Subject
from .triggers import TRIGGERS
from .triggers.trigger import Case

MAX_ROUTINES: Final = 3
# A search that has had so many of its best steps refused has found nothing.
_MOST_TRIED: Final = 6
_NEAR_MISS_PRESSES: Final = 2


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Found:
    """A routine that clears the floors."""

    routine: Routine
    # What it would have added to the routines before it, over the days that it was found on.
    score: Score
    # The share of its later changes that should be wanted.
    odds: float
    # The presses that it would have saved, by the state that they were to.
    saved: dict[str, list[float]]
    days: float
    # For an on with an off: those of the two that would stand alone.
    halves: tuple[Found, ...] = ()

    @property
    def strength(self) -> float:
        """Return the presses a day that it should save, less those that it should cost."""
        return (self.score.saved + self.score.unwanted) * (2 * self.odds - 1) / self.days


class Missed(NamedTuple):
    """The step that came nearest for an entity and a state, and why it is not offered."""

    step: Step
    reason: Message
    saved: int


class Learnt(NamedTuple):
    """What one target's past holds."""

    found: tuple[Found, ...] = ()
    missed: tuple[Missed, ...] = ()


class _Proved(NamedTuple):
    steps: tuple[Step, ...]
    span: Span
    added: list[Graded]
    score: Score
    # How many to expect, for as many saved presses again.
    mistakes: float = 0
    halves: tuple[_Proved, ...] = ()


class Learner:
    """Searches one target, whose subjects are its two states."""

    def __init__(self, subjects: Sequence[Subject], standing: Sequence[Step], rivals: int) -> None:
        """`standing` are the steps that switch it already, or are on trial."""
        self._subjects, self._standing, self._rivals = subjects, list(standing), rivals
        self._first, self._past = subjects[0], subjects[0].past
        self._missed: dict[str, Missed] = {}
        self._bases: dict[Span, list[Graded]] = {}

    def learn(self, most: int = MAX_ROUTINES) -> Learnt:
        """Return the routines, best first, or else what came nearest."""
        found: list[Found] = []
        fitters = {subject: Fitter(subject) for subject in self._subjects}
        while fitters and len(found) < most:
            whole = Span(self._past.start_of(self._past.days.start), self._past.now)
            taken = {one.press for one in self._base(whole) if one.press}
            for fitter in fitters.values():
                fitter.without(taken)
            best = {s: proved for s in fitters if (proved := self._best(s, fitters[s]))}
            for proved in self._paired(best):
                found.append(self._found(proved))
                self._standing += proved.steps
            fitters, self._bases = {subject: fitters[subject] for subject in best}, {}
        done = {effect.state for step in self._standing for effect in step.effects}
        return Learnt(tuple(found), tuple(m for s, m in self._missed.items() if s not in done))

    def _spans(self) -> list[Span]:
        past = self._past
        firsts = {max(past.days.start, past.today - back) for back in LOOK_BACK_DAYS}
        return [Span(past.start_of(first), past.now) for first in sorted(firsts)]

    def _best(self, subject: Subject, fitter: Fitter) -> _Proved | None:
        spans = self._spans()
        for span in spans:
            if len(subject.presses_in(span)) < MIN_DAYS:
                break
            for _, (step, later) in zip(range(_MOST_TRIED), fitter.ranked(span), strict=False):
                proved = self._with_odds(self._proved((step,), span), subject, later)
                if (reason := self._doubt(step, subject, proved)) is None:
                    return proved
                self._miss(subject, Missed(step, reason, proved.score.saved))
        if subject.state not in self._missed and not self._standing:
            self._nearest(subject, fitter, spans[0])
        return None

    def _nearest(self, subject: Subject, fitter: Fitter, span: Span) -> None:
        """Note the time of day that came nearest, for a subject on which nothing held up."""
        fits = (fitter.fit(step, span) for step in TRIGGERS["clock"].steps(subject, span))
        best = max(filter(None, fits), key=lambda fit: (fit.score.saved, fit.worth), default=None)
        if best and best.score.saved >= _NEAR_MISS_PRESSES:
            proved = self._proved((best.step,), span)
            reason = self._doubt(best.step, subject, proved) or Message("miss_later_days")
            self._miss(subject, Missed(best.step, reason, proved.score.saved))

    def _miss(self, subject: Subject, missed: Missed) -> None:
        self._missed.setdefault(subject.state, missed)

    def _base(self, span: Span) -> list[Graded]:
        if span not in self._bases:
            self._bases[span] = self._graded(self._standing, span)
        return self._bases[span]

    def _graded(self, steps: Sequence[Step], span: Span) -> list[Graded]:
        first = self._first
        return graded(steps, first.entity_id, first.grader, self._past, span)

    def _proved(self, steps: tuple[Step, ...], span: Span) -> _Proved:
        """Measure what some steps would have added to those that stand."""
        base, both = self._base(span), self._graded([*self._standing, *steps], span)
        taken = {one.press for one in base}
        added = [one for one in both if one.result in SAVING and one.press not in taken]
        return _Proved(steps, span, added, Score.of(both).plus(Score.of(base), -1))

    def _with_odds(self, proved: _Proved, subject: Subject, later: Score) -> _Proved:
        presses = len(subject.presses_in(proved.span))
        return proved._replace(
            mistakes=odds.mistakes(proved.steps[-1], proved.score, later, presses)
        )

    def _doubt(self, step: Step, subject: Subject, proved: _Proved) -> Message | None:
        """Return why a step is not offered, or None if it is."""
        past, span, score = self._past, proved.span, proved.score
        saved = [one.press for one in proved.added if one.press and one.state == subject.state]
        times = seen_firings(step, subject.entity_id, past, span)
        if saved and past.now - saved[-1] > LAST_SEEN_DAYS * DAY:
            return Message.of("miss_lapsed", lapse=LAST_SEEN_DAYS)
        if subject.is_ruled:
            return Message("miss_machine")
        trigger = TRIGGERS[step.trigger.kind]
        if reason := trigger.doubt(Case(step, subject, span, times, saved, score, self._rivals)):
            return reason
        clear = score.saved - score.hasty
        if clear < MIN_DAYS - 1 or (
            trigger.minute is None and clear < MIN_SHARE * len(subject.presses_in(span))
        ):
            return Message.of("miss_few", count=score.saved)
        floor = MIN_ODDS_WHEN_TIMED if trigger.minute else MIN_ODDS
        if gain(score, step) < 0 or odds.wanted(score.saved, proved.mistakes) < floor:
            return Message.of("miss_unwanted", saved=score.saved, count=score.unwanted)
        return None

    def _paired(self, best: dict[Subject, _Proved]) -> list[_Proved]:
        """Put an on and an off on one card, where one says "come in" and the other "gone"."""
        on = next((proved for subject, proved in best.items() if subject.begins), None)
        ending = next((subject for subject in self._subjects if not subject.begins), None)
        if not (on and ending and TRIGGERS[on.steps[0].trigger.kind].comes_in):
            return list(best.values())
        off = best.get(ending)
        span = max(on.span, off.span) if off else on.span
        leaving = [s for t in TRIGGERS.values() if t.has_gone for s in t.steps(ending, span)]
        if off and TRIGGERS[off.steps[0].trigger.kind].has_gone:
            # With the lamp coming on again by itself, another wait may serve better.
            alike = (s for s in leaving if s.trigger.entity_ids == off.steps[0].trigger.entity_ids)
            leaving += [replace(step, conditions=off.steps[0].conditions) for step in alike]
        elif off:
            return list(best.values())
        cut = split(ending, span) or span.start
        pairs = [self._proved((*on.steps, step), span) for step in set(leaving)]
        alone = self._proved(on.steps, span)
        for pair in sorted(pairs, key=_worth)[-1:]:
            step = pair.steps[1]
            added = pair._replace(score=pair.score.plus(alone.score, -1))
            later = self._later(pair, alone, Span(cut, span.end))
            added = self._with_odds(added, ending, later)
            if holds_up(later, step) and self._doubt(step, ending, added) is None:
                return [
                    pair._replace(
                        mistakes=added.mistakes + on.mistakes * alone.score.saved / on.score.saved,
                        halves=tuple(best.values()),
                    )
                ]
        return list(best.values())

    def _later(self, pair: _Proved, alone: _Proved, span: Span) -> Score:
        both, one = (self._proved(proved.steps, span).score for proved in (pair, alone))
        return both.plus(one, -1)

    def _found(self, proved: _Proved) -> Found:
        past, saved = self._past, dict[str, list[float]]()
        for one in proved.added:
            saved.setdefault(one.state, []).append(one.press or one.ts)
        watched = (
            seen[0].start
            for step in proved.steps
            for term in (step.trigger, *step.conditions)
            for seen in map(past.seen, term.entity_ids)
            if seen
        )
        start = max([proved.span.start, *watched])
        return Found(
            routine=Routine(proved.steps, past.day_of(start)),
            score=proved.score,
            odds=odds.wanted(proved.score.saved, proved.mistakes),
            saved=saved,
            days=max(1, (past.now - start) / DAY),
            halves=tuple(map(self._found, proved.halves)),
        )


def _worth(pair: _Proved) -> tuple[float, tuple[int, ...]]:
    off = pair.steps[1]
    return gain(pair.score, off) - 4 * len(off.conditions), off.trigger.numbers
