"""The `state` trigger."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any

from homeassistant.core import State
from homeassistant.helpers.event import process_state_match

from ...history.timeline import REMOVED
from ..past import Change
from ..unknown import Opaque
from .wiring import Wiring


class StateTrigger:
    """Fires on a matching change, at once or when it has held."""

    def __init__(self, wiring: Wiring) -> None:
        config = wiring.config
        self._wiring = wiring
        self._attribute = config.get("attribute")
        self._from = _matcher(config, "from")
        self._to = _matcher(config, "to")
        self._any_change = config.keys().isdisjoint(("from", "not_from", "to", "not_to"))
        self._held_while_away = "from" in config and "to" not in config
        self._periods: dict[str, timedelta] = {}
        idle = self._is_unwanted if self._attribute is None else None
        for entity_id in config["entity_id"]:
            wiring.playback.past.require(entity_id, self._attribute)
            wiring.playback.listen([entity_id], self._changed, idle)

    def _is_unwanted(self, state: str) -> bool:
        return self._to is not None and not self._to(None if state == REMOVED else state)

    def _value(self, state: State | None) -> Any:
        if state is None:
            return None
        return state.state if self._attribute is None else state.attributes.get(self._attribute)

    def _matches(self, change: Change) -> bool:
        new = self._value(change.new)
        if self._to and not self._to(new):
            return False
        if self._from and not self._from(self._value(change.old)):
            return False
        if self._attribute is None:
            if self._any_change:
                return True
            if isinstance(change.old, Opaque):
                # The row before is purged, but this one says whether the state moved.
                return change.new is None or change.new.last_changed == change.new.last_updated
        return bool(self._value(change.old) != new)

    def _holds(self, first: Change, later: Change) -> bool:
        if later.new is None:
            return False
        if self._held_while_away:
            return bool(self._value(later.new) != self._value(first.old))
        return bool(self._value(later.new) == self._value(first.new))

    def _changed(self, change: Change) -> None:
        try:
            if not self._matches(change):
                return
        except TypeError:
            # An attribute that is a list cannot be looked up among the wanted values.
            return
        wiring, entity_id = self._wiring, change.entity_id
        trigger = {
            "platform": "state",
            "entity_id": entity_id,
            "from_state": change.old,
            "to_state": change.new,
        }

        def fire() -> None:
            wiring.fire(
                trigger
                | {
                    "for": self._periods.get(entity_id, wiring.config.get("for")),
                    "attribute": self._attribute,
                    "description": f"state of {entity_id}",
                }
            )

        if not wiring.config.get("for"):
            fire()
        elif (period := wiring.period(trigger)) is not None:
            self._periods[entity_id] = period
            wiring.playback.hold(entity_id, period, lambda later: self._holds(change, later), fire)


def _matcher(config: Mapping[str, Any], key: str) -> Callable[[Any], bool] | None:
    if (wanted := config.get(key)) is not None:
        return process_state_match(wanted)
    if (unwanted := config.get(f"not_{key}")) is not None:
        return process_state_match(unwanted, invert=True)
    return None
