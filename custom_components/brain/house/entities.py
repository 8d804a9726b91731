"""What the entities in the house are called, and what kind they are."""

from collections import Counter
from collections.abc import Iterable

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from ..base.states import domain_of
from .entity_info import EntityInfo
from .members import members_of


@callback
def describe(
    hass: HomeAssistant, domains: Iterable[str], also: Iterable[str] = ()
) -> dict[str, EntityInfo]:
    """Return the entities of some domains, and some others. A name that two share gains the id."""
    states = [*hass.states.async_all(domains), *filter(None, map(hass.states.get, also))]
    uses = Counter(str(state.name) for state in states)
    return {
        state.entity_id: EntityInfo(
            name=str(state.name)
            if uses[str(state.name)] == 1
            else f"{state.name} ({state.entity_id})",
            device_class=state.attributes.get("device_class"),
            features=state.attributes.get("supported_features"),
            members=tuple((domain_of(member), _device_class(hass, member)) for member in members),
            member_ids=frozenset(members),
            area_id=area.id if area else None,
            area_name=area.name if area else None,
        )
        for state in states
        for members in (all_members(hass, state.entity_id),)
        for area in (_area(hass, state.entity_id) or _shared_area(hass, members),)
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
    return str(state.name) if state else entity_id


@callback
def area_name(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return the name of an entity's area, or else of its device's."""
    area = _area(hass, entity_id)
    return area.name if area else None


def _shared_area(hass: HomeAssistant, members: Iterable[str]) -> ar.AreaEntry | None:
    areas = {area.id: area for member in members if (area := _area(hass, member))}
    return next(iter(areas.values())) if len(areas) == 1 else None


def _area(hass: HomeAssistant, entity_id: str) -> ar.AreaEntry | None:
    if (entry := er.async_get(hass).async_get(entity_id)) is None:
        return None
    device = dr.async_get(hass).async_get(entry.device_id) if entry.device_id else None
    area_id = entry.area_id or (dr.async_get_effective_area_id(hass, device) if device else None)
    return ar.async_get(hass).async_get_area(area_id) if area_id else None
