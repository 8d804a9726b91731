"""Reads Core's events as the signals that the classifier takes."""

from collections.abc import Mapping
from typing import Any, Final

from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ..automations.config import as_list
from ..automations.targets import INDIRECT_FIELDS
from ..const import ID_PREFIX
from ..measures.attribution import Call, Cast, Origin, Transition, transition
from ..model.change import LEDGER_DOMAINS, Cause
from ..model.states import PARTLY_OPEN, asked_state, domain_of
from .entities import all_members
from .relays import relays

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


@callback
def read_event(
    hass: HomeAssistant, event_type: str, data: Mapping[str, Any]
) -> Origin | Call | None:
    """Return what an event says about its context, if anything."""
    if event_type in _RUNS:
        return Origin(_RUNS[event_type], str(data.get("entity_id", "")), data.get("source") or "")
    if event_type in _VOICES:
        return _VOICES[event_type]
    domain, service = data.get("domain"), str(data.get("service"))
    fields = data.get("service_data")
    if not isinstance(fields, Mapping):
        return None
    if (domain, service) == ("conversation", "process"):
        return ASSIST
    if domain == "scene" and service in ("turn_on", "apply"):
        return Origin(Cause.SCENE, next(iter(_named(fields)), ""))
    if domain not in _CALL_DOMAINS:
        return None
    partly = service.endswith("_position") and fields.get("position") not in (None, 0, 100)
    asked = PARTLY_OPEN if partly else asked_state(service, fields)
    return Call(_targets(hass, domain, fields), asked, _brightness(fields))


def read_change(entity_id: str, old: str, new: str) -> Origin | Transition | None:
    """Return what a watched entity's change of state says, if anything."""
    if domain_of(entity_id) == SATELLITE_DOMAIN:
        return ASSIST if new in _SATELLITE_HEARING else None
    return transition(entity_id, old, new)


async def async_cast(hass: HomeAssistant) -> Cast:
    """Return the system users, brAIn's own automations, each group's members, and the relays."""
    users = await hass.auth.async_get_users()
    return Cast(
        system_users={user.id for user in users if user.system_generated},
        own_automations={
            state.entity_id
            for state in hass.states.async_all("automation")
            if str(state.attributes.get("id")).startswith(ID_PREFIX)
        },
        members={
            entity_id: members
            for entity_id in hass.states.async_entity_ids(LEDGER_DOMAINS)
            if (members := all_members(hass, entity_id))
        },
        wrappers={
            e.entity_id for e in er.async_get(hass).entities.values() if e.platform == "template"
        },
        relays=relays(hass),
    )


def _named(fields: Mapping[str, Any]) -> list[str]:
    # The event holds the call as it was made, before any schema has tidied it.
    return [
        part.strip().lower()
        for item in as_list(fields.get("entity_id"))
        if isinstance(item, str)
        for part in item.split(",")
    ]


@callback
def _targets(hass: HomeAssistant, domain: str, fields: Mapping[str, Any]) -> frozenset[str]:
    registry = er.async_get(hass)
    named = {er.async_resolve_entity_id(registry, name) or name for name in _named(fields)}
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
