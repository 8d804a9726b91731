"""How a websocket command or an action is declared. Each is for admins only."""

from collections.abc import Awaitable, Callable
from typing import Any, Final, NamedTuple

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.components.websocket_api.const import WebSocketCommandHandler
from homeassistant.core import HomeAssistant, SupportsResponse, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.typing import VolDictType
import voluptuous as vol

from . import runtime
from .base.errors import BrainError, NotFoundError, NotLoadedError
from .base.status import SIGNAL_CHANGED
from .base.translation import render, translation_of
from .runtime import Runtime

type Fields = dict[str, Any]
type Handler = Callable[[HomeAssistant, Runtime, Fields], Awaitable[Any]]

_CODES: Final[dict[type[BrainError], str]] = {
    NotFoundError: "not_found",
    NotLoadedError: "not_loaded",
}


def command(
    name: str, fields: VolDictType | None = None
) -> Callable[[Handler], WebSocketCommandHandler]:
    """Make a command of a function that returns its result."""

    def decorate(handler: Handler) -> WebSocketCommandHandler:
        @websocket_api.require_admin
        @websocket_api.websocket_command({vol.Required("type"): name, **(fields or {})})
        @websocket_api.async_response
        async def respond(hass: HomeAssistant, connection: ActiveConnection, msg: Fields) -> None:
            try:
                result = await handler(hass, runtime.loaded(hass), msg)
            except BrainError as error:
                code, text = _CODES.get(type(error), "refused"), render(hass, error.message)
                connection.send_error(msg["id"], code, text, **translation_of(hass, error.message))
            else:
                connection.send_result(msg["id"], result)

        return respond

    return decorate


def subscription(
    name: str, view: Callable[[HomeAssistant, Runtime | None], Fields]
) -> WebSocketCommandHandler:
    """Make a command that sends a view now and whenever it changes, also across reloads."""

    @websocket_api.require_admin
    @websocket_api.websocket_command({vol.Required("type"): name})
    @callback
    def subscribe(hass: HomeAssistant, connection: ActiveConnection, msg: Fields) -> None:
        sent: Fields | None = None

        @callback
        def send() -> None:
            nonlocal sent
            try:
                brain = runtime.loaded(hass)
            except NotLoadedError:
                brain = None
            if (current := view(hass, brain)) != sent:
                sent = current
                connection.send_event(msg["id"], current)

        connection.subscriptions[msg["id"]] = async_dispatcher_connect(hass, SIGNAL_CHANGED, send)
        connection.send_result(msg["id"])
        send()

    return subscribe


class Action(NamedTuple):
    """One of brAIn's actions."""

    handle: Handler
    fields: VolDictType | None = None
    response: SupportsResponse = SupportsResponse.OPTIONAL
