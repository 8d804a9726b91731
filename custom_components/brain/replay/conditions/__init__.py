"""The kinds of condition that can be replayed."""

from collections.abc import Callable, Mapping
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.template import render_complex

from ...automations.config import Config
from ..recipe import RECIPE
from ..stage import Stage
from . import entity, numeric_state, state, template, time, trigger
from .check import Check, Variables
from .logic import GROUPS

type _Kinds = Mapping[str, Callable[[Config, Stage, HomeAssistant], Check]]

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


def build(config: Config, stage: Stage, hass: HomeAssistant) -> Check:
    """Turn a planned condition into a check."""
    if not render_complex(config.get("enabled", True), limited=True):
        return lambda _: None
    kind = config[RECIPE].known_kind()
    if kind in GROUPS:
        return GROUPS[kind]([build(inner, stage, hass) for inner in config["conditions"]])
    check = KINDS[kind](config, stage, hass)

    def counted(variables: Variables) -> bool | None:
        stage.spend(1)
        return check(variables)

    return counted
