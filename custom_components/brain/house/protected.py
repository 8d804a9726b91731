"""Which protected entities a config is known to act on."""

from collections.abc import Sequence

from homeassistant.core import HomeAssistant, callback

from ..automations.config import Config
from ..base.patterns import matcher
from .effects import Effects
from .members import wrappers


class ProtectedReach:
    """Answers for the house as it is now. What cannot be seen into is not counted."""

    def __init__(self, hass: HomeAssistant, patterns: Sequence[str]) -> None:
        self._effects, self._shown_as = Effects(hass, into_templates=True), wrappers(hass)
        self._is_protected = matcher(patterns)

    @callback
    def of(self, domain: str, config: Config) -> set[str]:
        """Return the protected entities that an automation or a scene reaches."""
        return {
            entity_id
            for _, effect in self._effects.follow(domain, config)
            for touched in effect.touched
            for entity_id in (touched, *self._shown_as.get(touched, ()))
            if "*" not in entity_id and self._is_protected(entity_id)
        }

    @callback
    def of_entity(self, entity_id: str) -> set[str]:
        """Return the protected entities that switching one entity reaches."""
        return self.of("scene", {"entities": {entity_id: "on"}})
