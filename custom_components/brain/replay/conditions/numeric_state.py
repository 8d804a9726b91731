"""The `numeric_state` condition, whose test the trigger shares."""

from functools import partial

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import condition

from ...automations.config import Config
from ..past import Past
from ..stage import Stage
from .check import Check, Variables
from .logic import all_of


def build(config: Config, stage: Stage, hass: HomeAssistant) -> Check:
    """Pass when every entity is in the range."""
    require_inputs(config, stage.past)
    return all_of([partial(in_range, hass, config, e) for e in config["entity_id"]])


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
