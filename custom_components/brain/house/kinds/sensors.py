"""Tells what a sensor measures, by its class, unit, integration, device and names."""

from enum import StrEnum, auto
from functools import lru_cache
import re
from typing import Final

from ..equipment import Equipment
from ..inventory import EntityRecord
from ..units import quantity_of
from .clues import clues, device_words, entity_words
from .vehicles import VEHICLE_PLATFORMS, is_vehicle


class Kind(StrEnum):
    """What a sensor measures."""

    # A setpoint, a rating, a difference or the like, in the unit of a measurement.
    FIGURE = auto()
    # Also any temperature that nothing marks as something else.
    ROOM_AIR = auto()
    OUTDOOR_AIR = auto()
    # Dew point, wind chill and others that are worked out from the air's.
    APPARENT = auto()
    # Lofts, greenhouses and surfaces in the sun.
    SUNLIT = auto()
    COLD_STORE = auto()
    SAUNA = auto()
    ELECTRONICS = auto()
    # Boilers, heat pumps, pipes, ducts and household machines.
    PLANT = auto()
    PRINTER = auto()
    OVEN = auto()
    FIRE = auto()
    VEHICLE = auto()
    HUMIDITY = auto()
    AIR_PRESSURE = auto()
    TYRE_PRESSURE = auto()
    OTHER_PRESSURE = auto()
    # A battery that someone has to change, or take down to charge.
    BATTERY = auto()
    RECHARGED_BATTERY = auto()
    OTHER = auto()


_FIGURE: Final = clues(
    "setpoint set_point target desired *soll* limit threshold offset calibration delta difference "
    "differential deficit hysteresis rated rating nominal capacity tariff price count configured "
    "setting max maximum min minimum color colour degree_days trend tendency change"
)
VEHICLES: Final = clues(
    "car vehicle ev engine tyre* tire* tpms reifen* scooter bike ebike motorcycle tesla",
    " ".join(VEHICLE_PLATFORMS),
)
_OUTDOOR: Final = clues(
    "outdoor* outside exterior external garden balcony patio weather aussen* buiten* exterieur*",
    "accuweather aemet buienradar environment_canada met meteo_france metoffice nws "
    "openweathermap pirateweather smhi tomorrowio",
)
# The first match decides, so the kinds with the widest range come first.
_TEMPERATURES: Final = {
    Kind.FIRE: clues(
        "kiln furnace forge flue exhaust chimney stove fireplace firebox burner flame combustion "
        "pellet thermocouple *abgas* kamin* kachel* poele",
        "ecoforest intellifire palazzetti",
    ),
    Kind.VEHICLE: VEHICLES,
    Kind.OVEN: clues(
        "oven* *ofen* forno horno grill* bbq barbecue smoker hob cooktop range fryer airfryer "
        "cook* meat food roast sous_vide kettle coffee espresso brew* mug soldering meater traeger",
        "anova combustion fireboard ge_home home_connect iron_os lamarzocco meater "
        "miele togrill traeger whirlpool",
    ),
    Kind.PRINTER: clues(
        "printer nozzle hotend hot_end extruder heatbed bed_temp* chamber prusa* bambu* ender",
        "bambu_lab moonraker octoprint prusalink repetier",
    ),
    Kind.SAUNA: clues("*sauna* steam hammam banya bastu*", "huum saunum"),
    Kind.PLANT: clues(
        "boiler* *kessel* *ketel chaudiere caldaia caldera water* *wasser* dhw flow return supply "
        "*vorlauf* *rucklauf* *ruecklauf* aanvoer* retour* tank cylinder buffer *puffer* "
        "*speicher* collector *kollektor* solar heat_pump heatpump compressor condenser evaporator "
        "coil discharge suction refrigerant exchanger manifold pipe duct radiator heater "
        "immersion pool spa hot_tub dryer washer washing dishwasher motor pump oil coolant compost",
        "atag bsblan ebusd ems_esp incomfort luxtronik melcloud nibe_heatpump myuplink "
        "opentherm_gw stiebel_eltron vicare weheat wolflink",
    ),
    Kind.ELECTRONICS: clues(
        "cpu* gpu* soc core processor chip* mcu package board motherboard pch acpi* nvme ssd hdd "
        "disk drive nas server router system device_temp* internal heatsink inverter charger psu "
        "battery cell raspberry rpi",
        "apcupsd asuswrt enphase_envoy freebox fritz fronius glances goodwe hassio "
        "libre_hardware_monitor mikrotik mobile_app nut proxmoxve qnap sma solaredge "
        "synology_dsm system_bridge systemmonitor unifi",
    ),
    Kind.COLD_STORE: clues("freezer fridge refrigerator *gefrier* kuhlschrank vriezer congelateur"),
    Kind.APPARENT: clues(
        "dew* frost_point taupunkt feels apparent chill windchill heat_index humidex wet_bulb "
        "realfeel sky"
    ),
    Kind.SUNLIT: clues("attic loft roof greenhouse dachboden zolder surface panel"),
}
_BAROMETER: Final = clues("baro* atmospher* sea_level luftdruck luchtdruk weather")
_BAROMETER_UNITS: Final = frozenset({"hPa", "mbar", "inHg", "mmHg"})
_PRESSED: Final = clues(
    "blood systolic diastolic filter fan static gas vacuum vapor vapour vpd cpap mask well soil"
)
_RECHARGED: Final = clues(
    "*phone* ipad tablet pixel galaxy watch laptop macbook kindle earbuds airpods toothbrush "
    "vacuum roomba roborock robot mower automower ups powerwall inverter solar "
    "state_of_charge soc home_battery house_battery power_station",
    "apcupsd ecoflow_cloud ecovacs enphase_envoy fronius fully_kiosk goodwe growatt_server "
    "huawei_solar husqvarna_automower icloud life360 mobile_app nut oralb owntracks powerwall "
    "roborock roomba sma solaredge solax sonos system_bridge systemmonitor victron_ble",
)
_RECHARGED_DOMAINS: Final = frozenset({"vacuum", "lawn_mower", "media_player"})
_RECHARGED_CLASSES: Final = frozenset({"battery_charging", "energy_storage"})
# Words for a machine or a figure, where they only name a room or the sensor itself.
_ROOM_NAMES: Final = re.compile(
    r"\b(?:(?:server|pool|boiler|pump|washing) room|(?:master|guest) bed|water leak)\b"
)
_WATCHER_BATTERY: Final = re.compile(
    r"\b(?:door|window|motion|contact|leak|smoke)(?: sensor| detector)? battery\b"
)


def kind_of(entity: EntityRecord, equipment: Equipment) -> Kind:
    """Return what a sensor measures."""
    own = entity_words(entity)
    words = f"{own} {device_words(equipment.device_of(entity))}"
    if entity.device_class == "battery":
        return _battery(entity, words, equipment)
    if _FIGURE.match(own) or entity.device_class == "temperature_delta":
        return Kind.FIGURE
    if entity.device_class == "humidity":
        return Kind.HUMIDITY
    quantity = quantity_of(str(entity.unit))
    if quantity == "pressure":
        return _pressure(entity, words, equipment)
    # Without a class, kelvin is as likely to be the colour of a light.
    if quantity == "temperature" and (entity.device_class or entity.unit != "K"):
        return _temperature(entity, words, equipment)
    return Kind.OTHER


def close_kind_of(entity: EntityRecord, equipment: Equipment) -> Kind:
    """Return what a sensor measures, reading its names as phrases: a server room is no server."""
    kind = kind_of(entity, equipment)
    if kind in (Kind.PLANT, Kind.ELECTRONICS, Kind.PRINTER):
        words = f"{entity_words(entity)} {device_words(equipment.device_of(entity))}"
        plain = _temperature(entity, _ROOM_NAMES.sub("", words), equipment)
        return plain if plain is Kind.ROOM_AIR else kind
    if kind is Kind.RECHARGED_BATTERY and _WATCHER_BATTERY.search(entity_words(entity)):
        return _battery(entity, "", equipment)
    if kind is Kind.BATTERY and not entity.device_id:
        owner = entity.entity_id.partition(".")[2].partition("_battery")[0]
        robots = (f"vacuum.{owner}", f"lawn_mower.{owner}")
        if any(other.entity_id in robots for other in equipment.entities):
            return Kind.RECHARGED_BATTERY
    return kind


def kind_as_thermometer(entity: EntityRecord, equipment: Equipment) -> Kind:
    """Return what a thermometer with an entity's names, device and place would measure."""
    own = entity_words(entity)
    if _FIGURE.match(own):
        return Kind.FIGURE
    return _temperature(entity, f"{own} {device_words(equipment.device_of(entity))}", equipment)


# Each pass asks this of every sensor, several times, and names seldom change.
@lru_cache(maxsize=4096)
def _named_temperature(words: str, platform: str | None) -> Kind | None:
    named = (kind for kind, signs in _TEMPERATURES.items() if signs.match(words, platform))
    return next(named, None)


def _temperature(entity: EntityRecord, words: str, equipment: Equipment) -> Kind:
    platform = equipment.platform_of(entity)
    if kind := _named_temperature(words, platform):
        return kind
    if is_vehicle(equipment.facts_of(entity)):
        return Kind.VEHICLE
    if _TEMPERATURES[Kind.SAUNA].match(entity.area_id or ""):
        return Kind.SAUNA
    if entity.category == "diagnostic":
        return Kind.ELECTRONICS
    if any(other.domain == "water_heater" for other in equipment.siblings(entity)):
        return Kind.PLANT
    return Kind.OUTDOOR_AIR if _OUTDOOR.match(words, platform) else Kind.ROOM_AIR


def _pressure(entity: EntityRecord, words: str, equipment: Equipment) -> Kind:
    platform = equipment.platform_of(entity)
    if entity.device_class == "atmospheric_pressure":
        return Kind.AIR_PRESSURE
    if VEHICLES.match(words, platform):
        return Kind.TYRE_PRESSURE
    machines = (_PRESSED, _TEMPERATURES[Kind.PLANT], _TEMPERATURES[Kind.OVEN])
    if any(signs.match(words, platform) for signs in machines):
        return Kind.OTHER_PRESSURE
    # A house in US units shows a room sensor's hectopascals as psi.
    in_a_room = entity.unit == "psi" and any(
        other.device_class == "humidity" for other in equipment.siblings(entity)
    )
    is_air = in_a_room or entity.unit in _BAROMETER_UNITS or _BAROMETER.match(words)
    return Kind.AIR_PRESSURE if is_air else Kind.OTHER_PRESSURE


def _battery(entity: EntityRecord, words: str, equipment: Equipment) -> Kind:
    platform = equipment.platform_of(entity)
    # A lock or a blind that can be charged still waits for someone to do it.
    if any(other.domain in ("lock", "cover") for other in equipment.siblings(entity)):
        return Kind.RECHARGED_BATTERY if _is_vehicle(entity, equipment) else Kind.BATTERY
    recharged = (
        _RECHARGED.match(words, platform)
        or VEHICLES.match(words, platform)
        or any(
            other.domain in _RECHARGED_DOMAINS or str(other.device_class) in _RECHARGED_CLASSES
            for other in equipment.siblings(entity)
        )
    )
    return Kind.RECHARGED_BATTERY if recharged else Kind.BATTERY


def _is_vehicle(entity: EntityRecord, equipment: Equipment) -> bool:
    return equipment.platform_of(entity) in VEHICLES.platforms or any(
        other.domain == "device_tracker" for other in equipment.siblings(entity)
    )
