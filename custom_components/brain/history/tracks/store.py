"""Sixty days of people and sensors, which outlast the recorder's ten."""

from collections.abc import Mapping
from math import inf
from typing import Final

from homeassistant.core import HomeAssistant

from ...base.renaming import Rename
from ...base.span import Span
from ...base.store.file import StoreFile
from ...base.store.migration import Data
from . import stored_form
from .track import TICK, Track

VERSION: Final = 2


class CueStore:
    """Keeps a track for each entity. The mapping is replaced whole, so any thread may read it."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.file = StoreFile(hass, "cues", VERSION, {1: _pack})
        self.tracks: Mapping[str, Track] = {}
        self._is_saved = True
        # The latest moment that the file answers for.
        self.saved_until = -inf

    async def async_load(self) -> None:
        """Read the file."""
        self.tracks = await self.file.async_read(_decode, by_row=True) or {}
        self._note_saved(self.tracks)

    def replace(self, tracks: Mapping[str, Track]) -> None:
        """Hold other tracks, which nothing may change afterwards."""
        self.tracks, self._is_saved = tracks, False

    def rename(self, rename: Rename) -> bool:
        """Move a track to its entity's new id."""
        if rename.old not in self.tracks:
            return False
        tracks = dict(self.tracks)
        tracks[rename.new] = tracks.pop(rename.old)
        self.replace(tracks)
        return True

    async def async_save(self) -> None:
        """Write the file, unless it is up to date."""
        if not self._is_saved:
            tracks = self.tracks
            await self.file.async_save(lambda: _encode(tracks))
            if self.file.problem is None:
                self._note_saved(tracks)

    def _note_saved(self, tracks: Mapping[str, Track]) -> None:
        ends = (span.end for track in tracks.values() for span in track.seen[-1:])
        self._is_saved, self.saved_until = tracks is self.tracks, max(ends, default=-inf)


def _encode(tracks: Mapping[str, Track]) -> Data:
    return {"tracks": {name: stored_form.encode(track) for name, track in tracks.items()}}


def _decode(data: Data) -> dict[str, Track]:
    return {name: stored_form.decode(stored) for name, stored in data["tracks"].items()}


def _pack(data: Data) -> Data:
    """Migrate version 1, which has three plain lists for each entity."""
    tracks = {
        name: Track([Span(*span) for span in seen], [ts - ts % TICK for ts in times], states)
        for name, (seen, times, states) in data["tracks"].items()
    }
    if any(len(track.times) != len(track.states) for track in tracks.values()):
        raise ValueError("its columns do not match")
    return _encode(tracks)
