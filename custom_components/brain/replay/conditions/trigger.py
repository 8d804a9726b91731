"""The `trigger` condition."""

from homeassistant.core import HomeAssistant

from ...automations.config import Config
from ..playback import Playback
from .check import Check


def build(config: Config, playback: Playback, hass: HomeAssistant) -> Check:
    """Pass when one of the named triggers fired."""
    return lambda variables: variables["trigger"]["id"] in config["id"]
