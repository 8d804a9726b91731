"""Reads Core's events as the signals that the classifier takes."""

from collections.abc import Mapping
import re
from typing import Any, Final

from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ..automations.config import as_list
from ..automations.targets import INDIRECT_FIELDS
from ..base.states import PARTLY_OPEN, asked_state, domain_of, number
from ..house.members import resolved
from .change import LEDGER_DOMAINS, Cause
from .hubs import CONTROL_DOMAINS
from .signals import Call, Command, Origin, Transition, transition

SATELLITE_DOMAIN: Final = "assist_satellite"
WATCHED_DOMAINS: Final = LEDGER_DOMAINS | {SATELLITE_DOMAIN}
# A satellite has no event, but it enters these states in the context of what it hears.
_SATELLITE_HEARING: Final = frozenset({"listening", "processing"})
ASSIST: Final = Origin(Cause.VOICE, "Assist")

_RUNS: Final = {"automation_triggered": Cause.AUTOMATION, "script_started": Cause.SCRIPT}
_VOICES: Final = {
    "alexa_smart_home": Origin(Cause.VOICE, "Alexa"),
    "google_assistant_command": Origin(Cause.VOICE, "Google"),
    "homekit_state_change": Origin(Cause.VOICE, "HomeKit"),
}
EVENT_TYPES: Final = (EVENT_CALL_SERVICE, *_RUNS, *_VOICES)

_CALL_DOMAINS: Final = LEDGER_DOMAINS | {"homeassistant"}
_SWITCHING: Final = ("turn_on", "turn_off", "toggle")
_SCENE_CALLS: Final = frozenset(
    {
        ("scene", "turn_on"),
        ("scene", "apply"),
        ("hue", "activate_scene"),
        ("hue", "hue_activate_scene"),
    }
)
# Where Zigbee2MQTT, Tasmota and others take orders.
_COMMAND_TOPIC: Final = re.compile(r"(?:^|/)(?:set|cmnd|command)(?:/|$)")
_STEPS: Final = ("brightness_step", "brightness_step_pct")
# Actions that switch a thing on or open it on the way to something else.
_ALSO_ASKED: Final = {"increase_speed": "on", "open": "open", "select_source": "on"}
# Core's limit on a transition, in seconds.
_LONGEST_FADE: Final = 6553


@callback
def read_event(
    hass: HomeAssistant, event_type: str, data: Mapping[str, Any]
) -> Origin | Call | Command | None:
    """Return what an event says about its context, if anything."""
    if event_type in _RUNS:
        return Origin(_RUNS[event_type], str(data.get("entity_id", "")), data.get("source") or "")
    if event_type in _VOICES:
        return _VOICES[event_type]
    domain, service = str(data.get("domain")), str(data.get("service"))
    fields = data.get("service_data")
    if not isinstance(fields, Mapping):
        return None
    if (domain, service) == ("conversation", "process"):
        return ASSIST
    if domain not in _CALL_DOMAINS:
        return _command(hass, domain, service, fields)
    if domain == "homeassistant" and service not in _SWITCHING:
        return None
    targets, asked = _targets(hass, domain, fields), _asked(service, fields)
    return Call(targets, asked, _brightness(fields), _fade(fields), "flash" in fields)


def read_change(entity_id: str, old: str, new: str) -> Origin | Transition | None:
    """Return what a watched entity's change of state says, if anything."""
    if domain_of(entity_id) == SATELLITE_DOMAIN:
        return ASSIST if new in _SATELLITE_HEARING else None
    return transition(entity_id, old, new)


@callback
def _command(
    hass: HomeAssistant, domain: str, service: str, fields: Mapping[str, Any]
) -> Command | None:
    """Read a call that may switch things which it does not name."""
    if domain == "mqtt" and not _COMMAND_TOPIC.search(str(fields.get("topic"))):
        return None
    if domain == "automation":
        # Of its actions, the classifier need only know that one has begun a run.
        return Command(Call(_targets(hass, domain, fields), None)) if service == "trigger" else None
    is_scene = (domain, service) in _SCENE_CALLS
    if is_scene:
        targets = _targets(hass, "scene", fields) or frozenset({domain})
    elif domain in CONTROL_DOMAINS:
        targets = _targets(hass, domain, fields)
    else:
        targets = frozenset(_named(fields) or (domain,))
    origin = Origin(Cause.SCENE, next(iter(_named(fields)), "")) if is_scene else None
    return Command(Call(targets, None, fade=_fade(fields)), origin, domain)


def _asked(service: str, fields: Mapping[str, Any]) -> str | None:
    if service.endswith("_position") and fields.get("position") not in (None, 0, 100):
        return PARTLY_OPEN
    if isinstance(mode := fields.get("hvac_mode") or fields.get("operation_mode"), str):
        return mode
    # A step down may or may not reach off.
    if any((number(fields.get(name)) or 0) < 0 for name in _STEPS):
        return None
    return _ALSO_ASKED.get(service) or asked_state(service, fields)


def _fade(fields: Mapping[str, Any]) -> float:
    return min(max(number(fields.get("transition")) or 0, 0), _LONGEST_FADE)


def _named(fields: Mapping[str, Any]) -> list[str]:
    # The event holds the call as it was made, before any schema has tidied it.
    return [p.strip().lower() for item in _ids(fields.get("entity_id")) for p in item.split(",")]


@callback
def _targets(hass: HomeAssistant, domain: str, fields: Mapping[str, Any]) -> frozenset[str]:
    named = set(resolved(hass, _named(fields)))
    if "all" in named:
        return frozenset(hass.states.async_entity_ids(domain))
    if indirect := {key: ids for key in INDIRECT_FIELDS if (ids := _ids(fields.get(key)))}:
        found = async_extract_referenced_entity_ids(hass, TargetSelection(indirect), False)
        named |= found.indirectly_referenced
    wanted = LEDGER_DOMAINS if domain == "homeassistant" else {domain}
    return frozenset(name for name in named if domain_of(name) in wanted)


def _ids(value: Any) -> list[str]:
    return [item for item in as_list(value) if isinstance(item, str)]


def _brightness(fields: Mapping[str, Any]) -> int | None:
    for name, scale in (("brightness", 1), ("brightness_pct", 2.55)):
        value = fields.get(name)
        if isinstance(value, int | float) and 0 < value * scale <= 255:
            return max(1, round(value * scale))
    return None
