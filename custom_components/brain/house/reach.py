"""What a config can reach: protected entities, and states that automations already set."""

import asyncio
from collections.abc import Sequence
from typing import Final

from homeassistant.core import HomeAssistant, callback

from ..automations.config import Config
from ..base.message import Message
from ..base.patterns import matches
from .effects import Effect, Effects
from .members import config_of, entities_of, wrappers

_AUTOMATIONS_PER_TURN: Final = 50


@callback
def protection_refusal(
    hass: HomeAssistant, domain: str, config: Config, patterns: Sequence[str]
) -> Message | None:
    """Say why an automation, script or scene may not be written, or return None if it may."""
    if not patterns:
        return None
    doubt: Message | None = None
    shown_as = wrappers(hass)
    for through, effect in Effects(hass, into_templates=True).follow(domain, config):
        reached = dict.fromkeys(e for t in effect.touched for e in (t, *shown_as.get(t, ())))
        if protected := tuple(e for e in reached if matches(e, patterns)):
            # `entity_id: all` adds a pattern, which is worth naming only when it is alone.
            protected = tuple(e for e in protected if "*" not in e) or protected
            if through:
                return Message.of("protection_through", entities=protected, through=through)
            return Message.of("protection_entity", entities=protected)
        doubt = doubt or _doubt(through, effect)
    return doubt


async def async_automated_states(hass: HomeAssistant) -> dict[tuple[str, str], list[str]]:
    """Map each entity and settled state to the switched-on automations that can put it there."""
    effects = Effects(hass)
    automated: dict[tuple[str, str], list[str]] = {}
    # Taken at once, since a reload between two turns would hide a rule for a moment.
    running = {
        automation.entity_id: config
        for automation in entities_of(hass, "automation")
        if hass.states.is_state(automation.entity_id, "on")
        and (config := config_of(hass, automation.entity_id)) is not None
    }
    for index, (automation_id, config) in enumerate(running.items()):
        if index % _AUTOMATIONS_PER_TURN == 0:
            await asyncio.sleep(0)
        reached = {
            (entity_id, state)
            for _, effect in effects.follow("automation", config)
            for entity_id, states in effect.touched.items()
            if "*" not in entity_id
            for state in states
        }
        for key in reached:
            automated.setdefault(key, []).append(automation_id)
    return automated


def _doubt(through: str | None, effect: Effect) -> Message | None:
    if effect.templated and through:
        return Message.of("protection_template_through", through=through)
    if effect.templated:
        return Message("protection_template")
    if effect.opaque and through:
        return Message.of("protection_opaque_through", through=through)
    return Message("protection_opaque") if effect.opaque else None
