"""Grades a routine's trial, as its card was graded."""

from dataclasses import replace
from itertools import chain
from typing import Final

from ...model.message import Message
from ...model.routine import Routine
from ...model.span import Span, covers
from ...model.trial import Tally, Trial
from ...producers.wording import listed
from ...scoring import tally_of
from .evidence import wrong
from .grading import EARLY
from .outcome import measure, verdict
from .past import Past
from .words import name_of

# Sensors are read a moment before the ledger is.
_JUST_NOW: Final = 60


def report(trial: Trial, routine: Routine, past: Past) -> Trial:
    """Report on a trial so far."""
    week = Span(trial.started, min(past.now, trial.ends))
    outcome = measure(routine, past, week)
    verdicts = {
        name: [verdict(one, outcome.switched[name]) for one in graded]
        for name, graded in outcome.graded.items()
    }
    tally = tally_of(chain(*verdicts.values()))
    if not tally.firings and (unseen := _unseen(routine, past, week)):
        # The recorder may answer next time, so a report without a score is never final.
        reason = Message.of("routine_trial_unseen", names=listed(unseen))
        return replace(trial, tally=None, entities={}, reason=reason, finished=False)
    finished = past.now >= trial.ends + EARLY and not tally.pending
    silence = Message("routine_trial_idle" if finished else "routine_trial_idle_so_far")
    return replace(
        trial,
        tally=tally,
        entities={name: tally_of(own) for name, own in verdicts.items() if len(verdicts) > 1},
        reason=None if tally.firings else silence,
        finished=finished,
    )


def summary(tally: Tally) -> Message:
    """Say how a trial has gone."""
    words = Message.of(
        "routine_trial_tally", count=tally.agreed, wrong=wrong(tally.nothing + tally.opposite)
    )
    if tally.opposite:
        return Message.of("trial_tally_opposed", tally=words, count=tally.opposite)
    return words


def _unseen(routine: Routine, past: Past, week: Span) -> list[str]:
    """Return the names of what it reads or switches that could not be seen throughout."""
    if week.end - week.start <= _JUST_NOW:
        return []
    terms = (term for step in routine.steps for term in (step.trigger, *step.conditions))
    named = dict.fromkeys(chain(routine.graded, *(term.entity_ids for term in terms)))
    return [
        name_of(entity_id, past.entities)
        for entity_id in named
        if not covers(past.seen(entity_id), week.start, week.end - _JUST_NOW)
    ]
