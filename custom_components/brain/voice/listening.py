"""Has Assist hand brAIn the sentences that name a later moment or a condition.

Core's agent skips the words that it does not know, so it would do "turn off the water if the sink
leaks" at once. No sentence template can say which those sentences are, and a trigger cannot hand
one back. So brAIn stands in front of the agent's look-up of triggers, where the user's own come
first. A sentence that cannot be judged is held back.
"""

from dataclasses import replace
import logging
from typing import Final

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent

from ..base.errors import UnreadableError
from ..compat import assist
from ..compat.assist import Match, Said
from ..features.sentences import later, routing, words
from .sentences import HOLD, QUEUE

_LOGGER = logging.getLogger(__name__)

_READS: Final = ("HassGet", "HassClimateGet", "HassTimerStatus", "HassNevermind", "HassRespond")


async def async_judge(hass: HomeAssistant, said: Said) -> str | None:
    """Return the sentence of the trigger that takes some words, or None to leave them to Core."""
    try:
        return await _async_judge(hass, said)
    except UnreadableError as error:
        _LOGGER.error("Assist cannot be asked how it reads a sentence: %r", error.__cause__)
        return HOLD


async def _async_judge(hass: HomeAssistant, said: Said) -> str | None:
    request = words.joined(words.request(said.text))
    if not (hinted := later.may_be_named(request)) and not later.is_open_ended(request):
        return None
    names = _names(hass)
    if (match := await assist.async_match(hass, said)) is not None:
        return await _async_judge_match(hass, said, match, names) if hinted else None
    if hinted and routing.is_wish(said.text, names):
        return QUEUE
    plain = later.plain(request, names)
    in_doubt = later.may_be_named(plain) or later.is_open_ended(plain, names)
    in_doubt = in_doubt and not routing.quotes(said.text)
    intents = await assist.async_loose_intents(hass, said) if in_doubt else []
    return HOLD if any(not i.startswith(_READS) and "Timer" not in i for i in intents) else None


async def _async_judge_match(
    hass: HomeAssistant, said: Said, match: Match, names: set[str]
) -> str | None:
    """Judge a sentence that fits one of Core's, where only a wildcard can hide a moment."""
    if match.is_custom:
        return None
    # Core reads anything that ends "in five minutes" as a command to run then.
    if match.delayed:
        inner = replace(said, text=match.delayed)
        waits = routing.asks_to_be_told(inner.text) or bool(await _async_judge(hass, inner))
    else:
        waits = routing.quotes(said.text) and routing.is_wish(said.text, names)
    return QUEUE if waits else None


def _names(hass: HomeAssistant) -> set[str]:
    """Return what Assist knows things and people by."""
    registry, names = er.async_get(hass), list[str]()
    for state in hass.states.async_all():
        if state.domain == "person" or async_should_expose(hass, "conversation", state.entity_id):
            entry = registry.async_get(state.entity_id)
            names += intent.async_get_entity_aliases(hass, entry, state=state)
    for area in ar.async_get(hass).async_list_areas():
        names += [area.name, *area.aliases]
    for floor in fr.async_get(hass).async_list_floors():
        names += [floor.name, *floor.aliases]
    return set(map(words.phrase, names)) - {""}
