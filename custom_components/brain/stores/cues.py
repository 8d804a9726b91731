"""Sixty days of doors and people, which outlast the recorder's ten."""

from collections.abc import Mapping
from typing import Final

from homeassistant.core import HomeAssistant

from ..model.span import Span
from ..model.track import Track
from .file import StoreFile

VERSION: Final = 1


class CueStore:
    """Keeps a track for each entity. The mapping is replaced whole, so any thread may read it."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.file = StoreFile(hass, "cues", VERSION)
        self.tracks: Mapping[str, Track] = {}

    async def async_load(self) -> None:
        """Read the file."""
        if (data := await self.file.async_load()) is not None:
            self.tracks = {
                entity_id: Track(tuple(Span(*span) for span in seen), tuple(times), tuple(states))
                for entity_id, (seen, times, states) in data["tracks"].items()
            }

    async def async_save(self) -> None:
        """Write the file."""
        tracks = {
            entity_id: ([list(span) for span in track.seen], track.times, track.states)
            for entity_id, track in self.tracks.items()
        }
        await self.file.async_save({"tracks": tracks})
