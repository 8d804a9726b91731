"""What a playbook must know beyond the registries: where a call ends up, and who can be told."""

from collections.abc import Iterable
from typing import Final

from homeassistant.core import HomeAssistant, callback

from ..automations.references import services_of
from ..model.message import Message
from ..model.playbook import Role, Target
from ..model.states import domain_of
from ..producers.playbooks.automation import SEND_MESSAGE
from ..producers.playbooks.selection import ACTED_ON, Reach
from .effects import Effects
from .members import members_of, template_actions, wrappers

_PHONE: Final = "mobile_app_"
# A template entity that calls anything else, such as a button or a shell, could work a door.
_PLAIN: Final = ACTED_ON | {"homeassistant", "input_boolean", "input_number"}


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
            called = (s for e in (name, *touched) for s in _template_services(hass, e))
            unknown = unknown or any(domain_of(service) not in _PLAIN for service in called)
            found[name] = Reach(frozenset(touched - {name}), unknown)
    return found


def _template_services(hass: HomeAssistant, entity_id: str) -> Iterable[str]:
    return services_of({"sequence": template_actions(hass, entity_id)})


@callback
def notifiers(hass: HomeAssistant, chosen: str | None) -> list[Target]:
    """Return the chosen notifier, ticked, and the phones, which are ticked when there is none."""
    services = {f"notify.{name}" for name in hass.services.async_services_for_domain("notify")}
    state = hass.states.get(chosen) if chosen and chosen not in services else None
    if state:
        found = [
            Target(
                entity_id=state.entity_id, name=str(state.name), role=Role.TELL, action=SEND_MESSAGE
            )
        ]
    else:
        found = []
    has_choice = bool(state) or chosen in services
    if chosen and not has_choice:
        absent = Message("playbook_skipped_absent")
        found.append(Target(entity_id=chosen, name=chosen, role=Role.TELL, skipped=absent))
    for service in sorted(services):
        name = service.removeprefix("notify.")
        if service == chosen or name.startswith(_PHONE):
            found.append(
                Target(
                    entity_id=service,
                    name=name.removeprefix(_PHONE).replace("_", " ").capitalize(),
                    role=Role.TELL,
                    action=service,
                    ticked=service == chosen or not has_choice,
                )
            )
    return found
