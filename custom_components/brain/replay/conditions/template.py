"""The `template` condition."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers import condition

from ...automations.config import Config
from ..playback import Playback
from .check import Check


def build(config: Config, playback: Playback, hass: HomeAssistant) -> Check:
    """Pass when the template renders as `true`."""
    return lambda variables: condition.async_template(hass, config["value_template"], variables)
