"""brAIn in Assist: sentences that need no file, and the intents behind them."""

from functools import partial
import logging

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import intent

from ..const import DOMAIN
from . import precedence
from .intents import HANDLERS, SENTENCE
from .sentences import SENTENCES, request_in

_LOGGER = logging.getLogger(__name__)


@callback
def start(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Answer until the entry is unloaded. Assist may be set up before, after or never."""
    for handler in HANDLERS:
        intent.async_register(hass, handler)
        entry.async_on_unload(partial(intent.async_remove, hass, handler.intent_type))
    try:
        register = conversation.get_agent_manager(hass).register_trigger
        for intent_type, sentences in SENTENCES.items():
            entry.async_on_unload(register(sentences, partial(_async_reply, hass, intent_type)))
    except AttributeError, TypeError:
        # Core does not promise this interface, and a change to it must not stop the set-up.
        _LOGGER.exception("This version of Assist does not take brAIn's sentences")


async def _async_reply(
    hass: HomeAssistant, intent_type: str, said: conversation.ConversationInput, _: RecognizeResult
) -> str | None:
    if await precedence.async_has_other_trigger(hass, said):
        return None
    if (reply := await precedence.async_leave_to_core(hass, said)) is not None:
        return reply
    response = await intent.async_handle(
        hass,
        DOMAIN,
        intent_type,
        {SENTENCE: {"value": request_in(said.text)}},
        said.text,
        said.context,
        said.language,
    )
    return str(response.speech["plain"]["speech"])
