"""What a folder under features/ hands to the rest of brAIn."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from homeassistant.components.websocket_api.const import WebSocketCommandHandler

from .commands import Action
from .runtime import Runtime


@dataclass(frozen=True, slots=True)
class Feature:
    """One thing that a user sees."""

    # Builds its workflows and adds them to the runtime. It reads and starts nothing.
    build: Callable[[Runtime], None]
    commands: Sequence[WebSocketCommandHandler] = ()
    actions: Mapping[str, Action] = field(default_factory=dict)
