"""Has Assist hand brAIn the sentences that name a later moment or a condition.

Core's agent skips the words that it does not know, so it would do "turn off the water if the sink
leaks" at once. No sentence template can say which those sentences are, and a trigger cannot hand
one back. So brAIn stands in front of the agent's look-up of triggers. Every private part of Assist
that it uses is in this file, and a sentence that cannot be judged is held back.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace
import logging
from typing import Any, Final

from homeassistant.components import conversation
from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent

from ..features.sentences import later, routing, words
from .sentences import HOLD, QUEUE

_LOGGER = logging.getLogger(__name__)

_LOOK_UP: Final = "async_recognize_sentence_trigger"
_READS: Final = ("HassGet", "HassClimateGet", "HassTimerStatus", "HassNevermind", "HassRespond")

type Said = conversation.ConversationInput


@callback
def listen(hass: HomeAssistant) -> CALLBACK_TYPE:
    """Take such sentences until the returned function is called. The user's triggers come first."""
    agent: Any = conversation.get_agent_manager(hass).default_agent
    look_up: Callable[[Said], Awaitable[Any]] = getattr(agent, _LOOK_UP)
    listening = True

    async def async_look_up(said: Said) -> Any:
        if (found := await look_up(said)) is not None or not listening:
            return found
        try:
            taken = await _async_judge(hass, agent, said)
        except AttributeError, TypeError:
            _LOGGER.exception("This version of Assist cannot be asked how it reads a sentence")
            taken = HOLD
        return taken and await look_up(replace(said, text=taken))

    @callback
    def stop() -> None:
        nonlocal listening
        listening = False
        if getattr(agent, _LOOK_UP) is async_look_up:
            setattr(agent, _LOOK_UP, look_up)

    setattr(agent, _LOOK_UP, async_look_up)
    return stop


async def async_has_other_trigger(hass: HomeAssistant, said: Said) -> bool:
    """Tell whether an automation listens for the same words. Only one of brAIn's ever matches."""
    agent = conversation.get_agent_manager(hass).default_agent
    result = await agent.async_recognize_sentence_trigger(said) if agent else None
    return result is not None and len(result.matched_triggers) > 1


async def _async_judge(hass: HomeAssistant, agent: Any, said: Said) -> str | None:
    """Return the sentence of the trigger that takes some words, or None to leave them to Core."""
    request = words.joined(words.request(said.text))
    if not (hinted := later.may_be_named(request)) and not later.is_open_ended(request):
        return None
    names = _names(hass)
    if (reading := await _async_read(agent, said)) is not None:
        return await _async_judge_reading(hass, agent, said, reading, names) if hinted else None
    if hinted and routing.is_wish(said.text, names):
        return QUEUE
    plain = later.plain(request, names)
    in_doubt = later.may_be_named(plain) or later.is_open_ended(plain, names)
    in_doubt = in_doubt and not routing.quotes(said.text)
    return HOLD if in_doubt and await _async_would_act(agent, said) else None


async def _async_judge_reading(
    hass: HomeAssistant, agent: Any, said: Said, reading: Any, names: set[str]
) -> str | None:
    """Judge a sentence that fits one of Core's, where only a wildcard can hide a moment."""
    if (reading.intent_metadata or {}).get(METADATA_CUSTOM_SENTENCE):
        return None
    # Core reads anything that ends "in five minutes" as a command to run then.
    if delayed := reading.entities.get("conversation_command"):
        inner = replace(said, text=delayed.text)
        waits = routing.asks_to_be_told(inner.text) or bool(await _async_judge(hass, agent, inner))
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


async def _async_read(agent: Any, said: Said) -> Any:
    """Return Core's best reading of the words by its own sentences, or None."""
    # Core 2026.10 gives one reading, and 2026.12 a list.
    if hasattr(agent, "async_recognize_intent"):
        return await agent.async_recognize_intent(said, strict_intents_only=True)
    return next(iter(await agent.async_recognize_intents(said, strict_intents_only=True)), None)


async def _async_would_act(agent: Any, said: Said) -> bool:
    """Tell whether Core's loose reading, which a language model's words never get, would act."""
    loose = agent._gazetteer  # noqa: SLF001
    is_cores = said.agent_id in (None, conversation.HOME_ASSISTANT_AGENT)
    if not is_cores or not loose.supports(said.language):
        return False
    area, _ = agent._get_satellite_area_and_device(said.satellite_id, said.device_id)  # noqa: SLF001
    _, reading = await loose.async_interpret(said.text, said.conversation_id or "", area)
    intents = [frame.intent for frame in reading.frames] if reading.accepted else []
    return any(not name.startswith(_READS) and "Timer" not in name for name in intents)
