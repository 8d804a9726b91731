"""The kinds of condition that can be replayed."""

from collections.abc import Callable, Mapping
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.template import render_complex

from ...automations.config import Config
from ..stage import Stage
from . import numeric_state, state, template, time, trigger
from .check import Check
from .logic import GROUPS

KINDS: Final[Mapping[str, Callable[[Config, Stage, HomeAssistant], Check]]] = {
    "numeric_state": numeric_state.build,
    "state": state.build,
    "template": template.build,
    "time": time.build,
    "trigger": trigger.build,
}


def build(config: Config, stage: Stage, hass: HomeAssistant) -> Check:
    """Turn a validated condition into a check."""
    if not render_complex(config.get("enabled", True), limited=True):
        return lambda _: None
    kind = config["condition"]
    if kind in GROUPS:
        return GROUPS[kind]([build(inner, stage, hass) for inner in config["conditions"]])
    return KINDS[kind](config, stage, hass)
