"""Reads past changes, and the events that explain them, from the recorder."""

import asyncio
from collections.abc import Iterable, Sequence
from math import inf
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.util.json import json_loads_object

from ..const import DAY
from ..measures.attribution import Batch, Meaning
from ..model.span import Span
from ..model.states import domain_of
from . import logbook_rows, recording, signals, tables

# A slice is held whole, so a busy house gets short ones, of about this many rows on average.
ROWS_PER_SLICE: Final = 5000
MAX_MEANINGS: Final = 10_000
_EVENTS_PER_TURN: Final = 500

# An event's type and data, or an entity with its old and new state, as the recorder keys them.
type _EventKey = tuple[int, int | None]
type _ChangeKey = tuple[int, str | None, str | None]


class Backfill:
    """Reads one slice of history after another."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._entity_ids: dict[int, str] = {}
        self._event_types: dict[int, str] = {}
        self._last_states: dict[str, str] = {}
        # Most rows repeat an earlier one but for their time and context.
        self._meanings: dict[_EventKey | _ChangeKey, Meaning | None] = {}

    async def async_slices(self, gaps: Sequence[Span]) -> list[tuple[Span, Span]]:
        """Return the slices in which to read some gaps, each after its gap. Call this first."""
        counts = [0] * len(gaps)
        if tables.is_known(self._hass):
            counts = await recording.async_read(self._hass, self._survey, gaps)
        slices = []
        for gap, count in zip(gaps, counts, strict=True):
            length = min(DAY, (gap.end - gap.start) * ROWS_PER_SLICE / count if count else inf)
            start = gap.start
            while start < gap.end:
                slices.append((gap, Span(start, min(start + length, gap.end))))
                start += length
        return slices

    async def async_read(self, span: Span) -> Batch:
        """Return what happened in a slice, both ends included."""
        hass, meanings = self._hass, self._meanings
        if not tables.is_known(hass):
            return Batch.of(await logbook_rows.async_read(hass, span, self._last_states))
        if len(meanings) > MAX_MEANINGS:
            meanings.clear()
        rows, new_events = await recording.async_read(hass, self._select, span)
        # Targets resolve through the registries, which only the event loop may read.
        for index, (key, data) in enumerate(new_events.items(), start=1):
            event_type = self._event_types[key[0]]
            meanings[key] = signals.read_event(hass, event_type, json_loads_object(data))
            if index % _EVENTS_PER_TURN == 0:
                await asyncio.sleep(0)
        return rows.batch(meanings)

    def _survey(self, gaps: Sequence[Span]) -> list[int]:
        """Look up the keys of what is to be read, and count its rows in each gap."""
        entities, types = tables.recorded_keys(self._hass)
        self._entity_ids = {
            key: name
            for key, name in entities.items()
            if domain_of(name) in signals.WATCHED_DOMAINS
        }
        self._event_types = {
            key: name for key, name in types.items() if name in signals.EVENT_TYPES
        }
        return [
            tables.count_rows(self._hass, self._entity_ids, self._event_types, gap) for gap in gaps
        ]

    def _select(self, span: Span) -> tuple[_Rows, dict[_EventKey, str]]:
        """Return a slice's rows, and the data of those events whose meaning is not known yet."""
        hass, meanings, rows = self._hass, self._meanings, _Rows()
        # Events first, so that a call comes before a change of the same moment.
        events = rows.take(tables.event_rows(hass, self._event_types, span)).difference(meanings)
        changes = rows.take(tables.change_rows(hass, self._entity_ids, span)).difference(meanings)
        for key in changes:
            entity, old, new = key
            meanings[key] = signals.read_change(self._entity_ids[entity], old or "", new or "")
        data = tables.event_data(hass, {key for _, key in events if key}) if events else {}
        return rows, {key: data.get(key[1]) or "{}" for key in events}


class _Rows:
    """A slice as columns, with keys in place of meanings."""

    def __init__(self) -> None:
        self._times: list[float] = []
        self._contexts: list[bytes | None] = []
        self._user_ids: list[str | None] = []
        self._keys: list[Any] = []

    def take(self, lists: Iterable[Sequence[Any]]) -> set[Any]:
        """Add rows that hold a time, a context, a user and then a key. Return their keys."""
        first = len(self._keys)
        for rows in lists:
            times, contexts, users, *key = zip(*rows, strict=True)
            self._times += times
            self._contexts += contexts
            self._user_ids += [user.hex() if user else None for user in users]
            self._keys += zip(*key, strict=True)
        return set(self._keys[first:])

    def batch(self, meanings: dict[Any, Meaning | None]) -> Batch:
        """Return the rows with their meanings."""
        meant = list(map(meanings.__getitem__, self._keys))
        return Batch(self._times, self._contexts, self._user_ids, meant)
