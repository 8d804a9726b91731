"""Keeps the doors and people that may prompt a press, and gathers the surroundings."""

from dataclasses import replace
from math import inf

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..const import DAY
from ..errors import UnreadableError
from ..house import recording, surroundings
from ..measures.whereabouts import gather
from ..model.change import LEDGER_DAYS
from ..model.span import Span, subtract
from ..model.surroundings import Surroundings
from ..model.track import Track
from ..stores.cues import CueStore
from .presses import Presses

# These are about one entity, which is then left as not seen. Any other stops the whole read.
_ABOUT_ONE = frozenset({"replay_entity_excluded", "replay_entity_unrecorded", "replay_too_much"})


class Cues:
    """Fills the cue store from the recorder, and reads it."""

    def __init__(self, hass: HomeAssistant, store: CueStore, presses: Presses) -> None:
        self._hass, self._store, self._presses = hass, store, presses

    async def async_catch_up(self) -> None:
        """Read what the recorder has gained since the last pass."""
        hass, store, now = self._hass, self._store, dt_util.utcnow().timestamp()
        horizon = now - LEDGER_DAYS * DAY
        wanted = [*surroundings.people(hass), *surroundings.openings(hass)]
        # An entity that is only late in starting keeps its past, for as long as any of it is left.
        tracks = {
            entity_id: kept
            for entity_id, track in store.tracks.items()
            if (kept := track.within(horizon, now)).seen
            and (entity_id in wanted or hass.states.get(entity_id) is None)
        }
        recorded = await recording.async_coverage(hass, horizon, now) if wanted else ()
        for entity_id in wanted:
            track = tracks.get(entity_id, Track())
            if unread := subtract(recorded, [Span(-inf, span.end) for span in track.seen[-1:]]):
                try:
                    track = await surroundings.async_extend(hass, entity_id, track, unread)
                except UnreadableError as error:
                    if error.message.key not in _ABOUT_ONE:
                        raise
                else:
                    tracks[entity_id] = track.within(horizon, now)
        if tracks != store.tracks:
            store.tracks = tracks
            await store.async_save()

    async def async_surroundings(self) -> Surroundings:
        """Return what went on around the presses in the ledger."""
        hass, tracks, people = self._hass, self._store.tracks, surroundings.people(self._hass)
        today = dt_util.now().toordinal()
        days = range(today - LEDGER_DAYS - 2, today + 2)
        return await self._presses.async_measure(
            lambda changes, _: replace(
                gather(changes, tracks, people), sun=surroundings.sun(hass, days)
            ),
            Span(-inf, inf),
        )
