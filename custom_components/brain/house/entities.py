"""What the entities in the house are called, and what kind they are."""

from collections import Counter
from collections.abc import Iterable

from homeassistant.core import HomeAssistant, callback

from ..model.entity import EntityInfo
from ..model.states import domain_of
from .members import members_of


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
            members=tuple(
                (domain_of(member), _device_class(hass, member))
                for member in all_members(hass, state.entity_id)
            ),
        )
        for state in states
    }


@callback
def all_members(hass: HomeAssistant, entity_id: str) -> set[str]:
    """Return everything behind a group or a wrapper, through any depth of nesting."""
    found: set[str] = set()
    queue = members_of(hass, entity_id)
    while queue:
        if (member := queue.pop()) not in found and member != entity_id:
            found.add(member)
            queue.extend(members_of(hass, member))
    return found


def _device_class(hass: HomeAssistant, entity_id: str) -> str | None:
    state = hass.states.get(entity_id)
    return state.attributes.get("device_class") if state else None


@callback
def name_of(hass: HomeAssistant, entity_id: str) -> str:
    """Return an entity's name, or its id once it is gone."""
    state = hass.states.get(entity_id)
    return state.name if state else entity_id
