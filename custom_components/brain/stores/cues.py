"""Sixty days of doors and people, which outlast the recorder's ten."""

from collections.abc import Mapping
from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..model.renaming import Rename
from ..model.shape import checked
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
        self.tracks = await self.file.async_read(_decode) or {}

    def rename(self, rename: Rename) -> bool:
        """Move a track to its entity's new id."""
        if rename.old not in self.tracks:
            return False
        tracks = dict(self.tracks)
        tracks[rename.new] = tracks.pop(rename.old)
        self.tracks = tracks
        return True

    async def async_save(self) -> None:
        """Write the file."""
        tracks = {
            entity_id: ([list(span) for span in track.seen], track.times, track.states)
            for entity_id, track in self.tracks.items()
        }
        await self.file.async_save({"tracks": tracks})


def _decode(data: dict[str, Any]) -> dict[str, Track]:
    tracks = {
        entity_id: Track(tuple(Span(*span) for span in seen), tuple(times), tuple(states))
        for entity_id, (seen, times, states) in data["tracks"].items()
    }
    if any(len(track.times) != len(track.states) for track in tracks.values()):
        raise ValueError("its columns do not match")
    return checked(dict[str, Track], tracks)
