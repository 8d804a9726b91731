"""How the passes are going, and the signal that anything on show has changed."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
import logging
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN
from .errors import BrainError
from .message import Message

_LOGGER = logging.getLogger(__name__)

SIGNAL_CHANGED: Final = SignalType[()](f"{DOMAIN}_changed")


class Phase(StrEnum):
    """How far brAIn has got since it was set up."""

    STARTING = "starting"
    READING = "reading"
    READY = "ready"


@dataclass(slots=True)
class BrainStatus:
    """None of it is stored: each start makes it again."""

    hass: HomeAssistant
    phase: Phase = Phase.STARTING
    progress: float | None = None
    last_pass: float | None = None
    # The steps of the latest pass that failed, by name.
    failures: dict[str, Message] = field(default_factory=dict)
    # Held throughout a pass.
    passing: asyncio.Lock = field(default_factory=asyncio.Lock)

    @callback
    def changed(self) -> None:
        """Tell the sensors and the subscribers to look again."""
        async_dispatcher_send(self.hass, SIGNAL_CHANGED)

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        """Run a step of a pass. If it fails, that is reported and the pass goes on."""
        earlier = self.failures.get(name)
        try:
            yield
        except BrainError as error:
            failure = Message.of("step_refused", step=Message(name), reason=error.message)
            self.failures[name] = failure
        except Exception as error:
            _LOGGER.exception("A step of the pass failed: %s", name)
            self.failures[name] = Message.of("step_failed", step=Message(name), error=repr(error))
        else:
            # A part of it may have failed under the same name.
            if self.failures.get(name) is earlier:
                self.failures.pop(name, None)
