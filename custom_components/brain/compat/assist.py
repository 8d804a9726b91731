"""Assist's own agent: its sentence triggers, and how it would read some words."""
# ruff: noqa: SLF001

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, Final, NamedTuple

from homeassistant.components import conversation
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback

from .probe import reading

_CORE: Final[Any] = conversation

type Said = conversation.ConversationInput


class Match(NamedTuple):
    """Whose sentence some words fit, and the command in one that ends "in five minutes"."""

    is_custom: bool
    delayed: str | None


@callback
def register(hass: HomeAssistant, sentences: list[str], reply: Callable[..., Any]) -> CALLBACK_TYPE:
    """Answer some sentences until the returned function is called."""
    with reading("conversation"):
        return conversation.get_agent_manager(hass).register_trigger(sentences, reply)


@callback
def intercept(hass: HomeAssistant, judge: Callable[[Said], Awaitable[str | None]]) -> CALLBACK_TYPE:
    """Have words that fit no trigger looked up as the sentence that a judge gives for them."""
    listening = True

    async def async_look_up(said: Said) -> Any:
        if (found := await look_up(said)) is not None or not listening:
            return found
        taken = await judge(said)
        return taken and await look_up(replace(said, text=taken))

    @callback
    def stop() -> None:
        nonlocal listening
        listening = False
        if agent.async_recognize_sentence_trigger is async_look_up:
            agent.async_recognize_sentence_trigger = look_up

    with reading("conversation"):
        agent = _agent(hass)
        look_up = agent.async_recognize_sentence_trigger
        agent.async_recognize_sentence_trigger = async_look_up
    return stop


async def async_count_triggers(hass: HomeAssistant, said: Said) -> int:
    """Count the sentence triggers that some words fit."""
    with reading("conversation"):
        result = (agent := _agent(hass)) and await agent.async_recognize_sentence_trigger(said)
        return len(result.matched_triggers) if result else 0


async def async_match(hass: HomeAssistant, said: Said) -> Match | None:
    """Return Core's best reading of some words by its sentences, or None."""
    with reading("conversation"):
        # Core 2026.10 gives one reading, and 2026.12 a list.
        if hasattr(agent := _agent(hass), "async_recognize_intent"):
            best = await agent.async_recognize_intent(said, strict_intents_only=True)
        else:
            found = await agent.async_recognize_intents(said, strict_intents_only=True)
            best = next(iter(found), None)
        if best is None:
            return None
        is_custom = (best.intent_metadata or {}).get(_CORE.const.METADATA_CUSTOM_SENTENCE)
        delayed = best.entities.get("conversation_command")
        return Match(bool(is_custom), delayed.text if delayed else None)


async def async_loose_intents(hass: HomeAssistant, said: Said) -> list[str]:
    """Return what Core would do by its loose reading, which a language model's words never get."""
    with reading("conversation"):
        agent, is_cores = _agent(hass), said.agent_id in (None, conversation.HOME_ASSISTANT_AGENT)
        if not is_cores or not agent._gazetteer.supports(said.language):
            return []
        area, _ = agent._get_satellite_area_and_device(said.satellite_id, said.device_id)
        _, loose = await agent._gazetteer.async_interpret(
            said.text, said.conversation_id or "", area
        )
        return [frame.intent for frame in loose.frames] if loose.accepted else []


def _agent(hass: HomeAssistant) -> Any:
    return conversation.get_agent_manager(hass).default_agent
