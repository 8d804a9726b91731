"""Has Core validate a config, and finds the parts that cannot be replayed."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from typing import Any, Final

from homeassistant.components.automation.config import async_validate_config_item
from homeassistant.core import HomeAssistant

from ..automations.config import Config, conditions_of, trigger_kind, triggers_of
from ..const import DAY
from ..errors import RefusedError
from ..model.message import Message
from . import conditions, triggers
from .conditions.logic import GROUPS

# A run begins this long before its window, so that holds and arming are as they would have been.
LEAD_IN: Final = DAY


async def async_validate(hass: HomeAssistant, config: Config) -> Config:
    """Return a config as Core would run it: one spelling, no shorthands, a blueprint expanded."""
    if not isinstance(config, Mapping):
        raise RefusedError("replay_not_a_mapping")
    copy = _copy(config)
    if copy.keys().isdisjoint(("action", "actions", "use_blueprint")):
        copy["actions"] = []
    try:
        validated = await async_validate_config_item(hass, "", copy)
    # Each integration brings its own validator, and some meet bad input with a KeyError.
    except Exception as error:
        raise RefusedError("replay_invalid", error=str(error) or type(error).__name__) from error
    assert validated is not None
    return validated


def unsupported(config: Config) -> Message | None:
    """Name the first enabled trigger or condition of a kind that has no replay."""
    for number, trigger in enumerate(triggers_of(config), 1):
        kind = trigger_kind(trigger)
        if trigger.get("enabled") is not False and kind not in triggers.KINDS:
            return Message.of("replay_trigger_kind", number=number, kind=kind)
    for number, condition in enumerate(conditions_of(config), 1):
        for kind in _kinds(condition):
            if kind not in conditions.KINDS:
                return Message.of("replay_condition_kind", number=number, kind=kind)
    return None


def lead_in(config: Config) -> float:
    """Return how long before its window a run must begin."""
    holds = (trigger.get("for") for trigger in triggers_of(config))
    return LEAD_IN + max((h.total_seconds() for h in holds if isinstance(h, timedelta)), default=0)


def _kinds(condition: Config) -> Iterator[str]:
    if condition.get("enabled") is False:
        return
    if condition["condition"] in GROUPS:
        for inner in condition["conditions"]:
            yield from _kinds(inner)
    else:
        yield condition["condition"]


def _copy(value: Any) -> Any:
    """Copy the containers, which Core's validation changes in place."""
    if isinstance(value, Mapping):
        return {key: _copy(item) for key, item in value.items()}
    return [_copy(item) for item in value] if isinstance(value, list | tuple) else value
