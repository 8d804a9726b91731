"""Conditions answered by Core's own code: `light.is_on` and the like, sun, zone and device."""

from types import SimpleNamespace
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import sun
from homeassistant.util import dt as dt_util

from ...automations.config import Config
from ...base.message import Message
from ...compat.rehost import Rehost
from ..recipe import RECIPE, Recipe
from ..stage import Stage
from .check import Check, Variables


def build(config: Config, stage: Stage, hass: HomeAssistant) -> Check:
    """Pass when any of the targets is as wanted, or all are."""
    recipe: Recipe = config[RECIPE]
    condition, past = recipe.build(hass), stage.past
    for entity_id in recipe.entities:
        past.require(entity_id)
    matcher = _on_the_clock(stage)(condition._matcher)  # noqa: SLF001
    period = condition._duration  # noqa: SLF001
    tracks = period and condition._needs_duration_tracking  # noqa: SLF001
    if tracks:
        stage.at_each_start(lambda: _track(condition, recipe.entities, stage))

    def check(_: Variables) -> bool:
        states = filter(None, map(past.get, recipe.entities))
        passes = bool(matcher(condition, list(filter(condition._should_include, states))))  # noqa: SLF001
        if tracks and not passes and stage.boot and stage.now - period.total_seconds() < stage.boot:
            stage.note(Message("replay_note_held_over_restart"))
        return passes

    return check


def build_place(config: Config, stage: Stage, hass: HomeAssistant) -> Check:
    """Pass when the sun, or someone, is where the condition says."""
    condition = config[RECIPE].build(hass)
    test = _on_the_clock(stage, type(condition).__module__, sun.__name__)(condition._async_check)  # noqa: SLF001
    return lambda variables: bool(test(condition, variables=variables))


def build_device(config: Config, stage: Stage, hass: HomeAssistant) -> Check:
    """Pass when a device's own test of its entity does."""
    stage.past.require(config["entity_id"])
    return lambda variables: config["test"](hass, variables) is not False


def _track(condition: Any, entity_ids: tuple[str, ...], stage: Stage) -> None:
    """Keep the condition's record of how long each target has been as wanted."""
    update = condition._update_valid_since  # noqa: SLF001
    for entity_id in entity_ids:
        update(entity_id, None)
        update(entity_id, stage.past.get(entity_id))
    stage.listen(entity_ids, lambda change: update(change.entity_id, change.new))


def _on_the_clock(stage: Stage, *modules: str) -> Rehost:
    clock = {"utcnow": stage.utcnow, "now": stage.local_now}
    return Rehost({dt_util: SimpleNamespace(**vars(dt_util) | clock)}, *modules)
