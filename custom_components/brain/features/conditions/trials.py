"""Grades a condition's trial. Its automation is running, so the ledger holds the runs."""

from collections.abc import Iterable
from dataclasses import replace

from homeassistant.util import dt as dt_util

from ...base.message import Message
from ...base.span import Span, covers
from ...history.change import Change
from ...history.ledger import PressFilter
from ...history.overrides import OVERRIDE_SECONDS, moves
from ...history.presses import Presses
from ...proposals.producer import PassHistory
from ...proposals.proposal import Proposal
from ...proposals.trial import Tally, Trial, reported
from . import cards
from .kind import OffHours


async def async_grade(
    presses: Presses, history: PassHistory, card: Proposal[OffHours], trial: Trial
) -> Trial:
    """Report on the week so far."""
    assert card.replaces is not None
    automation, band = card.replaces.entity_id, card.payload.band
    zone, now = dt_util.get_default_time_zone(), dt_util.utcnow().timestamp()

    def count(changes: Iterable[Change], by_hand: PressFilter) -> Tally:
        week = (m for m in moves(changes, by_hand, history.follow_presence) if m.ts <= trial.ends)
        return cards.tally(automation, band, week, zone, now)

    tally = await presses.async_measure(count, Span(trial.started, trial.ends + OVERRIDE_SECONDS))
    report, seen = reported(trial, tally, now), history.ledger.seen
    # The ledger was read a moment ago, and has seen nothing since.
    until = min(max((span.end for span in seen), default=now), report.ends)
    if report.reason and not covers(seen, report.started, until):
        return replace(report, tally=None, reason=Message("trial_unseen"))
    return report
