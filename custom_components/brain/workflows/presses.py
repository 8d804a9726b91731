"""Keeps the ledger: live from the bus, and from the recorder for the time brAIn missed."""

from collections.abc import Callable, Iterable
from math import inf, nextafter
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..const import DAY, HOUR
from ..house import bridges, live, recording
from ..house.backfill import Backfill
from ..house.cast import async_cast
from ..measures.attribution import Classified, Classifier
from ..measures.signals import Batch, Signal
from ..model.change import BRIDGE, LEDGER_DAYS, LEDGER_DOMAINS, Change
from ..model.columns import Columns
from ..model.ledger import LedgerView, Reading
from ..model.options import Options
from ..model.renaming import Rename
from ..model.span import Span, subtract
from ..stores.ledger import LedgerStore

# Live events are classified in batches, small enough to do in the event loop.
BATCH_SIZE: Final = 1000
# History read before a gap, to learn what started the runs that were under way.
LEAD_IN_SECONDS: Final = HOUR


class Presses:
    """Fills the ledger and reads it."""

    def __init__(self, hass: HomeAssistant, store: LedgerStore, options: Options) -> None:
        self._hass, self._store, self.options = hass, store, options
        self._classifier = Classifier()
        self._heard: list[Signal] = []
        self._listening_since = inf
        self._stop_listening: Callable[[], None] | None = None

    @callback
    def start(self) -> None:
        """Listen from now on."""
        self._listening_since = dt_util.utcnow().timestamp()
        self._stop_listening = live.async_listen(self._hass, self._take)

    async def async_stop(self) -> None:
        """Stop listening, and save what was heard."""
        if stop := self._stop_listening:
            self._stop_listening = None
            stop()
            await self.async_save()
            self._listening_since = inf

    async def async_save(self) -> None:
        """Write the ledger. After a crash, the recorder supplies what came later."""
        await self.async_flush()
        self._store.trim(dt_util.utcnow().timestamp())
        await self._store.async_save()

    @callback
    def rename(self, rename: Rename) -> bool:
        """Move an entity's past to its new id, with what is not in the ledger yet."""
        self._heard = rename.applied(self._heard)
        return self._store.rename(rename)

    async def async_flush(self) -> None:
        """Move what was heard into the ledger."""
        if self._listening_since == inf:
            return
        changes, false = Classified(Columns.of(()), [])
        if self._heard:
            cast = await async_cast(self._hass)
            heard, self._heard = self._heard, []
            changes, false = self._classifier.classify(Batch.of(heard), cast)
        now = dt_util.utcnow().timestamp()
        # The clock may have been set back since the start.
        self._listening_since = min(self._listening_since, now, *changes.times[:1])
        self._store.add(changes, Span(self._listening_since, now))
        self._store.strike(false)

    async def async_view(self) -> LedgerView:
        """Return the ledger as it stands now."""
        await self.async_flush()
        store = self._store
        return await self._hass.async_add_executor_job(
            LedgerView.of, store.changes(), store.seen, dict(store.heard_since), self.options
        )

    async def async_measure[T](
        self, measure: Callable[[Iterable[Change], Reading], T], window: Span
    ) -> T:
        """Run a measure over a window of the ledger, off the event loop."""
        await self.async_flush()
        changes = self._store.changes(*window)
        return await self._hass.async_add_executor_job(measure, changes, Reading(self.options))

    async def async_catch_up(self, progress: Callable[[float], None]) -> None:
        """Read from the recorder whatever it holds that brAIn has not seen."""
        await self.async_flush()
        await self._async_judge_add_ons()
        now = dt_util.utcnow().timestamp()
        recorded = await recording.async_coverage(self._hass, now - LEDGER_DAYS * DAY, now)
        if missing := subtract(recorded, self._store.seen):
            await self._async_backfill(missing, progress)

    async def _async_judge_add_ons(self) -> None:
        """Bring the Supervisor's stored rows into line with the add-ons that are installed."""
        for user_id in await bridges.async_supervisors(self._hass):
            if bridges.may_be_bridged(self._hass):
                self._store.credit(user_id, BRIDGE)
            else:
                self._store.credit(BRIDGE, user_id)

    async def _async_backfill(
        self, missing: tuple[Span, ...], progress: Callable[[float], None]
    ) -> None:
        if missing[0].start <= self._store.seen[0].start:
            self._note_unrecorded()
        hass, backfill, classifier = self._hass, Backfill(self._hass), Classifier()
        cast = await async_cast(hass)
        slices = await backfill.async_slices(missing)
        for done, (gap, part) in enumerate(slices):
            progress(done / len(slices))
            # Each moment is read once: a gap's first slice takes its start, the others skip theirs.
            start = part.start
            if start == gap.start:
                # The lead-in may have been read with the gap before, and would seem to undo it.
                start, classifier = start - LEAD_IN_SECONDS, Classifier()
            batch = await backfill.async_read(Span(nextafter(start, inf), part.end))
            changes, false = await hass.async_add_executor_job(classifier.classify, batch, cast)
            self._store.add(changes.since(gap.start), part)
            self._store.strike(false)
        await self.async_save()

    def _note_unrecorded(self) -> None:
        for entity_id in self._hass.states.async_entity_ids(LEDGER_DOMAINS):
            if not recording.is_recorded(self._hass, entity_id):
                self._store.heard_since.setdefault(entity_id, self._listening_since)

    @callback
    def _take(self, item: Signal) -> None:
        self._heard.append(item)
        if len(self._heard) == BATCH_SIZE:
            self._hass.async_create_task(self.async_flush(), "brain ledger")
