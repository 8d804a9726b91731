"""Grades a change on the occasions of the rule as it stands, which runs all through a trial."""

from collections import Counter
from dataclasses import replace

from ....base.message import Message
from ....base.span import covers
from ....history.overrides import OVERRIDE_SECONDS
from ....proposals.trial import Tally, Trial, reported
from ..past import Past
from ..routine import Step
from . import timing
from .faults import is_forestalled, is_served
from .occasions import Occasion
from .records import Record
from .revision import Remedy, Revision


def report(trial: Trial, change: Revision, record: Record, past: Past) -> Trial:
    """Report on a trial so far. A finished one keeps its own, which outlasts the history."""
    if trial.finished and not trial.is_due(past.now):
        return trial
    tally = _tally(trial, change, record, past)
    trial = reported(trial, tally, past.now)
    if trial.reason and not covers(past.ledger.seen, trial.started, min(past.now - 1, trial.ends)):
        trial = replace(trial, tally=None, reason=Message("revision_trial_unseen"))
    return replace(trial, finished=trial.finished and not tally.pending)


def _tally(trial: Trial, change: Revision, record: Record, past: Past) -> Tally:
    before, after = record.version.routine.steps, change.routine.steps
    old = next((step for step in before if step not in after), before[0])
    new = next((step for step in after if step not in before), None)
    shift = timing.seconds_between(old, new) if new else 0
    counts: Counter[str] = Counter()
    for occasion in record.occasions[old.effects[0]]:
        if not trial.started <= occasion.due < trial.ends:
            continue
        if new and not change.holds_back:
            agreed, wait = is_served(occasion, shift, new), shift + timing.leeway(new)
        elif _is_stopped(occasion, change.remedy, new, shift, past):
            agreed, wait = occasion.undone, OVERRIDE_SECONDS
        else:
            continue
        is_open = past.now < occasion.due + wait
        counts["agreed" if agreed else "pending" if is_open else "nothing"] += 1
    return Tally(agreed=counts["agreed"], nothing=counts["nothing"], pending=counts["pending"])


def _is_stopped(
    occasion: Occasion, remedy: Remedy, new: Step | None, shift: int, past: Past
) -> bool:
    if remedy is Remedy.LONGER_WAIT:
        return is_forestalled(occasion, shift)
    return occasion.ran and (new is None or occasion.weekday not in timing.days_of(new, past))
