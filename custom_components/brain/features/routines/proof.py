"""Measures what a step would add to a target's other routines, and holds that to the floors."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from ...base.message import Message
from ...base.span import Span
from ...const import DAY
from . import floors
from .conditions import CONDITIONS
from .firings import firings, graded, seen_firings
from .fitting import gain
from .grading import SAVING, Graded, Score
from .routine import Step
from .subject import Subject
from .triggers import TRIGGERS
from .triggers.times import punctuality
from .triggers.trigger import Case

# For each thing that was chosen to fit the past, later mistakes outnumber past ones by this share.
MORE_MISTAKES: Final = 0.4
# And this many more are to come from luck, in a step that picks a few presses out of many.
LUCK: Final = 2
# No record is taken for flawless.
ANYWAY: Final = 0.75


class Proof(NamedTuple):
    """Some steps, and what they would have added over some time."""

    steps: tuple[Step, ...]
    span: Span
    # The firings that saved a press which was not saved before.
    added: list[Graded]
    score: Score
    # How many to expect, for as many saved presses again.
    mistakes: float = 0

    @property
    def odds(self) -> float:
        """Return the share of their later changes that should be wanted."""
        return self.score.saved / max(1, self.score.saved + self.mistakes)


class Prover:
    """Grades steps on one entity, with the steps that stand running beside them."""

    def __init__(self, subject: Subject, standing: Sequence[Step], tries: int) -> None:
        self._subject, self._standing, self._tries = subject, standing, tries
        self._bases: dict[Span, list[Graded]] = {}

    def after(self, steps: Iterable[Step]) -> Prover:
        """Return a prover for which some more steps stand."""
        return Prover(self._subject, (*self._standing, *steps), self._tries)

    def sets(self, state: str) -> bool:
        """Tell whether a step that stands puts the entity into a state."""
        return any(step.effects[0].state == state for step in self._standing)

    def taken(self, span: Span) -> set[float]:
        """Return the presses that the steps which stand would have saved."""
        return {one.press for one in self._base(span) if one.press}

    def measure(self, steps: tuple[Step, ...], span: Span) -> Proof:
        """Measure what some steps would have added."""
        both, taken = graded((*self._standing, *steps), self._subject, span), self.taken(span)
        added = [one for one in both if one.result in SAVING and one.press not in taken]
        score = Score.of(both).plus(Score.of(self._base(span)), -1)
        return Proof(steps, span, added, Score(*(max(0, count) for count in score)))

    def with_odds(
        self, subject: Subject, proof: Proof, later: Score, *, is_retry: bool = False
    ) -> Proof:
        """Add the mistakes to expect of one step, which will do worse than it did.

        `later` is how its like did on days that it was not fitted on.
        """
        (step,), score = proof.steps, proof.score
        trigger = TRIGGERS[step.trigger.kind]
        chosen = sum(CONDITIONS[term.kind].freedom for term in step.conditions)
        if trigger.minute:
            # The time itself was chosen, together with its days.
            chosen += 0.5 - (step.condition("days") is not None)
        elif trigger.is_vacancy:
            # A room that is empty stays so, whatever the hour was chosen for.
            chosen /= 2
        # Giving up on the older days is one more choice, and so is going for the presses left over.
        chosen += (is_retry + self.sets(subject.state)) / (2 if trigger.minute else 1)
        both = score.plus(later)
        so_far = score.saved * both.unwanted / max(1, both.saved)
        passed_over = max(0, 1 - score.saved / max(1, len(subject.presses_in(proof.span))))
        mistakes = so_far * (1 + MORE_MISTAKES * chosen) + LUCK * chosen * passed_over + ANYWAY
        return proof._replace(mistakes=mistakes)

    def doubt(self, subject: Subject, proof: Proof) -> Message | None:
        """Return why one step is no habit of a person's, or None if it is."""
        (step,), past, span, score = proof.steps, subject.past, proof.span, proof.score
        saved = [one.press for one in proof.added if one.press and one.state == subject.state]
        if saved and past.now - saved[-1] > floors.LAST_SEEN_DAYS * DAY:
            return Message.of("miss_lapsed", lapse=floors.LAST_SEEN_DAYS)
        if subject.has_hub_rule:
            return Message("miss_machine")
        trigger, times = TRIGGERS[step.trigger.kind], seen_firings(step, subject, span)
        for other in self._standing:
            is_opposed = other.effects[0].state != subject.state and other.trigger == step.trigger
            if is_opposed and set(times) & set(firings(other, past, span)):
                return Message("miss_own_doing")
        if reason := trigger.doubt(Case(step, subject, span, times, saved, self._tries)):
            return reason
        share = 0 if trigger.minute else floors.MIN_SHARE * len(subject.presses_in(span))
        if score.saved - score.hasty < max(floors.MIN_DAYS - (3 if trigger.minute else 1), share):
            return Message.of("miss_few", count=score.saved)
        return _unwanted(score) if gain(score, step) < 0 else None

    def too_often_wrong(self, subject: Subject, proof: Proof) -> Message | None:
        """Return why one step's odds are too low for a card of its own, or None."""
        (step,), presses = proof.steps, len(subject.presses_in(proof.span))
        trigger, floor = TRIGGERS[step.trigger.kind], floors.MIN_ODDS
        if trigger.minute:
            record = punctuality(subject, seen_firings(step, subject, proof.span))
            is_punctual = record.closeness <= floors.TIGHT_MINUTES or record.hits == record.days
            is_sure = is_punctual and record.hits >= trigger.sure_after
            if is_sure and record.hits >= floors.MAIN_SHARE * presses:
                floor = floors.MIN_ODDS_WHEN_TIMED
        elif proof.score.saved >= floors.MAIN_SHARE * presses and not trigger.is_vacancy:
            floor = floors.MIN_ODDS_WHEN_MAIN
        return _unwanted(proof.score) if proof.odds < floor else None

    def _base(self, span: Span) -> list[Graded]:
        if span not in self._bases:
            self._bases[span] = graded(self._standing, self._subject, span)
        return self._bases[span]


def _unwanted(score: Score) -> Message:
    if not score.unwanted:
        return Message.of("miss_few", count=score.saved)
    return Message.of("miss_unwanted", saved=score.saved, count=score.unwanted)
