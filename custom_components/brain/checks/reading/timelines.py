"""Reads the recorded states of many entities, of which some may have none."""

from collections.abc import AsyncIterator, Iterable, Sequence

from homeassistant.core import HomeAssistant

from ...base.errors import UnreadableError
from ...base.span import Span
from ...history import recording, timelines
from ...history.timeline import Needs, Timeline


async def async_each(
    hass: HomeAssistant, entity_ids: Iterable[str], window: Span
) -> AsyncIterator[tuple[Timeline, Sequence[Span]]]:
    """Yield each entity's timeline, empty if it has none, with when the house was running."""
    opened = None
    for name in entity_ids:
        opened = opened or await timelines.async_open(hass, *window)
        timeline = Timeline(entity_id=name)
        if opened.spans and recording.is_recorded(hass, name):
            try:
                needs = Needs(entities=frozenset({name}))
                read = await timelines.async_extend(hass, opened, needs, window.end)
                timeline = read.timelines[name]
            except UnreadableError as error:
                if error.message.key not in ("replay_entity_unrecorded", "replay_too_much"):
                    raise
        yield timeline, opened.spans
