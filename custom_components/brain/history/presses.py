"""Keeps the ledger: live from the bus, and from the recorder for the time brAIn missed."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from math import inf, nextafter
from typing import Any, Final

from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..base.clock import Clock
from ..base.options import Options
from ..base.renaming import Rename
from ..base.span import Span, merge, subtract
from ..base.timekeeper import AHEAD_SECONDS, DRIFT_SECONDS, LONGEST_STOP_SECONDS
from ..compat import tables
from ..const import DAY, HOUR, LEDGER_DAYS
from . import live, recording
from .actors import async_actors, async_supervisors, may_be_bridged
from .attribution import Classifier
from .backfill import Backfill
from .change import BRIDGE, LEDGER_DOMAINS, Change
from .ledger import LedgerView, PressFilter
from .signals import Actors, Batch, Signal, Transition
from .store import LedgerStore

# Live events are classified in batches, small enough to do in the event loop.
BATCH_SIZE: Final = 1000
# History read before a gap, to learn what started the runs that were under way.
LEAD_IN_SECONDS: Final = HOUR
# About 10 MB a day. The fullest ledger waits 20 hours, and a recorder keeps a day at the least.
ROWS_SAVED_AN_HOUR: Final = 20_000


class Presses:
    """Fills the ledger and reads it."""

    def __init__(self, hass: HomeAssistant, store: LedgerStore, options: Options) -> None:
        self._hass, self._store, self.options = hass, store, options
        self._classifier = Classifier()
        self._heard: list[Signal] = []
        self.clock = Clock(hass)
        # When the recorder was last looked at, while brAIn listens.
        self._looked: float | None = None
        self._hours_unsaved = 0
        self._stops: list[Callable[[], None]] = []

    @property
    def paused(self) -> tuple[Span, ...]:
        """Return when the recorder is known to have been paused."""
        self._look()
        return self._store.watch.paused

    @callback
    def start(self) -> None:
        """Listen from now on."""
        hass, self._looked = self._hass, self.clock.uptime().newest
        self._stops = [
            *live.async_listen(hass, self._take),
            hass.bus.async_listen(EVENT_CALL_SERVICE, self._on_recorder_call, _is_for_recorder),
        ]

    async def async_stop(self) -> None:
        """Stop listening, and save what was heard."""
        if self._stops:
            while self._stops:
                self._stops.pop()()
            await self.async_save()
            self._looked = None

    async def async_end_hour(self) -> None:
        """Save, but a large ledger less often: each save rewrites it, often on an SD card."""
        self._hours_unsaved += 1
        await self._async_tidy()
        if self._hours_unsaved * ROWS_SAVED_AN_HOUR >= self._store.size:
            await self.async_save()

    async def async_save(self) -> None:
        """Write the ledger. After a crash, the recorder supplies what came later."""
        await self._async_tidy()
        self._hours_unsaved = 0
        await self._store.async_save()

    async def _async_tidy(self) -> None:
        await self.async_flush()
        self._exclude()
        uptime = self._store.watch.uptime = self.clock.uptime()
        self._store.trim(uptime.horizon(LEDGER_DAYS * DAY))

    @callback
    def start_clock(self) -> None:
        """Have the clock go on from the time that the stored ledger saw."""
        self.clock.start(self._store.watch.uptime)

    def rename(self, rename: Rename) -> bool:
        """Move an entity's past to its new id, with what is not in the ledger yet."""
        self._heard = rename.applied(self._heard)
        return self._store.rename(rename)

    async def async_flush(self) -> None:
        """Move what was heard into the ledger."""
        if self._looked is None:
            return
        actors = await async_actors(self._hass) if self._heard else Actors()
        heard, self._heard = self._heard, []
        changes, false = self._classifier.classify(Batch.of(heard), actors)
        store, run, paused = self._store, self.clock.run(), self.paused
        store.add(changes, *(subtract(run, paused) if paused else run))
        store.remove(false)
        if run and store.seen and store.seen[-1].end > run[-1].end + DRIFT_SECONDS:
            # A clock was ahead, and the time that it showed has yet to be seen.
            store.seen = subtract(store.seen, [Span(run[-1].end, inf)])

    async def async_view(self) -> LedgerView:
        """Return the ledger as it stands now."""
        await self.async_flush()
        store = self._store
        return await self._hass.async_add_executor_job(
            LedgerView.of, store.changes(), store.seen, dict(store.heard_since), self.options
        )

    async def async_measure[T](
        self, measure: Callable[[Iterable[Change], PressFilter], T], window: Span
    ) -> T:
        """Run a measure over a window of the ledger, off the event loop."""
        await self.async_flush()
        changes = self._store.changes(*window)
        return await self._hass.async_add_executor_job(measure, changes, PressFilter(self.options))

    async def async_catch_up(self, progress: Callable[[float], None]) -> None:
        """Read from the recorder whatever it holds that brAIn has not seen."""
        now = self.clock.uptime().newest
        await self.async_flush()
        if self._exclude() or not self._store.watch.uptime.ran:
            await self.async_save()
        await self._async_judge_add_ons()
        recorded = await recording.async_coverage(self._hass, now - LEDGER_DAYS * DAY, now)
        if missing := subtract(recorded, [*self._store.seen, *self.paused]):
            await self._async_backfill(missing, progress)

    async def async_consult_recorder(self) -> None:
        """Believe a clock that seems ahead, if Core has been keeping it without brAIn."""
        hass, uptime = self._hass, self.clock.uptime()
        if uptime.waited is not None and uptime.strays[-1].was_ahead:
            before = dt_util.utcnow().timestamp() - AHEAD_SECONDS
            written = await recording.async_read(
                hass, lambda: (tables.has_times(hass) and tables.last_written(hass, before)) or 0
            )
            is_recent = written > max(before - LONGEST_STOP_SECONDS, uptime.newest + AHEAD_SECONDS)
            if is_recent and uptime.placed(written) == written:
                self.clock.believe()

    async def _async_judge_add_ons(self) -> None:
        """Bring the Supervisor's stored rows into line with the add-ons that are installed."""
        for user_id in await async_supervisors(self._hass):
            if may_be_bridged(self._hass):
                self._store.reattribute(user_id, BRIDGE)
            else:
                self._store.reattribute(BRIDGE, user_id)

    async def _async_backfill(
        self, missing: tuple[Span, ...], progress: Callable[[float], None]
    ) -> None:
        hass, backfill, classifier = self._hass, Backfill(self._hass), Classifier()
        actors = await async_actors(hass)
        slices = await backfill.async_slices(missing)
        for done, (gap, part) in enumerate(slices):
            progress(done / len(slices))
            # Each moment is read once: a gap's first slice takes its start, the others skip theirs.
            start = part.start
            if start == gap.start:
                # The lead-in may have been read with the gap before, and would seem to undo it.
                start, classifier = start - LEAD_IN_SECONDS, Classifier()
            batch = await backfill.async_read(Span(nextafter(start, inf), part.end))
            changes, false = await hass.async_add_executor_job(classifier.classify, batch, actors)
            self._store.add(changes.since(gap.start), part)
            self._store.remove(false)
        await self.async_save()

    def _exclude(self) -> bool:
        hass, now = self._hass, self.clock.uptime().newest
        present = hass.states.async_entity_ids(LEDGER_DOMAINS)
        return self._store.exclude(partial(recording.is_excluded, hass), present, now)

    @callback
    def _on_recorder_call(self, _: Event[Any]) -> None:
        """Look just before the call pauses the recorder, or enables it."""
        self._look()

    @callback
    def _look(self) -> bool:
        """Tell whether to keep what happens now. The recorder has been so since the last look."""
        if self._looked is None or not self.clock.is_trusted():
            return False
        since, now = self._looked, dt_util.utcnow().timestamp()
        self._looked, watch = now, self._store.watch
        if not (is_recording := recording.is_recording(self._hass)) and since < now:
            watch.paused = merge([*watch.paused, Span(since, now)])
        return is_recording

    @callback
    def _take(self, item: Signal) -> None:
        what = item.what
        if type(what) is Transition and recording.is_excluded(self._hass, what.entity_id):
            return
        if self._look():
            self._heard.append(item)
            if len(self._heard) == BATCH_SIZE:
                self._hass.async_create_task(self.async_flush(), "brain ledger")


@callback
def _is_for_recorder(data: Mapping[str, Any]) -> bool:
    return data.get("domain") == "recorder"
