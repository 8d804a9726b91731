"""Claude, through the SDK that Core pins. It is installed and imported at the first use."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from math import inf
from threading import Event
from typing import TYPE_CHECKING, Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.httpx_client import get_async_client
from homeassistant.loader import async_get_integration
from homeassistant.requirements import RequirementsNotFound, async_process_requirements

from ..base.errors import RefusedError
from ..const import DOMAIN
from .answers import brief

if TYPE_CHECKING:
    from anthropic import APIStatusError, AsyncAnthropic
    from httpx import AsyncClient

DEFAULT_MODEL: Final = "claude-haiku-4-5"
MAX_TOKENS: Final = 8192
CALL_SECONDS: Final = 120
LIST_SECONDS: Final = 15
# The seconds before each further try of a call that was turned away, unless the API asks for more.
PAUSES: Final = (1.0, 3.0)
LONGEST_PAUSE: Final = 60
_BUSY: Final = (429, 529)
_MOST_MODELS: Final = 1000


def connect(key: str, http_client: AsyncClient | None = None) -> AsyncAnthropic:
    """Import the SDK and build a client. Blocking."""
    # httpx would refuse such a header, with the key in its error.
    if not (key.isascii() and key.isprintable() and key.strip()):
        raise RefusedError("model_bad_key")
    try:
        import anthropic  # noqa: PLC0415
    except ImportError as error:
        raise RefusedError("model_no_sdk", error=brief(str(error))) from error
    # Not its own retries: a call that timed out may have been billed, and could not be counted.
    client = anthropic.AsyncAnthropic(api_key=key.strip(), http_client=http_client, max_retries=0)
    # The SDK imports each of these when it is first read. Replies are taken as JSON, since it
    # builds its own types on the event loop, and does not check them.
    _ = client.messages.with_raw_response, client.models.with_raw_response
    return client


async def async_connect(hass: HomeAssistant, key: str) -> AsyncAnthropic:
    """Build a client on Core's connections, off the event loop."""
    if not hass.config.skip_pip:
        pins = (await async_get_integration(hass, "anthropic")).requirements
        try:
            await async_process_requirements(hass, DOMAIN, pins)
        except RequirementsNotFound as error:
            raise RefusedError("model_not_installed", pins=tuple(pins)) from error
    return await hass.async_add_executor_job(connect, key, get_async_client(hass))


async def async_list_models(hass: HomeAssistant, key: str) -> dict[str, str]:
    """Return the name of each model that a key may use, by id and newest first."""
    client = await async_connect(hass, key)
    call = partial(client.models.with_raw_response.list, limit=_MOST_MODELS)
    page = await _async_call(call, LIST_SECONDS)
    try:
        return {row["id"]: row["display_name"] for row in page["data"]}
    except (KeyError, TypeError) as error:
        raise RefusedError("model_malformed") from error


async def async_send(
    client: AsyncAnthropic, model: str, fields: Mapping[str, Any]
) -> Mapping[str, Any]:
    """Make one call to the Messages API, and return its reply as JSON."""
    create = client.messages.with_raw_response.create
    call = partial(create, model=model, max_tokens=MAX_TOKENS, **fields)
    reply = await _async_call(call, CALL_SECONDS, model)
    if not isinstance(reply, dict):
        raise RefusedError("model_malformed")
    return reply


async def _async_call(call: Callable[..., Any], seconds: int, model: str | None = None) -> Any:
    """Return a call's JSON, trying again while the API is too busy for it. That is not billed."""
    import anthropic  # noqa: PLC0415

    pauses = iter(PAUSES)
    while True:
        try:
            return (await call(timeout=seconds)).http_response.json()
        except anthropic.APIStatusError as error:
            asked = error.response.headers.get("retry-after", "")
            pause = max(next(pauses, inf), int(asked) if asked.isdecimal() else 0)
            if error.status_code not in _BUSY or pause > LONGEST_PAUSE:
                raise _refusal(error, model) from error
        except anthropic.APITimeoutError as error:
            raise RefusedError("model_timeout", seconds=seconds) from error
        except anthropic.APIConnectionError as error:
            cause = brief(str(error.__cause__ or "") or error.message)
            raise RefusedError("model_unreachable", error=cause) from error
        except (anthropic.APIError, ValueError) as error:
            raise RefusedError("model_malformed") from error
        await _async_pause(pause)


async def _async_pause(seconds: float) -> None:
    """Wait in a thread, since an action's answer may not depend on the event loop's clock."""
    over = Event()
    try:
        await asyncio.to_thread(over.wait, seconds)
    finally:
        over.set()


def _refusal(error: APIStatusError, model: str | None) -> RefusedError:
    match error.status_code:
        case 401:
            return RefusedError("model_bad_key")
        case 404 if model:
            return RefusedError("model_unknown", model=model)
        case 429:
            return RefusedError("model_rate_limited")
        case 529:
            return RefusedError("model_overloaded")
    match error.body:
        case {"error": {"message": str(words)}}:
            pass
        case _:
            words = error.response.reason_phrase
    return RefusedError("model_api_error", status=error.status_code, error=brief(words))
