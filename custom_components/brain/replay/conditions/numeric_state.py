"""The `numeric_state` condition, whose test the trigger shares."""

from functools import partial
from math import inf

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import condition

from ...automations.config import Config
from ...base.states import number
from ..past import Past
from ..playback import Playback
from .check import Check, Variables
from .logic import all_of


def build(config: Config, playback: Playback, hass: HomeAssistant) -> Check:
    """Pass when every entity is in the range."""
    require_inputs(config, playback.past)
    bounds = fixed_range(config)

    def is_inside(entity_id: str, variables: Variables) -> bool:
        if bounds and (value := number(playback.past.text(entity_id))) is not None:
            return bounds[0] < value < bounds[1]
        return in_range(hass, config, entity_id, variables)

    checks = [partial(is_inside, entity_id) for entity_id in config["entity_id"]]
    return checks[0] if len(checks) == 1 else all_of(checks)


def fixed_range(config: Config) -> tuple[float, float] | None:
    """Return the bounds where they are numbers and apply to the state, which spares asking Core."""
    above, below = config.get("above", -inf), config.get("below", inf)
    is_plain = config.keys().isdisjoint(("attribute", "value_template")) and all(
        isinstance(bound, int | float) for bound in (above, below)
    )
    return (above, below) if is_plain else None


def require_inputs(config: Config, past: Past) -> None:
    """Declare the entities that are compared, and those that hold a bound."""
    for entity_id in config["entity_id"]:
        past.require(entity_id, config.get("attribute"))
    for bound in (config.get("above"), config.get("below")):
        if isinstance(bound, str):
            past.require(bound)


def in_range(
    hass: HomeAssistant, config: Config, entity: State | str | None, variables: Variables | None
) -> bool:
    """Ask Core whether an entity is between the bounds."""
    get = config.get
    return condition.async_numeric_state(
        hass, entity, get("below"), get("above"), get("value_template"), variables, get("attribute")
    )
