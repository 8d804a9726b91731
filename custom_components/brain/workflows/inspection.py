"""The pass: everything that brAIn does unasked, in order."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
import logging

from homeassistant.util import dt as dt_util

from ..errors import BrainError
from ..model.message import Message
from .board import Board, Phase
from .presses import Presses
from .proposals import Proposals
from .routines import Routines
from .trials import Trials

_LOGGER = logging.getLogger(__name__)


class Inspection:
    """Runs one pass at a time. A step that fails is reported, and the others still run."""

    def __init__(
        self,
        *,
        board: Board,
        presses: Presses,
        proposals: Proposals,
        routines: Routines,
        trials: Trials,
    ) -> None:
        self._board, self._presses, self._proposals = board, presses, proposals
        self._routines, self._trials = routines, trials
        self._running = asyncio.Lock()

    async def async_run(self) -> None:
        """Run a whole pass, after any that is under way."""
        board = self._board
        async with self._running:
            with self._step("step_journal"):
                await self._proposals.async_reconcile()
            with self._step("step_history"):
                await self._presses.async_catch_up(self._show_progress)
            ledger = await self._presses.async_view()
            with self._step("step_trials"):
                await self._trials.async_grade(ledger)
            with self._step("step_routines"):
                await self._routines.async_propose(ledger)
            board.phase, board.progress = Phase.READY, None
            board.last_pass = dt_util.utcnow().timestamp()
            board.changed()

    def _show_progress(self, share: float) -> None:
        self._board.phase, self._board.progress = Phase.READING, share
        self._board.changed()

    @contextmanager
    def _step(self, name: str) -> Iterator[None]:
        failures = self._board.failures
        try:
            yield
        except BrainError as error:
            failures[name] = Message.of("step_refused", step=Message(name), reason=error.message)
        except Exception as error:
            _LOGGER.exception("A step of the pass failed: %s", name)
            failures[name] = Message.of("step_failed", step=Message(name), error=repr(error))
        else:
            failures.pop(name, None)
