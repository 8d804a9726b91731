"""The pass: everything that brAIn does unasked, in order."""

from functools import partial
from math import inf

from homeassistant.util import dt as dt_util

from .base import clock
from .base.span import Span
from .base.status import BrainStatus, Phase
from .history.overrides import overrides
from .house.rules import loaded_rules
from .proposals.producer import PassHistory
from .runtime import Runtime


async def async_run_pass(brain: Runtime) -> None:
    """Run a whole pass, after any that is under way. A step that fails stops no other."""
    status, presses = brain.status, brain.presses

    def show_progress(share: float) -> None:
        status.phase, status.progress = Phase.READING, share
        status.changed()

    async with status.passing:
        with status.step("step_journal"):
            await brain.proposals.async_reconcile()
        with status.step("step_protection"):
            await brain.protection.async_review()
        with status.step("step_history"):
            await presses.async_consult_recorder()
            if _has_time(status):
                await presses.async_catch_up(show_progress)
            else:
                # What the wrong clock read has to outlast a crash.
                await presses.async_save()
        with status.step("step_cues"):
            await brain.cues.async_catch_up()
        with status.step("step_checks"):
            await brain.checks.async_run()
        history = None
        with status.step("step_ledger"):
            if _has_time(status):
                history = await _async_history(brain)
        for kind, producer in brain.proposals.producers.items():
            with status.step(kind.step):
                await producer.async_propose(history)
        status.phase, status.progress = Phase.READY, None
        status.last_pass = dt_util.utcnow().timestamp()
        status.changed()


async def _async_history(brain: Runtime) -> PassHistory:
    ledger, rules = await brain.presses.async_view(), loaded_rules(brain.hass)
    follow_presence = {name for name, rule in rules.items() if rule.follows_presence}
    undone = await brain.presses.async_measure(
        partial(overrides, follow_presence=follow_presence), Span(-inf, inf)
    )
    return PassHistory(
        ledger=ledger, rules=rules, follow_presence=follow_presence, overrides=undone
    )


def _has_time(status: BrainStatus) -> bool:
    """Tell whether the clock is trusted, and say on the list if it is not."""
    status.failures.pop("clock", None)
    if doubt := clock.doubt(status.hass):
        status.failures["clock"] = doubt
    return doubt is None
