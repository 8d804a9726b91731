"""Conditions answered by Core's own code: `light.is_on` and the like, sun, zone and device."""

from homeassistant.core import HomeAssistant

from ...automations.config import Config
from ...base.message import Message
from ...compat import conditions
from ..playback import Playback
from ..recipe import RECIPE, Recipe
from .check import Check, Variables


def build(config: Config, playback: Playback, hass: HomeAssistant) -> Check:
    """Pass when any of the targets is as wanted, or all are."""
    recipe: Recipe = config[RECIPE]
    past = playback.past
    for entity_id in recipe.entities:
        past.require(entity_id)
    matches, period, update = conditions.matcher(recipe.build(hass, config), playback.utcnow)

    def track() -> None:
        for entity_id in recipe.entities:
            update(entity_id, None)
            update(entity_id, past.get(entity_id))
        playback.listen(recipe.entities, lambda change: update(change.entity_id, change.new))

    def check(_: Variables) -> bool:
        passes = matches(filter(None, map(past.get, recipe.entities)))
        boot = playback.boot
        if period and not passes and boot and playback.now - period.total_seconds() < boot:
            playback.note(Message("replay_note_held_over_restart"))
        return passes

    if period:
        playback.at_each_start(track)
    return check


def build_place(config: Config, playback: Playback, hass: HomeAssistant) -> Check:
    """Pass when the sun, or someone, is where the condition says."""
    return conditions.whole_check(config[RECIPE].build(hass, config), playback.utcnow)


def build_device(config: Config, playback: Playback, hass: HomeAssistant) -> Check:
    """Pass when a device's own test of its entity does."""
    playback.past.require(config["entity_id"])
    return lambda variables: config["test"](hass, variables) is not False
