"""The `numeric_state` trigger."""

from functools import partial
from typing import Any

from homeassistant.core import State
from homeassistant.exceptions import ConditionError

from ...base.states import number
from ..conditions.numeric_state import fixed_range, in_range, require_inputs
from ..past import Change
from .wiring import Wiring


class NumericStateTrigger:
    """Fires when a value enters its range, having been seen outside it."""

    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        config, past = wiring.config, wiring.playback.past
        require_inputs(config, past)
        self._bounds = {key: config.get(key) for key in ("below", "above")}
        self._armed = {e for e in config["entity_id"] if self._inside(e, past.get(e)) is False}
        self._range = fixed_range(config)
        for entity_id in config["entity_id"]:
            wiring.playback.listen([entity_id], self._changed, partial(self._stays, entity_id))

    def _stays(self, entity_id: str | None, state: str) -> bool:
        """Tell that a number is outside a fixed range if its entity is armed, and else inside."""
        if self._range is None or (value := number(state)) is None:
            return False
        return (self._range[0] < value < self._range[1]) != (entity_id in self._armed)

    def _trigger(self, entity_id: str) -> dict[str, Any]:
        return {"platform": "numeric_state", "entity_id": entity_id, **self._bounds}

    def _before_firing(self, entity_id: str) -> dict[str, Any]:
        return self._trigger(entity_id) | {"attribute": self._wiring.config.get("attribute")}

    def _inside(self, entity_id: str, state: State | None) -> bool | None:
        """Tell whether a state is in the range; None when Core cannot say."""
        wiring = self._wiring
        variables = None
        if "value_template" in wiring.config:
            variables = {**wiring.variables, "trigger": self._before_firing(entity_id)}
        try:
            return in_range(wiring.hass, wiring.config, state, variables)
        except ConditionError:
            return None

    def _changed(self, change: Change) -> None:
        wiring, entity_id = self._wiring, change.entity_id
        inside = self._inside(entity_id, change.new)
        if inside is False:
            self._armed.add(entity_id)
        if not inside or entity_id not in self._armed:
            return
        self._armed.discard(entity_id)
        trigger = self._trigger(entity_id) | {
            "from_state": change.old,
            "to_state": change.new,
            "for": wiring.config.get("for"),
            "description": f"numeric state of {entity_id}",
        }
        if not trigger["for"]:
            wiring.fire(trigger)
        elif (period := wiring.period(self._before_firing(entity_id))) is not None:
            wiring.playback.hold(
                entity_id,
                period,
                lambda later: bool(self._inside(entity_id, later.new)),
                lambda: wiring.fire(trigger | {"for": period}),
                partial(self._stays, None),
            )
