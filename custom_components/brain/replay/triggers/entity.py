"""Triggers that follow entities by Core's own code: `door.opened` and the like, and `zone`."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from types import SimpleNamespace

from homeassistant.exceptions import ConditionError

from ...compat import triggers
from ..past import Change
from ..playback import Action
from ..recipe import RECIPE, Recipe
from .wiring import Wiring


def attach(wiring: Wiring) -> None:
    """Attach Core's trigger to the playback's listeners and timers in place of its own."""
    playback = wiring.playback
    recipe: Recipe = wiring.config[RECIPE]

    def track(entity_ids: Iterable[str], listener: triggers.Listener) -> Action:
        def changed(change: Change) -> None:
            data = {"entity_id": change.entity_id, "old_state": change.old, "new_state": change.new}
            # Core logs a listener's error and carries on.
            with suppress(ConditionError):
                listener(SimpleNamespace(data=data, context=None))

        return playback.listen(entity_ids, changed)

    def call_later(period: timedelta, action: triggers.Listener) -> Action:
        return playback.after(period, lambda: action(playback.utcnow()))

    hooks = triggers.Hooks(recipe.entities, playback.past.get, track, call_later, wiring.fire)
    triggers.attach(recipe.build(wiring.hass, wiring.config), hooks)
