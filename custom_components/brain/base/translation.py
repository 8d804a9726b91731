"""Puts messages into words, in the house's language."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.translation import async_get_cached_translations

from ..const import DOMAIN
from .errors import BrainError, FailedError, UnreadableError
from .message import Message, Param

_PREFIX = f"component.{DOMAIN}.common."


@callback
def render(hass: HomeAssistant, message: Message) -> str:
    """Return a message's text. Core loads the translations before it sets brAIn up."""
    sentences = async_get_cached_translations(hass, hass.config.language, "common", DOMAIN)
    # After a change of language the cache is empty until Core has reloaded it.
    return _render(
        message, sentences or async_get_cached_translations(hass, "en", "common", DOMAIN)
    )


@contextmanager
def as_service_errors(hass: HomeAssistant) -> Iterator[None]:
    """Raise brAIn's errors as the translated errors that a service call's user is shown."""
    try:
        yield
    except BrainError as error:
        failed = isinstance(error, FailedError | UnreadableError)
        raise (HomeAssistantError if failed else ServiceValidationError)(
            translation_domain=DOMAIN,
            translation_key="refused",
            translation_placeholders={"reason": render(hass, error.message)},
        ) from error


def _render(message: Message, sentences: Mapping[str, str]) -> str:
    key = _PREFIX + message.key
    if message.params.get("count") == 1 and f"{key}_one" in sentences:
        key = f"{key}_one"
    words = {name: _word(param, sentences) for name, param in message.params.items()}
    try:
        return sentences[key].format_map(words)
    except KeyError:
        if not message.stored:
            raise
        return _render(Message("sentence_unknown"), sentences)


def _word(param: Param, sentences: Mapping[str, str]) -> str:
    if isinstance(param, Message):
        return _render(param, sentences)
    if isinstance(param, tuple):
        return ", ".join(_word(item, sentences) for item in param)
    return f"{param:,}" if isinstance(param, int) else str(param)
