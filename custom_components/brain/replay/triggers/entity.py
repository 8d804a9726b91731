"""Triggers that follow entities by Core's own code: `door.opened` and the like, and `zone`."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import timedelta
from types import SimpleNamespace
from typing import Any

from homeassistant.core import State
from homeassistant.exceptions import ConditionError
from homeassistant.helpers import event, target

from ...compat.rehost import Rehost, finish
from ..past import Change
from ..recipe import RECIPE, Recipe
from ..stage import Action
from .wiring import Wiring

type _Callback = Callable[[Any], None]


def attach(wiring: Wiring) -> None:
    """Attach Core's trigger to the stage's listeners and timers in place of its own."""
    stage = wiring.stage
    recipe: Recipe = wiring.config[RECIPE]

    def track(_: object, entity_ids: Iterable[str], listener: _Callback) -> Action:
        def changed(change: Change) -> None:
            data = {"entity_id": change.entity_id, "old_state": change.old, "new_state": change.new}
            # Core logs a listener's error and carries on.
            with suppress(ConditionError):
                listener(SimpleNamespace(data=data, context=None))

        return stage.listen(entity_ids, changed)

    async def track_target(
        hass: object, _: object, listener: _Callback, *__: Any, **___: Any
    ) -> Action:
        members, states = set(recipe.entities), _States(stage.past.get)
        return track(
            hass,
            recipe.entities,
            lambda e: listener(target.TargetStateChangedData(e, members, states)),
        )

    def call_later(_: object, period: timedelta, action: _Callback) -> Action:
        return stage.at(stage.now + period.total_seconds(), lambda: action(stage.utcnow()))

    def run(payload: Mapping[str, Any], description: str, _: object = None) -> None:
        wiring.fire({"description": description, **payload})

    rehost = Rehost(
        {
            event.async_call_later: call_later,
            event.async_track_state_change_event: track,
            target.async_track_target_selector_state_change_event: track_target,
        }
    )
    trigger = recipe.build(wiring.hass)
    finish(rehost(trigger.async_attach_runner)(trigger, run))


class _States(dict[str, State | None]):
    """Reads a member's state only when asked, since a purge may have taken it."""

    def __init__(self, get: Callable[[str], State | None]) -> None:
        self._get = get

    def __missing__(self, entity_id: str) -> State | None:
        return self._get(entity_id)
