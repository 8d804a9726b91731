"""The kinds of condition that can be replayed."""

from collections.abc import Callable, Mapping
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.template import render_complex

from ...automations.config import Config
from ..playback import Playback
from ..recipe import RECIPE
from . import entity, numeric_state, state, template, time, trigger
from .check import Check, Variables
from .logic import GROUPS

type _Kinds = Mapping[str, Callable[[Config, Playback, HomeAssistant], Check]]

# By the name that they have in a config.
PLAIN: Final[_Kinds] = {
    "numeric_state": numeric_state.build,
    "state": state.build,
    "template": template.build,
    "time": time.build,
    "trigger": trigger.build,
}
KINDS: Final[_Kinds] = {
    **PLAIN,
    "device": entity.build_device,
    "entity": entity.build,
    "place": entity.build_place,
}


def build(config: Config, playback: Playback, hass: HomeAssistant) -> Check:
    """Turn a planned condition into a check."""
    if not render_complex(config.get("enabled", True), limited=True):
        return lambda _: None
    kind = config[RECIPE].known_kind()
    if kind in GROUPS:
        return GROUPS[kind]([build(inner, playback, hass) for inner in config["conditions"]])
    check = KINDS[kind](config, playback, hass)

    def counted(variables: Variables) -> bool | None:
        playback.spend(1)
        return check(variables)

    return counted
