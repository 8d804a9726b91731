"""Reads past changes, and the events that explain them, from the recorder."""

import asyncio
from collections.abc import Iterator
from operator import itemgetter
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.util.json import json_loads_object

from ..measures.attribution import Call, Origin, Signal, Transition
from ..model.change import LEDGER_DOMAINS
from ..model.span import Span
from ..model.states import domain_of
from . import logbook_rows, recording, signals, tables

_EVENTS_PER_TURN: Final = 500

# By an event's type and data.
type _Meanings = dict[tuple[str, str | None], Origin | Call | None]


class Backfill:
    """Reads one slice of history after another."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._entity_ids: list[str] | None = None
        self._last_states: dict[str, str] = {}
        # Those of the latest slice, most of which the next one repeats.
        self._meanings: _Meanings = {}

    async def async_read(self, span: Span) -> list[Signal | Transition]:
        """Return what happened in a slice, both ends included."""
        hass = self._hass
        if not tables.is_known(hass):
            return await logbook_rows.async_read(hass, span, self._last_states)
        events, changes = await recording.async_read(hass, self._select, span)
        # Targets resolve through the registries, which only the event loop may read.
        keys = set(map(itemgetter(1, 2), events))
        meanings = self._meanings = {k: v for k, v in self._meanings.items() if k in keys}
        for index, key in enumerate(keys.difference(meanings), start=1):
            meanings[key] = signals.read_event(hass, key[0], json_loads_object(key[1] or "{}"))
            if index % _EVENTS_PER_TURN == 0:
                await asyncio.sleep(0)
        return await hass.async_add_executor_job(list, _items(events, meanings, changes))

    def _select(self, span: Span) -> tuple[list[tables.EventRow], list[tables.ChangeRow]]:
        if self._entity_ids is None:
            domains = LEDGER_DOMAINS | {signals.SATELLITE_DOMAIN}
            recorded = tables.recorded_entity_ids(self._hass)
            self._entity_ids = [name for name in recorded if domain_of(name) in domains]
        return (
            list(tables.event_rows(self._hass, signals.EVENT_TYPES, *span)),
            list(tables.change_rows(self._hass, self._entity_ids, *span)),
        )


def _items(
    events: list[tables.EventRow], meanings: _Meanings, changes: list[tables.ChangeRow]
) -> Iterator[Signal | Transition]:
    # Calling a named tuple's class costs a Python call for each row.
    new_row = tuple.__new__
    for ts, event_type, data, context, user in events:
        if what := meanings[event_type, data]:
            yield new_row(Signal, (ts, context, user.hex() if user else None, what))
    satellite = f"{signals.SATELLITE_DOMAIN}."
    for ts, entity_id, old, new, context, user in changes:
        user_id = user.hex() if user else None
        if not entity_id.startswith(satellite):
            yield new_row(Transition, (ts, entity_id, old, new, context, user_id))
        elif new in signals.SATELLITE_HEARING:
            yield Signal(ts, context, user_id, signals.ASSIST)
