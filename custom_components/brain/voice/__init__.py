"""brAIn in Assist: sentences that need no file, and the intents behind them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
import logging

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_COMPONENT_LOADED
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import intent
from homeassistant.setup import EventComponentLoaded

from ..base.errors import UnreadableError
from ..base.message import Message
from ..base.translation import render
from ..compat import assist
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

    @callback
    def listen(event: Event[EventComponentLoaded] | None = None) -> None:
        if event is None or event.data["component"] == conversation.DOMAIN:
            with _if_assist_allows():
                entry.async_on_unload(assist.intercept(hass, partial(listening.async_judge, hass)))

    with _if_assist_allows():
        for intent_type, sentences in SENTENCES.items():
            reply = partial(_async_reply, hass, intent_type)
            entry.async_on_unload(assist.register(hass, sentences, reply))
        entry.async_on_unload(assist.register(hass, [HOLD], partial(_async_hold, hass)))
        if conversation.DOMAIN in hass.config.components:
            listen()
        else:
            entry.async_on_unload(hass.bus.async_listen(EVENT_COMPONENT_LOADED, listen))


@contextmanager
def _if_assist_allows() -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        _LOGGER.error("This version of Assist does not take brAIn's sentences: %r", error.__cause__)


async def _async_hold(
    hass: HomeAssistant, _said: conversation.ConversationInput, _: RecognizeResult
) -> str:
    return render(hass, Message("voice_held"))


async def _async_reply(
    hass: HomeAssistant, intent_type: str, said: conversation.ConversationInput, _: RecognizeResult
) -> str | None:
    try:
        # Only one of brAIn's triggers ever matches, so any other is an automation's.
        if await assist.async_count_triggers(hass, said) > 1:
            return None
    except UnreadableError:
        return render(hass, Message("voice_held"))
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
