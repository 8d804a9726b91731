"""What the surfaces show beside the stores, and the signal that any of it has changed."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from ..checks.check import Result
from ..const import DOMAIN
from ..proposals.proposal import NearMiss
from .message import Message

SIGNAL_CHANGED: Final = SignalType[()](f"{DOMAIN}_changed")


class Phase(StrEnum):
    """How far brAIn has got since it was set up."""

    STARTING = "starting"
    READING = "reading"
    READY = "ready"


@dataclass(slots=True)
class BrainStatus:
    """What the latest pass worked out. None of it is stored: each start makes it again."""

    hass: HomeAssistant
    phase: Phase = Phase.STARTING
    progress: float | None = None
    last_pass: float | None = None
    # The steps of the latest pass that failed, by name.
    failures: dict[str, Message] = field(default_factory=dict)
    checks: dict[str, Result] = field(default_factory=dict)
    silence: tuple[Message, ...] = ()
    near_misses: tuple[NearMiss, ...] = ()
    refused_conditions: tuple[NearMiss, ...] = ()
    refused_playbooks: tuple[NearMiss, ...] = ()

    @callback
    def changed(self) -> None:
        """Tell the sensors and the subscribers to look again."""
        async_dispatcher_send(self.hass, SIGNAL_CHANGED)
