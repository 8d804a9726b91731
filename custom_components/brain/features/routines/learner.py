"""Finds the routines of one target: the best first, then the best for the presses that are left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Final, NamedTuple

from ...base.message import Message
from ...base.span import Span
from ...const import DAY
from .conditions import CONDITIONS
from .fitting import Fitter, gain, holds_up, split
from .floors import LOOK_BACK_DAYS, MIN_DAYS, MIN_ODDS
from .grading import Score
from .proof import Proof, Prover
from .routine import Routine, Step
from .subject import Subject
from .triggers import TRIGGERS, is_timed

MAX_ROUTINES: Final = 3
# A search that has had so many of its best steps refused has found nothing.
_MOST_TRIED: Final = 6
_NEAR_MISS_PRESSES: Final = 2
_MACHINES: Final = ("miss_machine", "miss_timer")
# With less than this share of the presses left, they are the odd ones out and no second habit.
_LEFT_OVER: Final = 0.2
_LONG_AGO: Final = 14 * DAY


@dataclass(frozen=True, kw_only=True, eq=False)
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


class Learner:
    """Searches one target, whose subjects are its two states."""

    def __init__(self, subjects: Sequence[Subject], standing: Sequence[Step], tries: int) -> None:
        """`standing` are the steps that switch it already, or are on trial."""
        self._subjects = subjects
        self._past = past = subjects[0].past
        firsts = {max(past.days.start, past.today - back) for back in LOOK_BACK_DAYS}
        self._spans = [Span(past.start_of(first), past.now) for first in sorted(firsts)]
        self._prover = Prover(subjects[0], standing, tries)
        self._missed: dict[str, Missed] = {}
        # The best way in that is too often wrong to stand alone.
        self._weak: Proof | None = None
        self._machines: list[tuple[Message, set[float | None]]] = []

    def learn(self, most: int = MAX_ROUTINES) -> Learnt:
        """Return the routines, best first, or else what came nearest."""
        found: list[Found] = []
        fitters = {subject: Fitter(subject) for subject in self._subjects}
        while fitters and len(found) < most:
            taken, self._weak = self._prover.taken(self._spans[0]), None
            for fitter in fitters.values():
                fitter.without(taken)
            left = [s for s in fitters if _has_presses_left(s, taken)]
            best = {s: proof for s in left if (proof := self._best(s, fitters[s]))}
            best = self._compatible(best) if best else best
            halves = tuple(map(self._found, best.values()))
            pair = self._pair(best)
            fresh = [replace(self._found(pair), halves=halves)] if pair else halves
            found += fresh
            self._prover = self._prover.after(s for one in fresh for s in one.routine.steps)
            fitters = {subject: fitters[subject] for subject in best}
        missed = (own for state, own in self._missed.items() if not self._prover.sets(state))
        return Learnt(tuple(found), tuple(missed))

    def _best(self, subject: Subject, fitter: Fitter) -> Proof | None:
        passed: list[Proof] = []
        lately = self._spans[-1]
        for proof in self._tried(subject, fitter):
            if any(proof.span == own.span for own in passed):
                continue
            if reason := self._refusal(subject, proof):
                missed = Missed(proof.steps[0], reason, proof.score.saved)
                self._missed.setdefault(subject.state, missed)
                continue
            passed.append(proof)
            # A time that has since moved does better on a shorter past.
            still_fits = 3 * _saved_in(proof, lately) >= 2 * len(subject.presses_in(lately))
            if still_fits or not is_timed(proof.steps[0]):
                break
        if not (passed or subject.state in self._missed or self._prover.sets(subject.state)):
            self._note_nearest(subject, fitter)
        return max(passed, key=lambda proof: _saved_in(proof, lately) // 3, default=None)

    def _refusal(self, subject: Subject, proof: Proof) -> Message | None:
        saved = {one.press for one in proof.added}
        # What a machine does is no habit by another trigger either.
        for reason, presses in self._machines:
            if 2 * len(saved & presses) > len(saved):
                return reason
        if doubt := self._prover.doubt(subject, proof):
            if doubt.key in _MACHINES:
                self._machines.append((doubt, saved))
            return doubt
        doubt = self._prover.too_often_wrong(subject, proof)
        if doubt and subject.begins and TRIGGERS[proof.steps[0].trigger.kind].is_arrival:
            self._weak = self._weak or proof
        return doubt

    def _compatible(self, best: dict[Subject, Proof]) -> dict[Subject, Proof]:
        """Drop an off that holds only without the on that was found beside it."""
        (subject, first), *others = best.items()
        beside = self._prover.after(first.steps)
        holding = (own for own in others if not beside.doubt(own[0], beside.measure(*own[1][:2])))
        return dict([(subject, first), *holding])

    def _tried(self, subject: Subject, fitter: Fitter) -> Iterator[Proof]:
        for retries, span in enumerate(self._spans):
            if len(subject.presses_in(span)) < MIN_DAYS:
                return
            # A fortnight shows a new time. Any other step would be picked for a lucky fortnight,
            # and so it would for a month, unless much has changed and nothing does the job yet.
            is_new_month = retries == 1 and span.start - self._spans[0].start > _LONG_AGO
            is_open = not retries or (is_new_month and not self._prover.sets(subject.state))
            ranked = fitter.ranked(span, only_timed=not is_open)
            for step, later in islice(ranked, _MOST_TRIED):
                proof = self._prover.measure((step,), span)
                yield self._prover.with_odds(subject, proof, later, is_retry=retries > 0)

    def _note_nearest(self, subject: Subject, fitter: Fitter) -> None:
        """Note the time of day that came nearest, for a subject on which nothing held up."""
        span = self._spans[0]
        fits = (fitter.fit(step, span) for step in TRIGGERS["clock"].steps(subject, span))
        best = max(filter(None, fits), key=lambda fit: (fit.score.saved, fit.worth), default=None)
        if best and best.score.saved >= _NEAR_MISS_PRESSES:
            proof = self._prover.measure((best.step,), span)
            reason = self._prover.doubt(subject, proof) or Message("miss_later_days")
            self._missed[subject.state] = Missed(best.step, reason, proof.score.saved)

    def _pair(self, best: dict[Subject, Proof]) -> Proof | None:
        """Put an on and an off on one card, where one says "come in" and the other "gone"."""
        on = next((proof for subject, proof in best.items() if subject.begins), self._weak)
        ending = next((subject for subject in self._subjects if not subject.begins), None)
        if not (on and ending and TRIGGERS[on.steps[0].trigger.kind].is_arrival):
            return None
        prover, off = self._prover, best.get(ending)
        span = max(on.span, off.span) if off else on.span
        # With the lamp coming on again by itself, another wait may serve better.
        leaving = [s for t in TRIGGERS.values() if t.is_vacancy for s in t.steps(ending, span)]
        if off:
            (own,) = off.steps
            leaving = [s for s in leaving if _is_like(s, own)]
            leaving += [replace(s, conditions=own.conditions) for s in leaving if own.conditions]
        after_on = prover.after(on.steps)
        added = max((after_on.measure((s,), span) for s in leaving), key=_worth, default=None)
        if added is None or after_on.doubt(ending, added):
            return None
        later = after_on.measure(added.steps, Span(split(ending, span) or span.start, span.end))
        added = after_on.with_odds(ending, added, later.score)
        whole = prover.measure((*on.steps, *added.steps), span)
        share = (whole.score.saved - added.score.saved) / on.score.saved
        whole = whole._replace(mistakes=added.mistakes + on.mistakes * share)
        return whole if holds_up(later.score, added.steps[0]) and whole.odds >= MIN_ODDS else None

    def _found(self, proof: Proof) -> Found:
        past, saved = self._past, dict[str, list[float]]()
        for one in proof.added:
            saved.setdefault(one.state, []).append(one.press or one.ts)
        routine = Routine(proof.steps, first_day=0)
        watched = (seen[0].start for seen in map(past.seen, routine.watched) if seen)
        start = max([proof.span.start, *watched])
        return Found(
            routine=replace(routine, first_day=past.day_of(start)),
            score=proof.score,
            odds=proof.odds,
            saved=saved,
            days=max(1, (past.now - start) / DAY),
        )


def _has_presses_left(subject: Subject, taken: set[float]) -> bool:
    left = len(set(subject.presses) - taken)
    return left == len(subject.presses) or left >= max(MIN_DAYS, _LEFT_OVER * len(subject.presses))


def _saved_in(proof: Proof, span: Span) -> int:
    return sum(one.ts >= span.start for one in proof.added)


def _is_like(step: Step, other: Step) -> bool:
    """Tell a step whose trigger is another's, with half to double its wait."""
    ours, theirs = step.trigger, other.trigger
    is_near = all(b / 2 <= a <= 2 * b for a, b in zip(ours.numbers, theirs.numbers, strict=False))
    return is_near and replace(ours, numbers=theirs.numbers) == theirs


def _worth(proof: Proof) -> float:
    (step,) = proof.steps
    cost = TRIGGERS[step.trigger.kind].cost(step.trigger)
    return gain(proof.score, step) - cost - sum(CONDITIONS[t.kind].cost for t in step.conditions)
