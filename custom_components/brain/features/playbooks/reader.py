"""What a playbook must know beyond the registries: where a call ends up, and who can be told."""

from collections.abc import Sequence
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ...automations.references import services_of
from ...base.message import Message
from ...base.patterns import matches
from ...base.states import domain_of
from ...compat import notify_groups
from ...house.effects import Effects
from ...house.entities import all_members
from ...house.facts import facts_in, facts_of
from ...house.kinds.facts import Facts
from ...house.members import members_of, template_actions, wrappers
from .automation import PHONE, SEND_MESSAGE, SPEAK
from .playbook import Role, Target
from .selection import ACTED_ON, Reach, Voice

# A template entity that calls anything else, such as a button or a shell, could work a door.
_PLAIN: Final = ACTED_ON | {"homeassistant", "input_boolean", "input_number"}


@callback
def candidates(hass: HomeAssistant) -> dict[str, Facts]:
    """Return the facts of all that could be a detector or be acted on."""
    sensors = hass.states.async_all("sensor")
    enums = (s.entity_id for s in sensors if s.attributes.get("device_class") == "enum")
    return facts_in(hass, ACTED_ON | {"binary_sensor"}) | {e: facts_of(hass, e) for e in enums}


@callback
def reaches(hass: HomeAssistant) -> dict[str, Reach]:
    """Return the reach of each entity that stands for something else, or is shown as it."""
    effects, shown_as, found = Effects(hass, into_templates=True), wrappers(hass), {}
    for name in hass.states.async_entity_ids(ACTED_ON):
        if name in shown_as or members_of(hass, name) or template_actions(hass, name):
            call = {"action": "homeassistant.turn_on", "target": {"entity_id": name}}
            followed = [effect for _, effect in effects.follow("automation", {"actions": [call]})]
            touched = {e for f in followed for t in f.touched for e in (t, *shown_as.get(t, ()))}
            unknown = any(effect.templated or effect.opaque for effect in followed)
            sequences = [{"sequence": template_actions(hass, e)} for e in (name, *touched)]
            called = (service for sequence in sequences for service in services_of(sequence))
            unknown = unknown or any(domain_of(service) not in _PLAIN for service in called)
            found[name] = Reach(frozenset(touched - {name}), unknown)
    return found


@callback
def notifiers(hass: HomeAssistant, chosen: str | None) -> list[Target]:
    """Return the chosen notifier, ticked, and the phones, which are ticked when there is none."""
    services = {f"notify.{name}" for name in hass.services.async_services_for_domain("notify")}
    state = hass.states.get(chosen) if chosen and chosen not in services else None
    # A phone's entity takes only a title and a text, so its action is called, which can ring.
    own = _phone_action(hass, state.entity_id) if state else None
    found = []
    if state:
        name, action = str(state.name), own or SEND_MESSAGE
        found.append(Target(entity_id=state.entity_id, name=name, role=Role.TELL, action=action))
    has_choice = bool(state) or chosen in services
    if chosen and not has_choice:
        absent = Message("playbook_skipped_absent")
        found.append(Target(entity_id=chosen, name=chosen, role=Role.TELL, skipped=absent))
    for service in sorted(services - {own}):
        name = service.removeprefix(PHONE).removeprefix("notify.")
        if service == chosen or service.startswith(PHONE):
            found.append(
                Target(
                    entity_id=service,
                    name=name.replace("_", " ").capitalize(),
                    role=Role.TELL,
                    action=service,
                    ticked=service == chosen or not has_choice,
                )
            )
    return found


def _phone_action(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return the action of the phone that a notify entity belongs to."""
    entity = er.async_get(hass).async_get(entity_id)
    if entity is None or entity.platform != "mobile_app":
        return None
    entry = hass.config_entries.async_get_entry(entity.config_entry_id or "")
    registered = entry.data.get("device_name") if entry else None
    service = slugify(f"mobile_app_{registered or entity_id.partition('.')[2]}")
    return f"notify.{service}" if hass.services.has_service("notify", service) else None


@callback
def phones_behind(hass: HomeAssistant, chosen: str | None) -> frozenset[str]:
    """Return the actions of the phones in a group of notifiers, of either kind."""
    services = hass.services.async_services_for_domain("notify")
    found = {_phone_action(hass, member) for member in all_members(hass, chosen or "")}
    waiting = [chosen or ""]
    while waiting:
        if (name := waiting.pop()) in found or name.removeprefix("notify.") not in services:
            continue
        found.add(name)
        members, targets = notify_groups.behind(services[name.removeprefix("notify.")])
        waiting += (f"notify.{member}" for member in members)
        if not name.startswith(PHONE):
            found.update(f"notify.{target}" for target in targets)
    return frozenset(name for name in found if name and name.startswith(PHONE))


@callback
def voice(hass: HomeAssistant, protected: Sequence[str]) -> Voice | None:
    """Return a way to make speakers talk. One that needs no internet comes first."""
    engines = [s.entity_id for s in hass.states.async_all("tts") if s.state != "unavailable"]
    if engines := [engine for engine in engines if not matches(engine, protected)]:
        return Voice(
            SPEAK, min(engines, key=lambda e: (facts_of(hass, e).platform != "wyoming", e))
        )
    says = sorted(s for s in hass.services.async_services_for_domain("tts") if s.endswith("_say"))
    # The cloud's is there whether or not anybody has signed in.
    return next((Voice(f"tts.{say}") for say in says if say != "cloud_say"), None)
