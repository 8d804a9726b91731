"""A yardstick: the usual advice, which is the same for every room and learns nothing."""

from collections.abc import Sequence
from typing import Any, Final

from .entities import motion_sensors
from .log import Log
from .looks import Offer

STILL: Final = {"minutes": 15}


class MotionLight:
    """On at motion between sunset and sunrise, and off once the whole room has been still."""

    def __init__(self, log: Log, graded: Sequence[str]) -> None:
        rooms = {lamp: motion_sensors(lamp, log.opening) for lamp in graded}
        self._offers = [_offer(lamp, sensors) for lamp, sensors in rooms.items() if sensors]

    def look(self, now: float) -> list[Offer]:
        """Offer everything at the first look."""
        offers, self._offers = self._offers, []
        return offers


def _offer(lamp: str, sensors: list[str]) -> Offer:
    def option(state: str, condition: dict[str, Any]) -> dict[str, Any]:
        return {
            "conditions": [{"condition": "trigger", "id": state}, condition],
            "sequence": [{"action": f"homeassistant.turn_{state}", "target": {"entity_id": lamp}}],
        }

    night = {"condition": "sun", "after": "sunset", "before": "sunrise"}
    still = {"condition": "state", "entity_id": sensors, "state": "off", "for": STILL}
    config = {
        "triggers": [
            {"trigger": "state", "entity_id": sensors, "to": "on", "id": "on"},
            {"trigger": "state", "entity_id": sensors, "to": "off", "for": STILL, "id": "off"},
        ],
        "actions": [{"choose": [option("on", night), option("off", still)]}],
    }
    return Offer(config, f"{lamp} follows {', '.join(sensors)}")
