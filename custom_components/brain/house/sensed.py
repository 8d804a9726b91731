"""When the sensors that a hub might switch a light by went on and off."""

from itertools import pairwise

from homeassistant.core import HomeAssistant

from ..model.span import Span
from ..model.states import ABSENT
from ..model.timeline import History, Needs
from . import history, recording
from .relays import SENSED


async def async_sensed(hass: HomeAssistant, span: Span) -> dict[tuple[str, str], list[float]]:
    """Return each sensor's changes, as far as the recorder can give them."""
    sensors = frozenset(
        state.entity_id
        for state in hass.states.async_all("binary_sensor")
        if state.attributes.get("device_class") in {*SENSED, "light", None}
        and recording.is_recorded(hass, state.entity_id)
    )
    if not sensors:
        return {}
    past = await history.async_open(hass, *span)
    past = await history.async_extend(hass, past, Needs(entities=sensors), span.end)
    return await hass.async_add_executor_job(_changes, past)


def _changes(past: History) -> dict[tuple[str, str], list[float]]:
    found: dict[tuple[str, str], list[float]] = {}
    for entity_id, timeline in past.timelines.items():
        for (_, old), (ts, new) in pairwise(zip(timeline.updated, timeline.states, strict=True)):
            if new != old and new not in ABSENT:
                found.setdefault((entity_id, new), []).append(ts)
    return found
