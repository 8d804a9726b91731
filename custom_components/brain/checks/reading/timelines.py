"""Reads the recorded states of many entities, of which some may have none."""

from collections.abc import AsyncIterator, Iterable, Sequence
from functools import lru_cache

from homeassistant.core import HomeAssistant
from homeassistant.util.json import json_loads_object

from ...base.errors import UnreadableError
from ...base.span import Span
from ...compat import tables
from ...history import recording, timelines
from ...history.timeline import History, Needs, Timeline


async def async_each(
    hass: HomeAssistant, entity_ids: Iterable[str], window: Span
) -> AsyncIterator[tuple[Timeline, Sequence[Span]]]:
    """Yield each entity's timeline, empty if it has none, with when the house was running."""
    opened = None
    for name in entity_ids:
        opened = opened or await timelines.async_open(hass, *window)
        yield await async_one(hass, opened, name, window.end), opened.spans


async def async_one(
    hass: HomeAssistant, opened: History, name: str, end: float, *, attributes: bool = False
) -> Timeline:
    """Return an entity's timeline, which is empty if the recorder has none for it."""
    if opened.spans and recording.is_recorded(hass, name):
        names = frozenset({name})
        needs = Needs(attributes_of=names) if attributes else Needs(entities=names)
        try:
            return (await timelines.async_extend(hass, opened, needs, end)).timelines[name]
        except UnreadableError as error:
            # These are said of one entity, and not of the recorder.
            if error.message.key not in ("replay_entity_unrecorded", "replay_too_much"):
                raise
    return Timeline(entity_id=name)


def has_history(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether the recorder can be asked about an entity."""
    return recording.is_recorded(hass, entity_id) and tables.is_known(hass)


@lru_cache(maxsize=16)
def unit_in(attributes: str | None) -> str:
    """Return the unit in a row's attributes, or an empty text."""
    return str(json_loads_object(attributes or "{}").get("unit_of_measurement") or "")
