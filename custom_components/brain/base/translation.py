"""Puts messages into words, in the house's language."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.translation import async_get_cached_translations

from ..const import DOMAIN
from .errors import BrainError, FailedError, UnreadableError
from .message import Message, Param

type Sentences = Mapping[str, str]


@callback
def render(hass: HomeAssistant, message: Message) -> str:
    """Return a message's text."""
    return _render(message, sentences_in(hass, hass.config.language))


@callback
def sentences_in(hass: HomeAssistant, language: str) -> Sentences:
    """Return brAIn's sentences, which Core loads before it sets brAIn up."""
    # After a change of language the cache is empty until Core has reloaded it.
    if not async_get_cached_translations(hass, language, "common", DOMAIN):
        language = "en"
    return ChainMap(
        async_get_cached_translations(hass, language, "common", DOMAIN),
        async_get_cached_translations(hass, language, "exceptions", DOMAIN),
    )


@callback
def translation_of(hass: HomeAssistant, message: Message) -> dict[str, Any]:
    """Return the arguments with which Core's frontend words an error in its user's language."""
    key, words = _resolve(message, sentences_in(hass, hass.config.language))
    return {"translation_domain": DOMAIN, "translation_key": key, "translation_placeholders": words}


@contextmanager
def as_service_errors(hass: HomeAssistant) -> Iterator[None]:
    """Raise brAIn's errors as the translated errors that a service call's user is shown."""
    try:
        yield
    except BrainError as error:
        failed = isinstance(error, FailedError | UnreadableError)
        # Core's own wording would drop the full stop, and be a bare key for one under `common`.
        raise (HomeAssistantError if failed else ServiceValidationError)(
            render(hass, error.message), **translation_of(hass, error.message)
        ) from error


def _render(message: Message, sentences: Sentences) -> str:
    key, words = _resolve(message, sentences)
    try:
        return sentences[_path(key, sentences)].format_map(words)
    except KeyError:
        if not message.stored:
            raise
        return _render(Message("sentence_unknown"), sentences)


def _resolve(message: Message, sentences: Sentences) -> tuple[str, dict[str, str]]:
    """Return the key, singular if need be, and each placeholder's text."""
    key = message.key
    if message.params.get("count") == 1 and _path(f"{key}_one", sentences) in sentences:
        key = f"{key}_one"
    return key, {name: _word(param, sentences) for name, param in message.params.items()}


def _path(key: str, sentences: Sentences) -> str:
    common = f"component.{DOMAIN}.common.{key}"
    return common if common in sentences else f"component.{DOMAIN}.exceptions.{key}.message"


def _word(param: Param, sentences: Sentences) -> str:
    if isinstance(param, Message):
        return _render(param, sentences)
    if isinstance(param, tuple):
        return ", ".join(_word(item, sentences) for item in param)
    return f"{param:,}" if isinstance(param, int) else str(param)
