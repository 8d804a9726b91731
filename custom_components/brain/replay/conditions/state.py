"""The `state` condition."""

from datetime import timedelta
from functools import partial
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConditionErrorMessage, TemplateError
from homeassistant.helpers import condition
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.template import render_complex
import voluptuous as vol

from ...automations.config import Config
from ..playback import Playback
from .check import Check, Variables
from .logic import all_of

# Core asks a moment after a timer is due, so a `for` as long as the trigger's own has passed.
_LATE: Final = timedelta(microseconds=10)


def build(config: Config, playback: Playback, hass: HomeAssistant) -> Check:
    """Pass when all of the entities, or any, have been in a state for long enough."""
    attribute = config.get("attribute")

    def is_in_state(entity_id: str, variables: Variables) -> bool:
        # Core's test is used without `for`, for which it would read the real clock.
        if not condition.state(hass, entity_id, config["state"], None, attribute):
            return False
        if "for" not in config:
            return True
        try:
            period = cv.positive_time_period(render_complex(config["for"], variables))
        except (TemplateError, vol.Invalid) as error:
            raise ConditionErrorMessage("state", str(error)) from error
        state = playback.past.get(entity_id)
        return state is not None and bool(playback.utcnow() + _LATE - period > state.last_changed)

    for entity_id in config["entity_id"]:
        playback.past.require(entity_id, attribute)
    checks = [partial(is_in_state, entity_id) for entity_id in config["entity_id"]]
    if config.get("match") != "any":
        return all_of(checks)
    # Unlike in `or`, one entity's error fails the condition even when another matches.
    return lambda variables: True in [check(variables) for check in checks]
