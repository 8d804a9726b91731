"""The forms that each accepted routine has had, as the answers tell them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from ....proposals.answer import Answer
from ..kind import REVISION, ROUTINE, Habit, Revision
from ..routine import HandTiming, Routine, Step
from ..triggers import is_timed


@dataclass(frozen=True, slots=True, kw_only=True)
class Version:
    """A routine as one accept left it, until the next."""

    # A change stands first if the answer before it has been lost.
    first: Answer[Habit | Revision]
    answer: Answer[Habit | Revision]
    routine: Routine
    written: Mapping[str, Any]
    # The revision that made it, unless it is the first.
    change: Revision | None
    # How its states used to be set by hand, once that has been measured.
    hand_timings: Mapping[str, HandTiming]
    until: float = inf
    # When a change to it was last declined. What came before has had its answer.
    declined: float = -inf

    @property
    def entry_id(self) -> str:
        """Return its automation's id."""
        return self.answer.entry_ids[0]

    @property
    def subject(self) -> str:
        """Return how the key of each change to it begins."""
        return f"revision:{self.answer.proposal_id}:"

    @property
    def own_alias(self) -> str | None:
        """Return the name that it was written with, unless its owner had chosen that."""
        return self.written.get("alias") if self.change is None or self.change.renames else None

    def hand_timing(self, step: Step) -> HandTiming:
        """Return how a step's habit is kept. A changed time has a lead of its own."""
        timing = self.hand_timings.get(step.effects[0].state, HandTiming())
        return replace(timing, lead=self.change.lead) if self.change and is_timed(step) else timing

    def is_written_as(self, config: Mapping[str, Any]) -> bool:
        """Tell whether an entry still does what was accepted. Its owner may rename it freely."""
        keys = {*config, *self.written} - {"alias", "description"}
        return all(config.get(key) == self.written.get(key) for key in keys)


def versions(answers: Iterable[Answer]) -> list[Version]:
    """Return every form that each accepted routine has had. The standing ones have no end."""
    ended: list[Version] = []
    standing: dict[str, Version] = {}
    for answer in answers:
        change = answer.payload if isinstance(answer.payload, Revision) else None
        if change and not answer.edit_id:
            for entry_id, version in standing.items():
                if answer.key.subject.startswith(version.subject):
                    standing[entry_id] = replace(version, declined=answer.at)
        elif answer.written and answer.kind in (ROUTINE, REVISION):
            if old := standing.pop(answer.entry_ids[0], None):
                ended.append(replace(old, until=answer.at))
            if not (change and change.removes):
                first = old.first if old else answer
                habit = first.payload
                standing[answer.entry_ids[0]] = Version(
                    first=first,
                    answer=answer,
                    routine=answer.payload.routine,
                    written=answer.written,
                    change=change,
                    hand_timings=habit.hand_timings if isinstance(habit, Habit) else {},
                )
    return [*ended, *standing.values()]
