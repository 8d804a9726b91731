"""Runs house checks over a snapshot, and files what they found."""

import asyncio
from collections.abc import Collection

from homeassistant.core import HomeAssistant

from ..base.message import Message
from ..base.options import Options
from ..checks import catalogue
from ..checks.check import Result, Status, run
from ..checks.snapshots import Snapshots
from .shadow import Shadow
from .workflow import Findings


class Checks:
    """The checks' part of a pass, which also runs alone when something has been fixed."""

    def __init__(
        self,
        hass: HomeAssistant,
        *,
        snapshots: Snapshots,
        findings: Findings,
        shadow: Shadow,
        options: Options,
    ) -> None:
        self._hass, self._snapshots = hass, snapshots
        self._findings, self._shadow = findings, shadow
        self._disabled = frozenset(options.disabled_checks)
        self._running = asyncio.Lock()
        # How each check last ended. None of it is stored.
        self.results: dict[str, Result] = {}

    async def async_run(self, only: Collection[str] | None = None) -> None:
        """Run every check, or those with the given ids."""
        async with self._running:
            chosen = [c for c in catalogue.CATALOGUE if only is None or c.id in only]
            enabled = [check for check in chosen if check.id not in self._disabled]
            snapshot = await self._snapshots.async_take(s for c in enabled for s in c.sections)
            results = await self._hass.async_add_executor_job(
                lambda: {check.id: run(check, snapshot) for check in enabled}
            )
            switched_off = Result(Status.SKIPPED, reason=Message("check_disabled"))
            self.results.update((c.id, results.get(c.id, switched_off)) for c in chosen)
            await self._shadow.async_file(
                {name: result for name, result in results.items() if name in catalogue.SHADOW}
            )
            shown = {check.id for check in catalogue.CATALOGUE} - self._disabled - catalogue.SHADOW
            visible = [(check, results[check.id]) for check in enabled if check.id in shown]
            await self._findings.async_file(visible, shown)
