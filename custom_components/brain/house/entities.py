"""What the entities in the house are called, and what kind they are."""

from collections import Counter
from collections.abc import Iterable

from homeassistant.core import HomeAssistant, callback

from ..model.entity import EntityInfo


@callback
def describe(hass: HomeAssistant, domains: Iterable[str]) -> dict[str, EntityInfo]:
    """Return the entities of some domains. A name that two of them share gains the id."""
    states = hass.states.async_all(domains)
    uses = Counter(state.name for state in states)
    return {
        state.entity_id: EntityInfo(
            name=state.name if uses[state.name] == 1 else f"{state.name} ({state.entity_id})",
            device_class=state.attributes.get("device_class"),
            features=state.attributes.get("supported_features"),
        )
        for state in states
        # A restored state is a placeholder for an entity that its integration no longer provides.
        if not state.attributes.get("restored")
    }


@callback
def name_of(hass: HomeAssistant, entity_id: str) -> str:
    """Return an entity's name, or its id once it is gone."""
    state = hass.states.get(entity_id)
    return state.name if state else entity_id
