"""Grades each trial: a replay of its week so far, against the presses in the ledger."""

from dataclasses import replace

from homeassistant.util import dt as dt_util

from ..automations.effect import single_effect
from ..errors import BrainError
from ..model.ledger import LedgerView
from ..model.proposal import Proposal
from ..model.replay import Replay
from ..model.trial import Trial
from ..scoring import graded
from ..stores.proposals import ProposalStore
from .offers import async_evidence
from .replays import Replays


class Trials:
    """The trials' part of a pass."""

    def __init__(self, store: ProposalStore, replays: Replays) -> None:
        self._store, self._replays = store, replays

    async def async_grade(self, ledger: LedgerView) -> None:
        """Update every trial's report. A finished one keeps its own, which outlasts the history."""
        store = self._store
        for proposal in list(store.open.values()):
            if (trial := proposal.trial) is None:
                continue
            report = trial if trial.finished else await self._async_report(proposal, trial, ledger)
            replay = await async_evidence(self._replays, proposal.config)
            if (current := store.open.get(proposal.id)) and current.trial == trial:
                store.open[proposal.id] = replace(current, trial=report, replay=replay)
                await store.async_save()

    async def _async_report(self, proposal: Proposal, trial: Trial, ledger: LedgerView) -> Trial:
        now = dt_util.utcnow().timestamp()
        end = min(now, trial.ends)
        if end <= trial.started:
            return trial
        entity_id, state = single_effect(proposal.config) or ("", None)
        try:
            replay = await self._replays.async_replay_window(
                proposal.config, trial.started, end, covered=ledger.seen_for(entity_id)
            )
        except BrainError as error:
            replay = Replay(reason=error.message, start=trial.started, end=end)
        return graded(trial, replay, state, ledger.presses.get(entity_id, []), now)
