"""The pass: everything that brAIn does unasked, in order."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
import logging
from math import inf

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .base import clock
from .base.errors import BrainError
from .base.message import Message
from .base.span import Span
from .base.status import BrainStatus, Phase
from .features.conditions.trials import Trials
from .features.conditions.workflow import Conditions
from .features.playbooks.workflow import Playbooks
from .features.routines import house_rules
from .features.routines import trials as routine_trials
from .features.routines.questions import Questions
from .features.routines.reader import async_past
from .features.routines.revisions.workflow import Revisions
from .features.routines.withdrawals import Withdrawals
from .features.routines.workflow import Routines
from .features.scenes.workflow import Scenes
from .features.sentences.workflow import OneOffs
from .findings.checking import Checks
from .history.overrides import overrides
from .history.presses import Presses
from .history.tracks.workflow import Cues
from .house.rules import loaded_rules
from .proposals.protection.workflow import Protection
from .proposals.store import ProposalStore
from .proposals.workflow import Proposals

_LOGGER = logging.getLogger(__name__)


class PassRunner:
    """Runs one pass at a time. A step that fails is reported, and the others still run."""

    def __init__(
        self,
        hass: HomeAssistant,
        *,
        status: BrainStatus,
        checks: Checks,
        presses: Presses,
        cues: Cues,
        proposals: Proposals,
        protection: Protection,
        store: ProposalStore,
        routines: Routines,
        withdrawals: Withdrawals,
        revisions: Revisions,
        questions: Questions,
        conditions: Conditions,
        one_offs: OneOffs,
        playbooks: Playbooks,
        scenes: Scenes,
        trials: Trials,
    ) -> None:
        self._status, self._presses, self._proposals = status, presses, proposals
        self._hass, self._checks, self._trials = hass, checks, trials
        self._routines, self._conditions = routines, conditions
        self._one_offs, self._playbooks, self._scenes = one_offs, playbooks, scenes
        self._cues, self._revisions, self._questions = cues, revisions, questions
        self._store, self._withdrawals = store, withdrawals
        self._protection = protection
        self.running = asyncio.Lock()

    async def async_run(self) -> None:
        """Run a whole pass, after any that is under way."""
        status = self._status
        async with self.running:
            with self._step("step_journal"):
                await self._proposals.async_reconcile()
            with self._step("step_protection"):
                await self._protection.async_review()
            with self._step("step_history"):
                await self._presses.async_consult_recorder()
                if self._has_time():
                    await self._presses.async_catch_up(self._show_progress)
                else:
                    # What the wrong clock read has to outlast a crash.
                    await self._presses.async_save()
            with self._step("step_cues"):
                await self._cues.async_catch_up()
            with self._step("step_checks"):
                await self._checks.async_run()
            with self._step("step_one_offs"):
                await self._one_offs.async_look()
            with self._step("step_ledger"):
                if self._has_time():
                    await self._async_read_ledger()
            with self._step("step_playbooks"):
                await self._playbooks.async_propose()
            with self._step("step_schedules"):
                if self._has_time():
                    await self._scenes.async_propose()
            status.phase, status.progress = Phase.READY, None
            status.last_pass = dt_util.utcnow().timestamp()
            status.changed()

    async def _async_read_ledger(self) -> None:
        """Run the steps that share one reading of the ledger and the rules."""
        ledger = await self._presses.async_view()
        past = await async_past(
            self._hass, ledger, self._presses, self._cues, self._routines.accepted()
        )
        rules = loaded_rules(self._hass)
        follow_presence = {name for name, rule in rules.items() if rule.follows_presence}
        undone = await self._presses.async_measure(
            partial(overrides, follow_presence=follow_presence), Span(-inf, inf)
        )
        with self._step("step_trials"):
            await routine_trials.async_grade(self._hass, self._store, past)
            await self._trials.async_grade(ledger, follow_presence)
        with self._step("step_revisions"):
            await self._revisions.async_propose(past, rules)
        tended = self._revisions.tended
        running = await house_rules.async_read(self._hass, rules, ledger, self._store.answers)
        # Putting a rule back each evening asks for a change to that rule, not for a second one.
        past.switches.leave_out((move.entity_id, move.undone_at) for move in undone)
        past.switches.leave_out(tended.presses)
        with self._step("step_routines"):
            await self._withdrawals.async_review(running, past.entities)
            await self._routines.async_propose(past, running)
        with self._step("step_wall_switches"):
            await self._questions.async_ask(past, running)
        with self._step("step_conditions"):
            await self._conditions.async_propose(rules, undone, tended.rules)

    def _has_time(self) -> bool:
        """Tell whether the clock is trusted, and say on the list if it is not."""
        self._status.failures.pop("clock", None)
        if doubt := clock.doubt(self._hass):
            self._status.failures["clock"] = doubt
        return doubt is None

    def _show_progress(self, share: float) -> None:
        self._status.phase, self._status.progress = Phase.READING, share
        self._status.changed()

    @contextmanager
    def _step(self, name: str) -> Iterator[None]:
        failures = self._status.failures
        try:
            yield
        except BrainError as error:
            failures[name] = Message.of("step_refused", step=Message(name), reason=error.message)
        except Exception as error:
            _LOGGER.exception("A step of the pass failed: %s", name)
            failures[name] = Message.of("step_failed", step=Message(name), error=repr(error))
        else:
            failures.pop(name, None)
