"""Reads one local day of the ledger, with the time that brAIn could not see."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..base.errors import RefusedError
from ..base.span import Span, merge, subtract
from ..const import LEDGER_DAYS
from .change import LEDGER_DOMAINS, Change
from .ledger import RESTART_SECONDS
from .presses import Presses
from .recording import is_excluded
from .store import LedgerStore


@dataclass(frozen=True, slots=True, kw_only=True)
class Day:
    """A calendar day's changes, and the range of days that can be asked for."""

    first: date
    last: date
    date: date
    window: Span
    gaps: tuple[Span, ...]
    # Entities whose rows begin later than the day's own.
    partly_seen: tuple[str, ...]
    changes: Sequence[Change]
    # A house has few distinct changes, so each is put into words and searched only once.
    kinds: Mapping[Change, int]

    def page(self, kinds: Container[Change], offset: int, limit: int) -> list[Change]:
        """Return some of the changes of these kinds, newest first. Not for the event loop."""
        found = [change for change in reversed(self.changes) if kind_of(change) in kinds]
        return found[offset : offset + limit]


def kind_of(change: Change) -> Change:
    """Return a change without its time."""
    return Change(0, *change[1:])


class Activity:
    """Reads the ledger for the Activity tab."""

    def __init__(self, hass: HomeAssistant, presses: Presses, store: LedgerStore) -> None:
        self._hass, self._presses, self._store = hass, presses, store

    async def async_day(self, wanted: date | None, until: datetime | None) -> Day:
        """Read a day, by default today. `until` keeps new rows from shifting its pages."""
        hass, store = self._hass, self._store
        now = dt_util.now()
        first, last = now.date() - timedelta(days=LEDGER_DAYS - 1), now.date()
        day = wanted or last
        if not first <= day <= last:
            raise RefusedError("activity_bad_day", first=str(first), last=str(last))
        await self._presses.async_flush()
        start, midnight = (
            dt_util.start_of_local_day(day + timedelta(days=ahead)).timestamp() for ahead in (0, 1)
        )
        end = max(start, min(midnight, now.timestamp(), (until or now).timestamp()))
        gaps = subtract([Span(start, end)], merge(store.seen, bridge=RESTART_SECONDS))
        seen = subtract([Span(start, end)], gaps)
        late = [name for name, ts in store.heard_since.items() if seen and ts > seen[0].start]
        late += (e for e in hass.states.async_entity_ids(LEDGER_DOMAINS) if is_excluded(hass, e))
        changes, kinds = await hass.async_add_executor_job(
            _tally, store.changes(start, end), midnight
        )
        return Day(
            date=day,
            first=first,
            last=last,
            window=Span(start, end),
            gaps=gaps,
            partly_seen=tuple(sorted(set(late))),
            changes=changes,
            kinds=kinds,
        )


def _tally(rows: Iterable[Change], midnight: float) -> tuple[list[Change], Counter[Change]]:
    changes = [change for change in rows if change.ts < midnight]
    return changes, Counter(map(kind_of, changes))
