"""A playbook's public shape, and its rehearsal against the house as it is now."""

from typing import Any, Final

from homeassistant.core import HomeAssistant, State

from ...base.message import Message
from ...base.states import domain_of, settled_state
from ...base.translation import render
from ...house.entities import area_name
from ...house.kinds.detectors import Emergency
from .automation import SEND_MESSAGE, alarm
from .playbook import Playbook, Role, Target

_LABELS: Final = {
    Role.DETECT: "playbook_role_detect",
    Role.TELL: "playbook_role_tell",
    Role.SIRENS: "playbook_role_sirens",
    Role.SPEAKERS: "playbook_role_speakers",
    Role.LIGHTS: "playbook_role_lights",
    Role.CLIMATE: "playbook_role_climate",
    Role.FANS: "playbook_role_fans",
    Role.BLINDS: "playbook_role_blinds",
    Role.VALVES: "playbook_role_valves",
    Role.HEATERS: "playbook_role_heaters",
    Role.STOPCOCKS: "playbook_role_stopcocks",
}
_NEVER: Final = {
    Emergency.SMOKE: "playbook_never_smoke",
    Emergency.GAS: "playbook_never_gas",
    Emergency.LEAK: "playbook_never_leak",
    Emergency.FREEZE: "playbook_never_freeze",
}
_OUTCOMES: Final = {
    "changes": "playbook_outcome_changes",
    "already": "playbook_outcome_already",
    "unreachable": "playbook_outcome_unreachable",
    "told": "playbook_outcome_told",
    "listening": "playbook_outcome_listening",
}
_GOALS: Final = {Role.SIRENS: "on", Role.LIGHTS: "on", Role.BLINDS: "open", Role.VALVES: "closed"}


def playbook_view(hass: HomeAssistant, playbook: Playbook) -> dict[str, Any]:
    """Format it for its card."""
    return {
        "emergency": playbook.emergency.value,
        "always": render(
            hass, Message("playbook_always" if playbook.in_role(Role.TELL) else "playbook_no_phone")
        ),
        "never": render(hass, Message(_NEVER[playbook.emergency])),
        "caveat": render(hass, Message("playbook_caveat")),
        "groups": [
            {
                "role": role.value,
                "label": render(hass, Message(label)),
                "count": len(playbook.in_role(role)),
                "targets": [
                    {
                        "entity_id": target.entity_id,
                        "name": target.name,
                        "ticked": target.is_used,
                        "skipped": target.skipped and render(hass, target.skipped),
                        "doubt": target.doubt and render(hass, target.doubt),
                    }
                    for target in targets
                ],
            }
            for role, label in _LABELS.items()
            if (targets := [target for target in playbook.targets if target.role is role])
        ],
    }


def rehearsal_view(hass: HomeAssistant, playbook: Playbook, *, fahrenheit: bool) -> dict[str, Any]:
    """Hold each call against each target's state now. It only reads."""
    if not (detectors := playbook.in_role(Role.DETECT)):
        return {
            "message": render(hass, Message("playbook_no_message")),
            "detectors": [],
            "calls": [],
        }
    first = detectors[0]
    room = area_name(hass, first.entity_id) or render(hass, Message("playbook_no_room"))
    steps: dict[tuple[Role, str | None], list[dict[str, Any]]] = {}
    for target in (target for role in Role for target in playbook.in_role(role)):
        steps.setdefault((target.role, target.action), []).append(_rehearsed(hass, target))
    rows = [
        {"action": action, "label": render(hass, Message(_LABELS[role])), "targets": targets}
        for (role, action), targets in steps.items()
    ]
    return {
        "message": render(hass, alarm(playbook, first.name, room, fahrenheit=fahrenheit)),
        "detectors": rows[0]["targets"],
        "calls": rows[1:],
    }


def _rehearsed(hass: HomeAssistant, target: Target) -> dict[str, Any]:
    state = hass.states.get(target.entity_id)
    outcome = _outcome(hass, target, state)
    return {
        "entity_id": target.entity_id,
        "name": target.name,
        "state": state and state.state,
        "outcome": outcome,
        "outcome_label": render(hass, Message(_OUTCOMES[outcome])),
    }


def _outcome(hass: HomeAssistant, target: Target, state: State | None) -> str:
    if target.action and not hass.services.has_service(*target.action.split(".")):
        return "unreachable"
    if target.role is Role.TELL and target.action != SEND_MESSAGE:
        return "told"
    if state is None or state.state == "unavailable":
        return "unreachable"
    if target.role in (Role.DETECT, Role.TELL, Role.SPEAKERS):
        return "told" if target.action else "listening"
    levels = {
        state.attributes.get("brightness") or 255,
        state.attributes.get("current_position", 100),
    }
    partly = target.role in (Role.LIGHTS, Role.BLINDS) and not levels <= {255, 100, None}
    there = settled_state(domain_of(target.entity_id), state.state) == _GOALS.get(
        target.role, "off"
    )
    return "already" if there and not partly else "changes"
