"""Finds the rooms and the outdoor reference among a house's entities, and reads them in °C."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Final, NamedTuple

from ...base.states import ABSENT, domain_of, number
from ...const import DAY
from ...house.equipment import Equipment
from ...house.inventory import ENTITIES, PLACES, EntityRecord
from ...house.kinds.air import room_air
from ...house.kinds.clues import clues, device_words, entity_words
from ...house.kinds.sensors import Kind, kind_of
from ...house.snapshot import Snapshot
from ...house.units import quantity_of, to_standard
from ..devices.implausible import LIMITS
from .section import Room, Survey

# No thermostat goes lower: such a figure was recorded under another unit system.
MIN_TARGET: Final = 4

_OUTDOORS: Final = clues("outdoor* outside exterior aussen* buiten* exterieur*")
_OPEN_AIR: Final = clues(
    "outdoor* outside garden yard backyard balcony patio terrace porch deck garten balkon tuin"
)
_INDOORS: Final = clues("indoor* inside innen* binnen* room")
_NOT_AIR: Final = clues(
    "soil ground floor_temp* probe aquarium terrarium vivarium pond wine cooler keg* ferment* "
    "pool spa hot_tub dhw hot_water water_heater vent intake inlet outlet extract forecast body"
)
_BATHROOM: Final = clues("*bath* shower* ensuite en_suite bad badezimmer badkamer dusche bain bano")
_GENERIC: Final = frozenset(
    {"temperature", "temp", "current", "local", "air", "sensor", "thermostat", "heating", "trv"}
)
_HEATS: Final = frozenset({"heat", "auto", "heat_cool"})


class Temperature(NamedTuple):
    """A state in °C. Only a thermostat has a target, and says with 1 or 0 whether it heats."""

    temperature: float | None = None
    target: float | None = None
    heating: float | None = None


def air(value: Any, unit: Any) -> float | None:
    """Return a temperature in °C, if it is one that air can have."""
    figure, limits = number(value), LIMITS[Kind.ROOM_AIR]
    if figure is None or quantity_of(str(unit)) != "temperature":
        return None
    celsius = to_standard(figure, unit)
    return celsius if celsius is not None and limits.low <= celsius <= limits.high else None


def reading_of(entity_id: str, state: str, attributes: Mapping[str, Any], unit: str) -> Temperature:
    """Read a sensor, a weather entity or a thermostat. `unit` is the house's."""
    domain, get = domain_of(entity_id), attributes.get
    if domain == "weather" and state != "unavailable":
        return Temperature(air(get("temperature"), get("temperature_unit", unit)))
    if state in ABSENT:
        return Temperature()
    if domain != "climate":
        return Temperature(air(state, get("unit_of_measurement")))
    target = air(get("temperature") or get("target_temp_low"), unit) if state in _HEATS else None
    if target is not None and target < MIN_TARGET:
        target = None
    action = get("hvac_action")
    heating = None if action is None else float(action in ("heating", "preheating"))
    return Temperature(air(get("current_temperature"), unit), target, heating)


def reading_now(snapshot: Snapshot, entity_id: str | None, unit: str) -> Temperature:
    """Read an entity as it is now."""
    entity = snapshot[ENTITIES].get(entity_id or "")
    if entity is None:
        return Temperature()
    return reading_of(entity.entity_id, entity.state or "", entity.attributes, unit)


def survey(snapshot: Snapshot, unit: str, chosen: str | None) -> Survey:
    """Return the rooms and the outdoor reference, which `chosen` overrules."""
    equipment, areas = Equipment(snapshot), snapshot[PLACES].areas
    outdoors: list[tuple[bool, int, bool, str]] = []
    places: dict[str, list[EntityRecord]] = {}
    for entity in equipment.entities:
        if entity.state is None or entity.entity_id == chosen or not _may_be_air(entity):
            continue
        area = areas.get(entity.area_id or "", "").casefold()
        if (rank := _outdoor_rank(entity, equipment, area)) is not None:
            no_stats = "state_class" not in entity.attributes
            outdoors.append((_is_gone(entity, snapshot.now), rank, no_stats, entity.entity_id))
        elif _is_room(entity, equipment, area):
            places.setdefault(entity.area_id or _place_of(entity, equipment), []).append(entity)
    rooms = []
    for place, members in places.items():
        members.sort(key=lambda e: (e.ignored, _is_gone(e, snapshot.now), _bias(e, equipment)))
        rooms.append(_room(members, areas.get(place), unit))
    outdoor = chosen or (min(outdoors)[-1] if outdoors else None)
    return Survey(rooms=tuple(rooms), outdoor=outdoor, unit=unit)


def _may_be_air(entity: EntityRecord) -> bool:
    return entity.domain in ("climate", "weather") or (
        entity.domain == "sensor" and quantity_of(entity.unit) == "temperature"
    )


def _is_gone(entity: EntityRecord, now: float) -> bool:
    return entity.state in ABSENT and now - (entity.last_changed or now) > DAY


def _outdoor_rank(entity: EntityRecord, equipment: Equipment, area: str) -> int | None:
    """Return how good a reference an entity is, the best being 0."""
    if entity.domain != "sensor":
        return 2 if entity.domain == "weather" else None
    words, kind = entity_words(entity), kind_of(entity, equipment)
    if _INDOORS.match(words) or _NOT_AIR.match(words):
        return None
    if kind is Kind.OUTDOOR_AIR and _OUTDOORS.match(words):
        return 0
    # A valve's "external" sensor is on the other side of the room.
    if kind is Kind.OUTDOOR_AIR and "external" not in words:
        return 1
    return 3 if kind in (Kind.ROOM_AIR, Kind.OUTDOOR_AIR) and _is_open_air(area) else None


def _is_open_air(area: str) -> bool:
    return _OPEN_AIR.match(area) and not _INDOORS.match(area)


def _is_room(entity: EntityRecord, equipment: Equipment, area: str) -> bool:
    words = f"{entity_words(entity)} {device_words(equipment.device_of(entity))}"
    if _NOT_AIR.match(words) or _is_open_air(area) or "entity_id" in entity.attributes:
        return False
    if not room_air(equipment.facts_of(entity)).is_sure:
        return False
    if entity.domain == "sensor":
        return kind_of(entity, equipment) is Kind.ROOM_AIR
    # A thermostat is often named after its radiator or its boiler.
    as_sensor = replace(entity, attributes={"unit_of_measurement": "°C"})
    return kind_of(as_sensor, equipment) in (Kind.ROOM_AIR, Kind.PLANT, Kind.FIGURE)


def _place_of(entity: EntityRecord, equipment: Equipment) -> str:
    """Return what a sensor and a thermostat without an area share if they are in one room."""
    if entity.device_id and any(e.domain == "climate" for e in equipment.siblings(entity)):
        return f"device {entity.device_id}"
    words = entity.entity_id.partition(".")[2].split("_")
    return "name " + " ".join(word for word in words if word not in _GENERIC)


def _bias(entity: EntityRecord, equipment: Equipment) -> tuple[bool, ...]:
    """Order a room's thermometers: one with statistics, away from the radiator, is best."""
    return (
        entity.domain == "climate",
        "state_class" not in entity.attributes,
        any(other.domain == "climate" for other in equipment.siblings(entity)),
        equipment.is_derived(entity),
    )


def _room(members: Sequence[EntityRecord], area: str | None, unit: str) -> Room:
    first = members[0]
    thermostats = [e for e in members if e.domain == "climate"]
    # Beside an air conditioner, it is the one that can only heat that does the heating.
    thermostats.sort(key=lambda e: "cool" in (e.attributes.get("hvac_modes") or ()))
    return Room(
        entity_id=first.entity_id,
        name=area or first.name,
        unit=first.unit or unit,
        thermostat=thermostats[0].entity_id if thermostats else None,
        is_bathroom=_BATHROOM.match(f"{entity_words(first)} {(area or '').casefold()}"),
    )
