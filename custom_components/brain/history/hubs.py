"""What a call can switch besides its target, through a hub or inside one device."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from collections.abc import Set as AbstractSet
import re
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.loader import IntegrationNotLoaded, async_get_loaded_integration

from ..base.states import domain_of
from ..compat.entities import entities_of
from ..house.entities import all_members
from ..house.members import states_in_scene
from .change import LEDGER_DOMAINS
from .late_reports import DEVICE_SECONDS, HUB_SECONDS, REFLEX_SECONDS
from .signals import Reach

# A call on one of these can switch the rest of its device: a preset, an activity, a toggle button.
CONTROL_DOMAINS: Final = frozenset({"button", "number", "remote", "select"})

_GROUP_FLAGS: Final = ("is_hue_group", "is_deconz_group", "is_group")
_GROUP_MODEL: Final = re.compile(r"\bgroup\b", re.IGNORECASE)
_MAIN: Final = re.compile(r"\b(?:all|main|master|power)\b", re.IGNORECASE)
# What a scene is taken to set when nothing ties it to a hub.
_IN_ANY_SCENE: Final = ("cover", "fan", "light", "switch")


class Hubs:
    """One look at which entities share a hub, a device or a group."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass, self._entities, self._devices = hass, er.async_get(hass), dr.async_get(hass)
        self._by_hub: defaultdict[str, set[str]] = defaultdict(set)
        self._by_device: defaultdict[str, set[str]] = defaultdict(set)
        self._by_parent: defaultdict[str, set[str]] = defaultdict(set)
        self._by_platform: defaultdict[str, set[str]] = defaultdict(set)
        entity_ids = hass.states.async_entity_ids(LEDGER_DOMAINS)
        for entry in filter(None, map(self._entities.async_get, entity_ids)):
            self._place(entry)
        # Each group, with no members where its hub does not list them.
        self.members: dict[str, AbstractSet[str]] = {
            entity_id: members
            for entity_id in entity_ids
            if (members := all_members(hass, entity_id)) or self._is_unlisted_group(entity_id)
        }

    def reaches(self) -> Mapping[str, Reach]:
        """Return what a call on each entity, and each integration's own actions, may switch."""
        found = {name: Reach(own, DEVICE_SECONDS) for name, own in self._by_platform.items()}
        found.update(self._within_devices())
        for group, members in self.members.items():
            found[group] = (
                Reach(members, HUB_SECONDS, is_certain=True)
                if members
                else Reach(self._peers(group), HUB_SECONDS)
            )
        for scene in self._hass.states.async_entity_ids("scene"):
            if states_in_scene(self._hass, scene) is None:
                found[scene] = self._of_scene(scene)
        return found

    def _place(self, entry: er.RegistryEntry) -> None:
        self._by_hub[_hub_of(entry)].add(entry.entity_id)
        self._by_platform[entry.platform].add(entry.entity_id)
        if not entry.entity_category and (device := self._device_of(entry)):
            self._by_device[device.id].add(entry.entity_id)
            if parent := _parent_of(device):
                self._by_parent[parent].add(entry.entity_id)

    def _within_devices(self) -> Iterator[tuple[str, Reach]]:
        """Yield each control's neighbours, such as a power strip's outlets."""
        for entity_id in self._hass.states.async_entity_ids(LEDGER_DOMAINS | CONTROL_DOMAINS):
            entry = self._entities.async_get(entity_id)
            if entry and not entry.entity_category and (device_id := entry.device_id):
                inside = self._by_device[device_id] | self._by_parent[device_id]
                if others := inside - {entity_id}:
                    is_channel = _is_channel(entry, self._by_device[device_id] - {entity_id})
                    yield entity_id, Reach(others, REFLEX_SECONDS if is_channel else DEVICE_SECONDS)

    def _of_scene(self, scene: str) -> Reach:
        if entry := self._entities.async_get(scene):
            # Hue keeps a scene on the device of its room.
            rooms = self._by_device.get(entry.device_id or "", set())
            if lights := {light for room in rooms for light in self.members.get(room, ())}:
                return Reach(lights | rooms, HUB_SECONDS)
            if on_hub := self._by_hub.get(_hub_of(entry)):
                return Reach(on_hub, HUB_SECONDS)
        return Reach(set(self._hass.states.async_entity_ids(_IN_ANY_SCENE)), DEVICE_SECONDS)

    def _is_unlisted_group(self, entity_id: str) -> bool:
        state, entry = self._hass.states.get(entity_id), self._entities.async_get(entity_id)
        device = self._device_of(entry) if entry else None
        model = (device.model or "") if isinstance(device, dr.DeviceEntry) else ""
        flagged = state and any(state.attributes.get(flag) for flag in _GROUP_FLAGS)
        return bool((flagged or _GROUP_MODEL.search(model)) and self._peers(entity_id))

    def _peers(self, group: str) -> set[str]:
        """Return what could be in a group: the other things of its kind on its hub."""
        entry, domain = self._entities.async_get(group), domain_of(group)
        near = self._by_hub[_hub_of(entry)] if entry else self._hass.states.async_entity_ids(domain)
        return {other for other in near if other != group and domain_of(other) == domain}

    def _device_of(self, entry: er.RegistryEntry) -> dr.DeviceEntry | dr.ChildDeviceEntry | None:
        return self._devices.async_get(entry.device_id) if entry.device_id else None


@callback
def polled(hass: HomeAssistant) -> set[str]:
    """Return the entities whose state is fetched, by Core or by their integration."""
    return {
        entity.entity_id
        for domain in LEDGER_DOMAINS
        for entity in entities_of(hass, domain)
        if entity.should_poll or _polls(hass, entity.platform.platform_name)
    }


def _polls(hass: HomeAssistant, platform: str) -> bool:
    try:
        return (async_get_loaded_integration(hass, platform).iot_class or "").endswith("polling")
    except IntegrationNotLoaded:
        return False


def _is_channel(entry: er.RegistryEntry, siblings: AbstractSet[str]) -> bool:
    """Tell whether an entity is one of its device's like outputs, and not the one over them all."""
    name = entry.original_name
    is_main = _MAIN.search(name) if name else entry.has_entity_name
    return not is_main and any(domain_of(other) == entry.domain for other in siblings)


def _parent_of(device: dr.DeviceEntry | dr.ChildDeviceEntry) -> str | None:
    return device.via_device_id if isinstance(device, dr.DeviceEntry) else device.parent_device_id


def _hub_of(entry: er.RegistryEntry) -> str:
    return entry.config_entry_id or entry.platform
