"""The house's entities by device, and which of them only repeat others."""

from collections.abc import Sequence
from typing import Final

from .inventory import DEVICES, ENTITIES, PLACES, UNREGISTERED, DeviceRecord, EntityRecord
from .kinds.facts import Facts
from .snapshot import Snapshot

DERIVED_PLATFORMS: Final = frozenset(
    """
    battery_notes bayesian compensation derivative filter generic_hygrostat generic_thermostat
    group history_stats integration min_max mold_indicator powercalc statistics switch_as_x
    template threshold trend universal utility_meter
    """.split()  # noqa: SIM905
)


class Equipment:
    """Looks up what belongs together. The parts of a device count as that device."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._devices = snapshot[DEVICES]
        self._areas = places.areas if (places := snapshot.get(PLACES)) else {}
        self._unregistered = snapshot.get(UNREGISTERED) or {}
        self._members: dict[str, list[EntityRecord]] = {}
        self.entities = [entity for entity in snapshot[ENTITIES].values() if not entity.disabled]
        for entity in self.entities:
            if (device := self.device_of(entity)) and not self.is_derived(entity):
                self._members.setdefault(device.device_id, []).append(entity)

    def device_of(self, entity: EntityRecord) -> DeviceRecord | None:
        """Return the whole device that an entity is on."""
        device = self._devices.get(entity.device_id or "")
        return device and self._devices.get(device.parent_id or "", device)

    def on(self, device: DeviceRecord | None) -> Sequence[EntityRecord]:
        """Return a device's own enabled entities."""
        return self._members.get(device.device_id, ()) if device else ()

    def siblings(self, entity: EntityRecord) -> Sequence[EntityRecord]:
        """Return the entities of an entity's device, itself among them."""
        return self.on(self.device_of(entity)) or (entity,)

    def platform_of(self, entity: EntityRecord) -> str | None:
        """Return the integration that provides an entity."""
        return entity.platform or self._unregistered.get(entity.entity_id)

    def facts_of(self, entity: EntityRecord) -> Facts:
        """Return what `kinds/` judges an entity by, as far as a snapshot holds it."""
        device, others = self.device_of(entity), self.siblings(entity)
        return Facts(
            entity_id=entity.entity_id,
            name=entity.name,
            platform=self.platform_of(entity),
            device_class=entity.device_class,
            entity_category=entity.category,
            translation_key=entity.translation_key,
            unique_id=entity.unique_id,
            manufacturer=str(device.manufacturer or "") if device else None,
            model=str(device.model or "") if device else None,
            device_name=str(device.name) if device else None,
            siblings=frozenset((e.domain, e.device_class) for e in others if e is not entity),
            area_name=self._areas.get(entity.area_id or ""),
        )

    def is_derived(self, entity: EntityRecord) -> bool:
        """Tell whether an entity is worked out from others, as groups and templates are."""
        return (
            entity.domain == "group"
            or self.platform_of(entity) in DERIVED_PLATFORMS
            or isinstance(entity.attributes.get("entity_id"), list | tuple)
            or "group_entities" in entity.attributes
        )
