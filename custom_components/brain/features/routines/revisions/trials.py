"""Grades a change on the occasions of the rule as it stands, which runs all through a trial."""

from collections.abc import Iterator
from dataclasses import replace

from ....base.message import Message
from ....base.span import covers
from ....history.overrides import OVERRIDE_SECONDS
from ....proposals.trial import Trial, Verdict, reported, tally_of
from ..kind import Remedy, Revision
from ..past import Past
from . import timing
from .faults import is_prevented, is_served
from .records import Record


def report(trial: Trial, change: Revision, record: Record, past: Past) -> Trial:
    """Report on a trial so far. A finished one keeps its own, which outlasts the history."""
    if trial.finished and not trial.is_due(past.now):
        return trial
    tally = tally_of(_verdicts(trial, change, record, past))
    trial = reported(trial, tally, past.now)
    if trial.reason and not covers(past.ledger.seen, trial.started, min(past.now - 1, trial.ends)):
        trial = replace(trial, tally=None, reason=Message("revision_trial_unseen"))
    return replace(trial, finished=trial.finished and not tally.pending)


def _verdicts(
    trial: Trial, change: Revision, record: Record, past: Past
) -> Iterator[Verdict | None]:
    before, after = record.version.routine.steps, change.routine.steps
    old = next((step for step in before if step not in after), before[0])
    new = next((step for step in after if step not in before), None)
    shift = timing.seconds_between(old, new) if new else 0
    days_left = timing.days_of(new, past) if new else frozenset()
    for occasion in record.occasions[old.effects[0]]:
        if not trial.started <= occasion.due < trial.ends:
            continue
        is_stopped = occasion.ran and occasion.weekday not in days_left
        if change.remedy is Remedy.LONGER_WAIT:
            is_stopped = is_prevented(occasion, shift)
        if new and not change.holds_back:
            agreed, wait = is_served(occasion, shift, new), shift + timing.leeway(new)
        elif is_stopped:
            agreed, wait = occasion.undone, OVERRIDE_SECONDS
        else:
            continue
        is_open = past.now < occasion.due + wait
        yield Verdict.AGREED if agreed else None if is_open else Verdict.NOTHING
