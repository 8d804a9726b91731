"""Which playbooks a house can have, and what each may listen to and act on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from ...measures.clues import clues, device_words, entity_words
from ...measures.equipment import Equipment
from ...measures.sensor_kinds import Kind, kind_of
from ...model.message import Message
from ...model.patterns import matches
from ...model.playbook import Emergency, Playbook, Role, Target
from ...model.sections.inventory import ENTITIES, INTEGRATIONS, EntityRecord
from ...model.snapshot import Snapshot
from ...model.states import domain_of

ACTED_ON: Final = frozenset({"climate", "cover", "fan", "light", "switch", "valve", "water_heater"})
SHADES: Final = frozenset({"blind", "curtain", "shade", "shutter"})
_DETECTS: Final = {
    Emergency.SMOKE: ("smoke", "carbon_monoxide"),
    Emergency.GAS: ("gas",),
    Emergency.LEAK: ("moisture",),
}
_WET_BY_DESIGN: Final = clues("rain* regen* soil plant* lawn weather")
_LEAK: Final = clues("*leak* flood*")
_NOT_A_ROOM: Final = clues(
    "car vehicle cabin_heater fridge freezer pool spa hot_tub sauna oven grill"
)
_STOPCOCK: Final = clues(
    "stopcock stop_cock stop_tap shutoff shut_off water_main water_mains main_water mains_water "
    "water_valve water_supply hoofdkraan hauptwasser* absperr*"
)
_PUMP: Final = clues("*pump* *pomp* sump")
# The supported_features bit that an action needs.
_FEATURES: Final = {
    "cover.open_cover": 1,
    "fan.turn_off": 16,
    "valve.close_valve": 2,
    "water_heater.turn_off": 8,
}


class Reach(NamedTuple):
    """What else a call on an entity acts on, through members, wrappers and a template's actions."""

    others: frozenset[str] = frozenset()
    unknown: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class House:
    """All that the choice depends on."""

    snapshot: Snapshot
    reach: Mapping[str, Reach]
    protected: Sequence[str]
    notifiers: Sequence[Target]


def playbooks(house: House) -> list[Playbook]:
    """Return a playbook for each emergency that the house can detect."""
    entities = [e for e in house.snapshot[ENTITIES].values() if e.state is not None]
    equipment = Equipment(house.snapshot)
    found = []
    for emergency in Emergency:
        if emergency is Emergency.FREEZE:
            detectors = list(_cold_rooms(entities, equipment))
        else:
            detectors = list(_detectors(emergency, entities, equipment, house.snapshot))
        if detectors:
            devices = (_device(house, entity, emergency, equipment) for entity in entities)
            targets = (*detectors, *house.notifiers, *filter(None, devices))
            found.append(Playbook(emergency=emergency, targets=targets))
    return found


def _words(entity: EntityRecord, equipment: Equipment) -> str:
    return f"{entity_words(entity)} {device_words(equipment.device_of(entity))}"


def _is_group(entity: EntityRecord) -> bool:
    return any(entity.attributes.get(key) for key in ("entity_id", "group_entities"))


def _detectors(
    emergency: Emergency, entities: Sequence[EntityRecord], equipment: Equipment, snapshot: Snapshot
) -> Iterator[Target]:
    found = {
        entity.entity_id: entity
        for entity in entities
        if entity.domain == "binary_sensor" and entity.device_class in _DETECTS[emergency]
    }
    for entity in found.values():
        members = entity.attributes.get("entity_id") or entity.attributes.get("group_entities")
        # A group would only repeat its members' alarm.
        if isinstance(members, list | tuple) and found.keys() >= set(members):
            continue
        words = _words(entity, equipment)
        wet = emergency is Emergency.LEAK and _WET_BY_DESIGN.match(words) and not _LEAK.match(words)
        gone = entity.attributes.get("restored") and not is_late(entity.entity_id, snapshot)
        yield Target(
            entity_id=entity.entity_id,
            name=entity.name,
            role=Role.DETECT,
            ticked=not wet,
            skipped=Message("playbook_skipped_absent") if gone else None,
        )


def is_late(entity_id: str, snapshot: Snapshot) -> bool:
    """Tell whether an entity is only waiting for its integration, and so is not gone."""
    entity = snapshot[ENTITIES].get(entity_id)
    if entity is None or entity.disabled:
        return False
    entry = snapshot[INTEGRATIONS].get(entity.entry_id or "")
    return entry is not None and not entry.disabled and entry.state != "loaded"


def _cold_rooms(entities: Sequence[EntityRecord], equipment: Equipment) -> Iterator[Target]:
    """Yield each thermostat that measures its room, else the thermometers in its area."""
    taken = set()
    for thermostat in (
        e for e in entities if e.domain == "climate" and _heats_a_room(e, equipment)
    ):
        # An unavailable thermostat shows no attributes, and is taken to measure.
        reading = thermostat.attributes.get("current_temperature")
        measures = reading is not None or thermostat.state == "unavailable"
        nearby = [
            e
            for e in entities
            if e.domain == "sensor"
            and e.area_id
            and e.area_id == thermostat.area_id
            and kind_of(e, equipment) is Kind.ROOM_AIR
        ]
        for entity in [thermostat] if measures else nearby:
            if entity.entity_id not in taken:
                taken.add(entity.entity_id)
                yield Target(
                    entity_id=entity.entity_id,
                    name=entity.name,
                    role=Role.DETECT,
                    thermostat=thermostat.entity_id,
                )


def _heats_a_room(thermostat: EntityRecord, equipment: Equipment) -> bool:
    modes = thermostat.attributes.get("hvac_modes") or ("heat",)
    heats = any(mode in modes for mode in ("heat", "heat_cool", "auto"))
    return heats and not _NOT_A_ROOM.match(_words(thermostat, equipment))


def _device(
    house: House, entity: EntityRecord, emergency: Emergency, equipment: Equipment
) -> Target | None:
    # Members are named one by one, so that each can be protected or unticked.
    if entity.category or _is_group(entity):
        return None
    if (duty := _duty(entity, emergency, equipment)) is None:
        return None
    role, action = duty
    return Target(
        entity_id=entity.entity_id,
        name=entity.name,
        role=role,
        action=action,
        ticked=role is not Role.STOPCOCKS,
        skipped=_obstacle(house, entity, action),
    )


def _duty(
    entity: EntityRecord, emergency: Emergency, equipment: Equipment
) -> tuple[Role, str] | None:
    match emergency, entity.domain:
        case Emergency.SMOKE, "light":
            return Role.LIGHTS, "light.turn_on"
        case Emergency.SMOKE, "climate":
            return Role.CLIMATE, "climate.set_hvac_mode"
        case Emergency.SMOKE, "fan":
            return Role.FANS, "fan.turn_off"
        case Emergency.SMOKE, "cover" if entity.device_class in SHADES or not entity.device_class:
            return Role.BLINDS, "cover.open_cover"
        case Emergency.LEAK, "valve" if entity.device_class == "water":
            return Role.VALVES, "valve.close_valve"
        case Emergency.LEAK, "water_heater":
            by_mode = not _supports(entity, "water_heater.turn_off")
            return Role.HEATERS, f"water_heater.{'set_operation_mode' if by_mode else 'turn_off'}"
        case Emergency.LEAK, "switch":
            words = _words(entity, equipment)
            if _STOPCOCK.match(words) and not _PUMP.match(words):
                return Role.STOPCOCKS, "switch.turn_off"
    return None


def _supports(entity: EntityRecord, action: str) -> bool:
    attributes = entity.attributes
    if action == "climate.set_hvac_mode":
        return "off" in (attributes.get("hvac_modes") or ("off",))
    if action == "water_heater.set_operation_mode":
        return "off" in (attributes.get("operation_list") or ())
    features = attributes.get("supported_features")
    return features is None or action not in _FEATURES or bool(features & _FEATURES[action])


def _obstacle(house: House, entity: EntityRecord, action: str) -> Message | None:
    reach = house.reach.get(entity.entity_id, Reach())
    if any(matches(name, house.protected) for name in (entity.entity_id, *reach.others)):
        return Message("playbook_skipped_protected")
    if reach.unknown or any(_is_off_limits(house, name) for name in reach.others):
        return Message("playbook_skipped_reach")
    if entity.domain == "cover" and not entity.device_class:
        return Message("playbook_skipped_classless")
    if entity.attributes.get("restored"):
        return Message("playbook_skipped_absent")
    return None if _supports(entity, action) else Message("playbook_skipped_unsupported")


def _is_off_limits(house: House, entity_id: str) -> bool:
    """Tell whether no playbook may reach an entity, whatever the options protect."""
    record = house.snapshot[ENTITIES].get(entity_id)
    device_class = record.device_class if record else None
    match domain_of(entity_id):
        case "cover":
            return device_class not in SHADES
        case "valve":
            return device_class != "water"
        case domain:
            return domain in ("lock", "alarm_control_panel")
