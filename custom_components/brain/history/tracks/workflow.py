"""Keeps the people and sensors that may prompt a press."""

from collections.abc import Mapping
from functools import partial
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...base import clock
from ...base.span import Span, subtract
from ...const import DAY, HOUR, LEDGER_DAYS
from .. import recording
from ..presses import Presses
from . import tracked
from .budget import bounded
from .reader import async_extensions
from .store import CueStore
from .track import Track

# Each save rewrites the file. A recorder keeps a day at the least, so it refills what is unsaved.
SAVE_AFTER_SECONDS: Final = 22 * HOUR


class Cues:
    """Fills the cue store from the recorder, and reads it."""

    def __init__(self, hass: HomeAssistant, store: CueStore, presses: Presses) -> None:
        self._hass, self._store, self._presses = hass, store, presses

    @property
    def tracks(self) -> Mapping[str, Track]:
        """Return each entity's past as of the last read. It never changes, in any part."""
        return self._store.tracks

    @property
    def is_save_due(self) -> bool:
        """Tell whether the recorder may soon purge what the file lacks."""
        return abs(dt_util.utcnow().timestamp() - self._store.saved_until) >= SAVE_AFTER_SECONDS

    async def async_catch_up(self) -> None:
        """Read what the recorder has gained since the last time, and save if that is due."""
        hass, store, now = self._hass, self._store, dt_util.utcnow().timestamp()
        horizon = clock.uptime(hass).horizon(LEDGER_DAYS * DAY)
        live, window = tracked.states(hass), Span(horizon, now)
        if clock.doubt(hass) or not (live or store.tracks):
            return
        bound = partial(bounded, priorities=tracked.priorities(hass, live), window=window)
        # An entity that is only late in starting keeps its past, for as long as any of it is left.
        tracks = {
            name: track
            for name, track in store.tracks.items()
            if name in live or (hass.states.get(name) is None and recording.is_recorded(hass, name))
        }
        has_dropped = len(tracks) < len(store.tracks)
        recorded = subtract(await recording.async_coverage(hass, *window), self._presses.paused)
        tracks = await hass.async_add_executor_job(bound, tracks)

        def track_of(entity_id: str) -> Track:
            return tracks.get(entity_id) or Track()

        async for longer in async_extensions(hass, track_of, live, recorded):
            tracks = await hass.async_add_executor_job(bound, tracks | longer)
        store.replace(tracks)
        if has_dropped or self.is_save_due:
            await store.async_save()

    async def async_save(self) -> None:
        """Write what has been read."""
        await self._store.async_save()
