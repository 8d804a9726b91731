"""Grades each trial's week so far against what people did."""

from collections.abc import Collection
from dataclasses import replace

from homeassistant.util import dt as dt_util

from ...base.message import Message
from ...base.span import Span, covers
from ...history.ledger import LedgerView
from ...history.overrides import OVERRIDE_SECONDS, moves
from ...history.presses import Presses
from ...house.rule import RuleEdit
from ...proposals.offers import async_evidence
from ...proposals.store import ProposalStore
from ...proposals.trial import Trial, reported
from ...replay.workflow import Replays
from . import cards


class Trials:
    """The trials' part of a pass."""

    def __init__(self, store: ProposalStore, replays: Replays, presses: Presses) -> None:
        self._store, self._replays, self._presses = store, replays, presses

    async def async_grade(self, ledger: LedgerView, follow_presence: Collection[str]) -> None:
        """Update every trial's report. A finished one keeps its own, which outlasts the history."""
        store, now = self._store, dt_util.utcnow().timestamp()
        for card in list(store.open.values()):
            # The routine that a revision would change is still running, so it is graded there.
            if (report := card.trial) is None or card.revision:
                continue
            if report.is_due(now):
                if card.rule:
                    report = await self._async_held_back(card.rule, report, follow_presence, now)
                    # The ledger was read a moment ago, and has seen nothing since.
                    read_at = max((span.end for span in ledger.seen), default=now)
                    until = min(read_at, report.ends)
                    if report.reason and not covers(ledger.seen, report.started, until):
                        report = replace(report, tally=None, reason=Message("trial_unseen"))
                # A routine grades its own trial, and no press can be compared with a schedule.
                elif not card.routine:
                    report = replace(report, finished=now >= report.ends)
            replay = card.replay if card.rule else await async_evidence(self._replays, card.config)
            if (current := store.open.get(card.id)) and current.trial == card.trial:
                store.open[card.id] = replace(current, trial=report, replay=replay)
                await store.async_save()

    async def _async_held_back(
        self, rule: RuleEdit, trial: Trial, follow_presence: Collection[str], now: float
    ) -> Trial:
        """Grade a condition: its automation is running, so the ledger holds the runs themselves."""
        zone = dt_util.get_default_time_zone()
        tally = await self._presses.async_measure(
            lambda changes, reading: cards.tally(
                rule,
                (
                    move
                    for move in moves(changes, reading, follow_presence)
                    if move.ts <= trial.ends
                ),
                zone,
                now,
            ),
            Span(trial.started, trial.ends + OVERRIDE_SECONDS),
        )
        return reported(trial, tally, now)
