"""The sun's triggers, which need no history."""

from datetime import datetime

from ..recipe import RECIPE
from .wiring import Wiring


def attach(wiring: Wiring) -> None:
    """Fire at each moment that Core's own trigger works out."""
    stage = wiring.stage
    trigger = wiring.config[RECIPE].build(wiring.hass)
    description = f"sun event {getattr(trigger, '_context', None) or trigger._event}"  # noqa: SLF001

    def wait(after: datetime) -> None:
        def ring() -> None:
            wait(moment)
            wiring.fire({"description": description, **trigger._action_payload()})  # noqa: SLF001

        if moment := trigger._get_next_event(after):  # noqa: SLF001
            stage.at(moment.timestamp(), ring)

    wait(stage.utcnow())
