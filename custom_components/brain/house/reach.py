"""What a config can reach: protected entities, and states that automations already set."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import Final

from homeassistant.core import HomeAssistant, callback

from ..automations.config import Config
from ..base.message import Message
from ..base.patterns import matcher
from ..compat.entities import entities_of
from .effects import Effect, Effects
from .members import config_of, wrappers

_AUTOMATIONS_PER_TURN: Final = 50


class ProtectedReach:
    """Answers for the house as it is now. What cannot be seen into is not counted."""

    def __init__(self, hass: HomeAssistant, patterns: Sequence[str]) -> None:
        self._effects, self._shown_as = Effects(hass, into_templates=True), wrappers(hass)
        self._is_protected = matcher(patterns)

    @callback
    def follow(self, domain: str, config: Config) -> Iterator[tuple[str | None, Effect, list[str]]]:
        """Yield what `Effects.follow` does, each with the protected entities that it touches."""
        for through, effect in self._effects.follow(domain, config):
            reached = (e for t in effect.touched for e in (t, *self._shown_as.get(t, ())))
            yield through, effect, list(filter(self._is_protected, dict.fromkeys(reached)))

    @callback
    def of(self, domain: str, config: Config) -> set[str]:
        """Return the protected entities that an automation or a scene reaches."""
        return {e for *_, found in self.follow(domain, config) for e in found if "*" not in e}

    @callback
    def of_entity(self, entity_id: str) -> set[str]:
        """Return the protected entities that switching one entity reaches."""
        return self.of("scene", {"entities": {entity_id: "on"}})


@callback
def protection_refusal(
    hass: HomeAssistant, domain: str, config: Config, patterns: Sequence[str]
) -> Message | None:
    """Say why an automation, script or scene may not be written, or return None if it may."""
    if not patterns:
        return None
    doubt: Message | None = None
    for through, effect, found in ProtectedReach(hass, patterns).follow(domain, config):
        if found:
            # `entity_id: all` adds a pattern, which is worth naming only when it is alone.
            protected = tuple([e for e in found if "*" not in e] or found)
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
