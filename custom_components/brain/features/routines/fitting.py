"""Fits each trigger and its conditions on earlier days, and ranks them on later ones."""

from collections.abc import Container, Hashable, Iterator
from dataclasses import replace
from math import inf
from typing import Final, NamedTuple

from ...base.span import Span
from ...base.states import domain_of
from .conditions import CONDITIONS
from .firings import seen_firings
from .floors import MIN_SHARE
from .grading import Score
from .routine import Step, Term
from .subject import Subject
from .table import Table
from .triggers import TRIGGERS, is_timed, minute_of

MAX_CONDITIONS: Final = 2
# The share of the days with a press that are kept back from the fit.
HELD_BACK: Final = 1 / 3
# What an entity outside the subject's area must be worth, in presses, as a trigger or a condition.
ELSEWHERE_COST: Final = 3
# A press that was saved while someone was still in the room is worth this much less.
HASTE: Final = 0.5
# Times further apart than these minutes are two habits.
_SAME_TIME: Final = 45
# A lamp that is only lit in the dark is wanted for the dark, and hours that fit in winter are
# wrong by summer. So there, darkness costs nothing and may even lose this share of the presses.
DARK_BONUS: Final = 0.05
_FEWEST_SAVED: Final = 3
# No two conditions mend a trigger that is right less often than this.
_HOPELESS: Final = 0.08
# So many of the best single conditions are tried with a second.
_MOST_EXTENDED: Final = 2
# Beside a room's own sensor, a trigger that cannot reach this share of its worth is not fitted.
_FAR_BEHIND: Final = 0.5
_ORDER: Final = list(CONDITIONS)


class Fit(NamedTuple):
    """A step with its conditions, and what it is worth less what they cost."""

    step: Step
    score: Score
    worth: float


def gain(score: Score, step: Step) -> float:
    """Return what a score is worth. It is zero where just the trigger's floor is wanted."""
    floor = TRIGGERS[step.trigger.kind].floor
    return score.saved - HASTE * score.hasty - score.unwanted * floor / (1 - floor)


def holds_up(later: Score, step: Step) -> bool:
    """Tell whether the later days bear a step out. They are few, so its mistakes count half."""
    if not later.saved:
        # A time is judged by its days, and the person may have been early on each of these.
        return not later.unwanted and is_timed(step)
    return gain(later._replace(unwanted=0), step) + gain(later, step) > 0


def split(subject: Subject, span: Span) -> float | None:
    """Return the moment from which days are kept back, if there are enough to keep any."""
    days = sorted(set(map(subject.past.day_of, subject.presses_in(span))))
    held = round(len(days) * HELD_BACK)
    return subject.past.start_of(days[-held]) if held else None


class Fitter:
    """Searches the steps of one subject."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._taken: Container[float] = ()
        self._tables: dict[Step, Table] = {}
        self._sources = [s for condition in CONDITIONS.values() for s in condition.sources(subject)]

    def without(self, taken: Container[float]) -> None:
        """Give no more credit for some presses, which another routine saves."""
        self._taken = taken
        for table in self._tables.values():
            table.without(taken)

    def ranked(self, span: Span, *, only_timed: bool = False) -> Iterator[tuple[Step, Score]]:
        """Yield the steps that held up, best first, refitted on all days, with the later score."""
        if (cut := split(self._subject, span)) is None:
            return
        earlier, later = Span(span.start, cut), Span(cut, span.end)
        families: dict[Hashable, tuple[Step, Fit]] = {}
        least = max(_FEWEST_SAVED, MIN_SHARE * len(self._subject.presses_in(earlier)))
        lead = -inf
        triggers = (trigger for trigger in TRIGGERS.values() if trigger.minute or not only_timed)
        for bare in (step for own in triggers for step in own.steps(self._subject, earlier)):
            key = _family(bare)
            best = families[key][1].worth if key in families else -self._cost(bare)
            # A time has so few days that they all go to the judging.
            floors = (-inf, 1) if is_timed(bare) else (max(best, lead), least)
            if fit := self.fit(bare, earlier, *floors):
                families[key] = bare, fit
                if set(bare.trigger.entity_ids) & set(self._subject.room):
                    lead = max(lead, _FAR_BEHIND * fit.worth)
        tried = []
        for bare, fit in families.values():
            score = self._score(bare, fit.step, later)
            if holds_up(score, bare):
                worth = gain(score, bare) - HELD_BACK * self._cost(fit.step)
                worth -= TRIGGERS[bare.trigger.kind].discount(bare) * score.saved
                tried.append((worth, bare, score))
        given: set[Step] = set()
        for _, bare, score in sorted(tried, key=lambda row: -row[0]):
            for step, _, _ in self._refit(bare, span):
                if step not in given:
                    given.add(step)
                    yield step, score

    def fit(self, bare: Step, span: Span, to_beat: float = -inf, least: float = 0) -> Fit | None:
        """Return a step with the conditions that serve it best, if it is then worth enough."""
        table = self._table(bare)
        bits = table.within(span)
        score = table.score(bits)
        bound = (score.saved - HASTE * score.hasty) * (1 + DARK_BONUS) + 1 - self._cost(bare)
        if bound <= to_beat or score.saved < least or score.wanted < _HOPELESS:
            return None
        best = self._measured(bare, score)
        if not (score.unwanted or self._wants_dark(bare)):
            return best if best.worth > to_beat else None
        singles = sorted(self._with_another(table, bare, bits), key=lambda row: -row[0].worth)
        doubles = [
            fit
            for single, own in singles[:_MOST_EXTENDED]
            for fit, _ in self._with_another(table, single.step, own)
        ]
        fits = (
            fit
            for fit in (best, *(fit for fit, _ in singles), *doubles)
            if fit.score.saved >= least
        )
        best = max(fits, key=lambda fit: fit.worth)
        return best if best.worth > to_beat else None

    def _with_another(self, table: Table, step: Step, bits: int) -> Iterator[tuple[Fit, int]]:
        if len(step.conditions) == MAX_CONDITIONS:
            return
        topics = {_topic(term) for term in step.conditions}
        for source in self._sources:
            # A time has its hour and its days already.
            if _topic(source) in topics or (is_timed(step) and source.kind in ("hours", "days")):
                continue
            gains = {
                level: gain(table.score(bits & own), step)
                for level, own in table.levels(source).items()
            }
            if (
                numbers := CONDITIONS[source.kind].fit(source, self._subject.past, gains)
            ) is not None:
                term = replace(source, numbers=numbers)
                terms = sorted((*step.conditions, term), key=lambda t: _ORDER.index(t.kind))
                own = bits & table.passing(term)
                yield self._measured(replace(step, conditions=tuple(terms)), table.score(own)), own

    def _measured(self, step: Step, score: Score) -> Fit:
        worth = gain(score, step) - self._cost(step)
        if self._wants_dark(step) and (dark := [t for t in step.conditions if _topic(t) == "dark"]):
            worth += CONDITIONS[dark[0].kind].cost + 0.5 + DARK_BONUS * score.saved
        return Fit(step, score, worth)

    def _wants_dark(self, step: Step) -> bool:
        is_lit = (domain_of(self._subject.entity_id), self._subject.state) == ("light", "on")
        return is_lit and not is_timed(step)

    def _refit(self, bare: Step, span: Span) -> list[Fit]:
        """Return the best of a step's family on all the days, for each part of the week."""
        best: dict[tuple[Term, ...], Fit] = {}
        for step in TRIGGERS[bare.trigger.kind].steps(self._subject, span):
            known = best.get(step.conditions)
            if self._is_like(step, bare) and (
                fit := self.fit(step, span, known.worth if known else -inf)
            ):
                best[step.conditions] = fit
        return sorted(best.values(), key=lambda fit: -fit.worth)

    def _score(self, bare: Step, step: Step, span: Span) -> Score:
        table = self._table(bare)
        bits = table.within(span)
        for term in set(step.conditions) - set(bare.conditions):
            bits &= table.passing(term)
        return table.score(bits)

    def _table(self, bare: Step) -> Table:
        if bare not in self._tables:
            subject, past = self._subject, self._subject.past
            span = Span(past.start_of(past.days.start), past.now)
            self._tables[bare] = Table(subject, seen_firings(bare, subject, span))
            self._tables[bare].without(self._taken)
        return self._tables[bare]

    def _cost(self, step: Step) -> float:
        subject = self._subject
        elsewhere = sum(
            any(_is_elsewhere(subject, entity_id) for entity_id in term.entity_ids)
            for term in (step.trigger, *step.conditions)
        )
        own = TRIGGERS[step.trigger.kind].cost(step.trigger) + sum(
            CONDITIONS[term.kind].cost for term in step.conditions if not _is_given(step, term)
        )
        return own + ELSEWHERE_COST * elsewhere

    def _is_like(self, step: Step, other: Step) -> bool:
        if not is_timed(step):
            return _family(step) == _family(other)
        ours, theirs = (minute_of(s, self._subject.past) or 0 for s in (step, other))
        # The other half of the week may have joined the habit since, or left it.
        days = not (step.conditions and other.conditions) or step.conditions == other.conditions
        return (
            days and step.trigger.state == other.trigger.state and abs(ours - theirs) <= _SAME_TIME
        )


def _family(step: Step) -> Hashable:
    """Name what a step shares with those that differ from it only in a number."""
    return step if is_timed(step) else replace(step.trigger, numbers=())


def _topic(term: Term) -> str:
    return CONDITIONS[term.kind].topic or term.kind


def _is_given(step: Step, term: Term) -> bool:
    return term.kind == "days" and is_timed(step)


def _is_elsewhere(subject: Subject, entity_id: str) -> bool:
    areas = {subject.past.info(name).area_id for name in (subject.entity_id, entity_id)}
    return None not in areas and len(areas) > 1
