"""Tells the rules that run only in an emergency: smoke, gas, a leak, or an alarm going off."""

from collections.abc import Mapping
import re
from typing import Any, Final

from homeassistant.core import HomeAssistant, callback

from ..automations.actions import is_enabled
from ..automations.config import Config, as_list, conditions_of, trigger_kind, triggers_of
from ..automations.vocabulary import DANGER
from ..base.states import domain_of
from .entities import all_members
from .facts import facts_of
from .kinds.detectors import NAMED_ALARMS, is_alarm, is_rain, names_an_alarm
from .members import named_in

_TRIGGERS: Final = re.compile(
    r"air_quality\.(?:(?:smoke|gas|co)_(?:detected|cleared)|co_crossed_threshold)"
    r"|moisture\.(?:detected|cleared)|alarm_control_panel\.triggered|siren\.turned_o(?:n|ff)"
)
_CONDITIONS: Final = re.compile(
    r"air_quality\.is_(?:smoke|gas|co)_detected|moisture\.is_detected"
    r"|alarm_control_panel\.is_triggered"
)
# The types of device triggers and conditions, less any `is_`.
_DEVICE_ALARMS: Final = frozenset(
    {"alarm_started", "carbon_monoxide", "co", "gas", "moist", "smoke", "triggered", "unsafe"}
)
_DEVICE_ALL_CLEARS: Final = frozenset({"no_co", "no_gas", "no_smoke", "not_moist", "not_unsafe"})
# Z-Wave's notification types for smoke, CO, heat, water and gas.
_ZWAVE_ALARMS: Final = (1, 2, 4, 5, 18)
_GOING_OFF: Final = frozenset({"pending", "triggered"})
_IN_TEMPLATE: Final = re.compile(rf"\b(?:alarm_control_panel|group|{'|'.join(NAMED_ALARMS)})\.\w+")
_CLASS_IN_TEMPLATE: Final = re.compile(
    rf"device_class.*['\"](?:{'|'.join(DANGER)})['\"]", re.DOTALL
)


@callback
def is_for_emergencies(hass: HomeAssistant, config: Config) -> bool:
    """Tell whether every trigger is an alarm's, or a condition asks for one."""
    if any(_needs_alarm(hass, condition) for condition in conditions_of(config)):
        return True
    return all(_is_alarm(hass, trigger) for trigger in triggers_of(config) if is_enabled(trigger))


def _is_alarm(hass: HomeAssistant, trigger: Config) -> bool:
    match kind := trigger_kind(trigger):
        case "state" | "numeric_state" | "event.received":
            states = as_list(trigger.get("to") or trigger.get("from"))
            return _are_alarms(hass, named_in(hass, trigger), states)
        case "template":
            text = str(trigger.get("value_template"))
            states = [state for state in _GOING_OFF if state in text]
            is_by_class = bool(_CLASS_IN_TEMPLATE.search(text))
            return is_by_class or _are_alarms(hass, _IN_TEMPLATE.findall(text), states)
        case "device" if trigger.get("type") in _DEVICE_ALARMS | _DEVICE_ALL_CLEARS:
            return not _is_rain(hass, trigger)
        case "device" if "entity_id" in trigger:
            return _are_alarms(hass, named_in(hass, trigger), ())
        case "device" | "event" | "mqtt" | "webhook" | "zwave_js.event":
            return trigger.get("type.") in _ZWAVE_ALARMS or names_an_alarm(str(trigger))
    return bool(_TRIGGERS.fullmatch(kind)) and not _is_rain(hass, trigger)


def _needs_alarm(hass: HomeAssistant, condition: Any) -> bool:
    if not isinstance(condition, Mapping) or not is_enabled(condition):
        return False
    parts = [_needs_alarm(hass, part) for part in as_list(condition.get("conditions"))]
    match kind := str(condition.get("condition")):
        case "and":
            return any(parts)
        case "or":
            return bool(parts) and all(parts)
        case "state":
            states = as_list(condition.get("state"))
            is_raised = all(state in ("on", *_GOING_OFF) for state in states)
            return is_raised and _are_alarms(hass, named_in(hass, condition), states)
        case "device":
            is_raised = str(condition.get("type")).removeprefix("is_") in _DEVICE_ALARMS
            # A level may as well be asked to be low.
            return is_raised and "below" not in condition and not _is_rain(hass, condition)
    return bool(_CONDITIONS.fullmatch(kind)) and not _is_rain(hass, condition)


def _are_alarms(hass: HomeAssistant, entity_ids: list[str], states: Any) -> bool:
    """Tell whether some entities are all detectors, or panels in states of going off."""
    goes_off = bool(states) and all(str(state) in _GOING_OFF for state in states)
    return bool(entity_ids) and all(
        goes_off if domain_of(entity_id) == "alarm_control_panel" else _is_detector(hass, entity_id)
        for entity_id in entity_ids
    )


def _is_detector(hass: HomeAssistant, entity_id: str) -> bool:
    facts = facts_of(hass, entity_id)
    members = [m for m in all_members(hass, entity_id) if not all_members(hass, m)]
    if members and not facts.device_class and facts.domain != "siren":
        return all(_is_detector(hass, member) for member in members)
    return is_alarm(facts)


def _is_rain(hass: HomeAssistant, part: Config) -> bool:
    return any(is_rain(facts_of(hass, name)) for name in named_in(hass, part))
