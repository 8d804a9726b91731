"""brAIn in Assist: sentences that need no file, and the intents behind them."""

from functools import partial
import logging

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_COMPONENT_LOADED
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import intent
from homeassistant.setup import EventComponentLoaded

from ..base.message import Message
from ..base.translation import render
from ..const import DOMAIN
from . import listening
from .intents import HANDLERS, SENTENCE
from .sentences import HOLD, SENTENCES, request_in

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
        entry.async_on_unload(register([HOLD], partial(_async_hold, hass)))
        _listen_with_assist(hass, entry)
    except AttributeError, TypeError:
        # Core does not promise this interface, and a change to it must not stop the set-up.
        _LOGGER.exception("This version of Assist does not take brAIn's sentences")


@callback
def _listen_with_assist(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Listen as soon as Assist has its agent."""

    @callback
    def on_loaded(event: Event[EventComponentLoaded]) -> None:
        if event.data["component"] == conversation.DOMAIN:
            entry.async_on_unload(listening.listen(hass))

    if conversation.DOMAIN in hass.config.components:
        entry.async_on_unload(listening.listen(hass))
    else:
        entry.async_on_unload(hass.bus.async_listen(EVENT_COMPONENT_LOADED, on_loaded))


async def _async_hold(
    hass: HomeAssistant, _said: conversation.ConversationInput, _: RecognizeResult
) -> str:
    return render(hass, Message("voice_held"))


async def _async_reply(
    hass: HomeAssistant, intent_type: str, said: conversation.ConversationInput, _: RecognizeResult
) -> str | None:
    if await listening.async_has_other_trigger(hass, said):
        return None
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
