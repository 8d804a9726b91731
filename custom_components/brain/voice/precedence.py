"""Gives way to the user's own sentence triggers and to Core's commands.

An entity called "Lights when away" makes a command look like a one-off.
"""

from dataclasses import replace
from inspect import signature
from typing import Any, Final

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers.chat_session import async_get_chat_session

# Core 2026.12 asks whose conversation it is, and 2026.10 cannot be told.
_SESSIONS_HAVE_OWNERS: Final = "context" in signature(async_get_chat_session).parameters


async def async_has_other_trigger(
    hass: HomeAssistant, said: conversation.ConversationInput
) -> bool:
    """Tell whether an automation listens for the same words. Only one of brAIn's ever matches."""
    agent = conversation.get_agent_manager(hass).default_agent
    result = await agent.async_recognize_sentence_trigger(said) if agent else None
    return result is not None and len(result.matched_triggers) > 1


async def async_leave_to_core(
    hass: HomeAssistant, said: conversation.ConversationInput
) -> str | None:
    """Have Core carry out a command that it knows, and return its reply. Otherwise None."""
    if not await _async_is_command(hass, said):
        return None
    owner: dict[str, Any] = {"context": said.context} if _SESSIONS_HAVE_OWNERS else {}
    with (
        async_get_chat_session(hass, said.conversation_id, **owner) as session,
        conversation.async_get_chat_log(hass, session) as chat_log,
    ):
        response = await conversation.async_handle_intents(hass, said, chat_log)
    return None if response is None else response.speech.get("plain", {}).get("speech", "")


async def _async_is_command(hass: HomeAssistant, said: conversation.ConversationInput) -> bool:
    if (result := await _async_recognize(hass, said)) is None:
        return False
    # Core reads anything that ends "after five minutes" as a command to run later.
    if delayed := result.entities.get("conversation_command"):
        return await _async_is_command(hass, replace(said, text=delayed.text))
    return True


async def _async_recognize(hass: HomeAssistant, said: conversation.ConversationInput) -> Any:
    """Return Core's best reading of the words, or None."""
    agent: Any = conversation.get_agent_manager(hass).default_agent
    if agent is None:
        return None
    # Core 2026.10 gives one reading, and 2026.12 a list.
    if hasattr(agent, "async_recognize_intent"):
        return await agent.async_recognize_intent(said, strict_intents_only=True)
    return next(iter(await agent.async_recognize_intents(said, strict_intents_only=True)), None)
