"""Grades a routine's trial, as its card was graded."""

from dataclasses import replace
from itertools import chain
from typing import Final

from ...base.message import Message
from ...base.span import Span, covers
from ...base.wording import listed
from ...history.tracks.track import UNKNOWN
from ...proposals.trial import Tally, Trial, tally_of
from .evidence import wrong
from .grading import EARLY
from .outcome import measure, verdict
from .past import Past
from .routine import Routine
from .spans import seconds_in
from .triggers import is_timed
from .words import name_of

# Sensors are read a moment before the ledger is.
_JUST_NOW: Final = 60


def report(trial: Trial, routine: Routine, past: Past) -> Trial:
    """Report on a trial so far."""
    week = Span(trial.started, min(past.now, trial.ends))
    outcome = measure(routine, past, week)
    timed = is_timed(routine.steps[0])
    verdicts = {
        name: [verdict(one, outcome.switched[name], is_timed=timed) for one in graded]
        for name, graded in outcome.graded.items()
    }
    tally = tally_of(chain(*verdicts.values()))
    unseen = _unseen(routine, past, week)
    names = listed([name_of(entity_id, past.entities) for entity_id in unseen]) if unseen else ""
    if unseen and not tally.firings:
        # The recorder may answer next time, so a report without a score is never final.
        blind = Message.of("routine_trial_unseen", names=names)
        return replace(trial, tally=None, entities={}, reason=blind, finished=False)
    # Nor is one whose sensors have yet to be read to the end of the week.
    is_read = all(seen and seen[-1].end >= trial.ends for seen in map(past.seen, unseen))
    finished = past.now >= trial.ends + EARLY and is_read and not tally.pending
    silence = Message("routine_trial_idle" if finished else "routine_trial_idle_so_far")
    reason = None if tally.firings else silence
    # With its lamp in sight and its sensor not, the presses went on and the firings were missed.
    if unseen and set(unseen).isdisjoint(routine.graded):
        reason = Message.of("routine_trial_partly_unseen", tally=summary(tally), names=names)
    return replace(
        trial,
        tally=tally,
        entities={name: tally_of(own) for name, own in verdicts.items() if len(verdicts) > 1},
        reason=reason,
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
    """Return what it reads or switches that could not be seen throughout."""
    if week.end - week.start <= _JUST_NOW:
        return []
    return [
        entity_id
        for entity_id in dict.fromkeys((*routine.graded, *routine.watched))
        if not covers(past.seen(entity_id), week.start, week.end - _JUST_NOW)
        or _was_mostly_unavailable(entity_id, past, week)
    ]


def _was_mostly_unavailable(entity_id: str, past: Past, week: Span) -> bool:
    lost = zip(*past.spent((entity_id,), UNKNOWN), strict=True)
    return 2 * seconds_in(lost, week) > week.end - week.start
