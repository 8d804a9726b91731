"""What every kind of trigger is given."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import TemplateError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.template import render_complex
import voluptuous as vol

from ..playback import Playback


@dataclass(frozen=True, slots=True)
class Wiring:
    """One trigger's validated config, with the playback and the automation that it sets off."""

    config: Mapping[str, Any]
    playback: Playback
    hass: HomeAssistant
    variables: Mapping[str, Any]
    # Takes the kind's own part of the `trigger` variable.
    fire: Callable[[Mapping[str, Any]], None]

    def period(self, trigger: Mapping[str, Any]) -> timedelta | None:
        """Render `for`. None means that it failed, and Core then drops the firing."""
        if isinstance(period := self.config["for"], timedelta):
            return period
        try:
            rendered = render_complex(period, {**self.variables, "trigger": trigger})
            return cv.positive_time_period(rendered)
        except TemplateError, vol.Invalid:
            return None
