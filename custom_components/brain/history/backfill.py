"""Reads past changes, and the events that explain them, from the recorder."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from math import inf
from operator import itemgetter
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.util.json import json_loads_object

from ..base.span import Span
from ..base.states import domain_of
from ..compat import tables
from ..const import DAY
from . import events as signals
from . import logbook_rows, recording
from .signals import Batch, ContextId, Meaning

# A slice is held whole, so a busy house gets short ones, of about this many rows on average.
ROWS_PER_SLICE: Final = 5000
MAX_MEANINGS: Final = 10_000
_EVENTS_PER_TURN: Final = 500

# A row is a time, a context and a user. The rest is its key, on which its meaning depends.
_TIME: Final = itemgetter(0)
_CONTEXT: Final = itemgetter(1)
_KEY: Final = itemgetter(slice(3, None))


class Backfill:
    """Reads one slice of history after another."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._entity_ids: dict[int, str] = {}
        self._event_types: dict[int, str] = {}
        self._last_states: dict[str, str] = {}
        # Most rows repeat an earlier key, so each key gets a number and is read once.
        self._numbers: defaultdict[tuple[Any, ...], int] = defaultdict(self._new_number)
        self._meanings: list[Meaning | None] = []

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
            self._numbers.clear()
        rows, numbers, new_events = await recording.async_read(hass, self._select, span)
        # Targets resolve through the registries, which only the event loop may read.
        for index, (number, event_type, data) in enumerate(new_events, start=1):
            meanings[number] = signals.read_event(hass, event_type, json_loads_object(data))
            if index % _EVENTS_PER_TURN == 0:
                await asyncio.sleep(0)
        return rows._replace(meanings=[meanings[number] for number in numbers])

    def _survey(self, gaps: Sequence[Span]) -> list[int]:
        """Look up the keys of what is to be read, and count its rows in each gap."""
        entities, types = tables.recorded_keys(self._hass)
        self._entity_ids = {
            key: name
            for key, name in entities.items()
            if domain_of(name) in signals.WATCHED_DOMAINS
            and recording.is_recorded(self._hass, name)
        }
        self._event_types = {
            key: name for key, name in types.items() if name in signals.EVENT_TYPES
        }
        return [
            tables.count_rows(self._hass, self._entity_ids, self._event_types, gap) for gap in gaps
        ]

    def _select(self, span: Span) -> tuple[Batch, list[int], list[tuple[int, str, str]]]:
        """Return a slice's rows, their keys' numbers, and the events that are yet to be read."""
        hass = self._hass
        times: list[float] = []
        contexts: list[ContextId] = []
        user_ids: list[str | None] = []
        numbers: list[int] = []

        def take(lists: Iterable[Sequence[Any]]) -> list[tuple[tuple[Any, ...], int]]:
            """Add rows to the columns, and return the keys that are new, with their numbers."""
            known = len(self._numbers)
            for rows in lists:
                times.extend(map(_TIME, rows))
                contexts.extend(map(_CONTEXT, rows))
                user_ids.extend([row[2].hex() if row[2] else None for row in rows])
                numbers.extend(map(self._numbers.__getitem__, map(_KEY, rows)))
            return list(islice(self._numbers.items(), known, None))

        # Events first, so that a call comes before a change of the same moment.
        events = take(tables.event_rows(hass, self._event_types, span))
        for (entity, old, new), number in take(tables.change_rows(hass, self._entity_ids, span)):
            self._meanings[number] = signals.read_change(
                self._entity_ids[entity], old or "", new or ""
            )
        texts = tables.event_data(hass, {data for (_, data), _ in events if data}) if events else {}
        unread = [
            (n, self._event_types[kind], texts.get(data) or "{}") for (kind, data), n in events
        ]
        return Batch(times, contexts, user_ids), numbers, unread

    def _new_number(self) -> int:
        self._meanings.append(None)
        return len(self._meanings) - 1
