"""The sun's triggers, which need no history."""

from datetime import datetime

from ...compat.triggers import next_sun_event
from ..recipe import RECIPE
from .wiring import Wiring


def attach(wiring: Wiring) -> None:
    """Fire at each moment that Core's own trigger works out."""
    playback = wiring.playback
    trigger = wiring.config[RECIPE].build(wiring.hass, wiring.config)

    def wait(after: datetime) -> None:
        moment, said = next_sun_event(trigger, after)
        if moment is None:
            return

        def ring() -> None:
            wait(moment)
            wiring.fire(said)

        playback.at(moment.timestamp(), ring)

    wait(playback.utcnow())
