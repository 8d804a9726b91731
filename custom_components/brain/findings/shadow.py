"""Checks on trial: what they saw, and how often something visible saw the same."""

from collections.abc import Mapping
from copy import deepcopy
from typing import NamedTuple

from homeassistant.util import dt as dt_util

from ..checks import catalogue
from ..checks.check import Result
from ..checks.hit import Hit
from .finding import Settled
from .shadow_store import ShadowRecord, ShadowStore
from .store import FindingStore


class Agreement(NamedTuple):
    """A shadow check's rows, and how many of them something visible reported too."""

    check: str
    rows: int
    days: int
    # Those whose subject, or one of whose entities, is in an open or settled row.
    agreed: int


class Shadow:
    """Files to the shadow store, and only ever reads the visible one."""

    def __init__(self, store: ShadowStore, findings: FindingStore) -> None:
        self._store, self._findings = store, findings

    async def async_file(self, results: Mapping[str, Result]) -> None:
        """Add what the checks on trial found to their records."""
        found = {name: result.hits for name, result in results.items() if result.hits}
        today = dt_util.now().date().isoformat()
        before = deepcopy(self._store.data)
        for name, hits in found.items():
            record = self._store.data.checks.setdefault(name, ShadowRecord())
            record.rows.update((hit.subject, hit.entity_ids) for hit in hits)
            if today not in record.days:
                record.days.append(today)
        if self._store.data != before:
            await self._store.async_save()

    def agreements(self) -> list[Agreement]:
        """Return a line for each check on trial, also for one that has found nothing."""
        data = self._findings.data
        visible: list[Hit | Settled] = [hit for row in data.rows.values() for hit in row.members]
        visible += data.settled
        reported = {name for item in visible for name in (item.subject, *item.entity_ids)}
        lines = []
        for name in sorted(catalogue.SHADOW):
            record = self._store.data.checks.get(name, ShadowRecord())
            agreed = sum(not reported.isdisjoint((key, *ids)) for key, ids in record.rows.items())
            lines.append(Agreement(name, len(record.rows), len(record.days), agreed))
        return lines
