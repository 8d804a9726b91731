"""Counts a trial's verdicts."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from ..const import MINUTE
from ..model.message import Message
from ..model.trial import AGREEMENT_MINUTES, Tally, Trial, Verdict


def tally_of(verdicts: Iterable[Verdict | None]) -> Tally:
    """Count verdicts. None is a firing that a press could still answer."""
    counts = Counter(verdicts)
    return Tally(
        agreed=counts[Verdict.AGREED],
        nothing=counts[Verdict.NOTHING],
        opposite=counts[Verdict.OPPOSITE],
        pending=counts[None],
    )


def reported(trial: Trial, tally: Tally, now: float) -> Trial:
    """Give a trial its tally, and the reason if there was nothing to grade."""
    finished = now >= trial.ends + AGREEMENT_MINUTES * MINUTE
    silence = Message("trial_never_fired" if finished else "trial_not_fired_yet")
    return replace(trial, tally=tally, reason=None if tally.firings else silence, finished=finished)
