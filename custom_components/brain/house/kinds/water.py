"""Which valves and switches shut off the water supply."""

import re
from typing import Final

from .facts import NO, YES, Facts, Verdict, any_of, doubt, words

_ROOMS: Final = re.compile(r"\b\w+ (?:room|cupboard|closet)\b|\bheiz\w*(?:raum|keller)\b")
_HEATING: Final = any_of(
    "heating radiator* underfloor floor_heat* ufh hydronic mixing mixer manifold thermostat* trv "
    "heat_pump heatpump hvac fan_coil cooling valve_position *heiz* mischer* vorlauf* "
    "*verwarming* cv chauffage calefaccion riscaldamento"
)
_HEATING_PLATFORMS: Final = frozenset({"bosch_shc", "ouman_eh_800"})
_BOILER: Final = any_of("boiler zone_valve")
_IRRIGATION: Final = any_of(
    "irrigat* sprinkler* watering water_timer hose_timer drip dripper lawn* *bewasser* "
    "*bewaesser* rasen* *sproei* beregen* arrosage riego irrigazione"
)
_IRRIGATION_PLATFORMS: Final = frozenset(
    """
    bhyve gardena_bluetooth gardena_smart_system homematicip_cloud hydrawise irrigation_unlimited
    linktap melnor netro_watering opensprinkler rachio rainbird rainmachine
    """.split()  # noqa: SIM905
)
_OUTDOORS: Final = any_of(
    "garden* *yard patio terrace balcony outdoor* outside greenhouse orchard vegetable* flower* "
    "hose spigot pool spa hot_tub pond fountain *garten* aussen* *tuin* buiten* zwembad jardin* "
    "giardino piscin*"
)
_MAINS: Final = any_of("main mains stopcock stop_cock stop_tap hoofdkraan haupt*")
_STOPCOCK: Final = any_of(
    "stopcock stop_cock stop_tap shutoff shut_off water_main water_mains main_water mains_water "
    "water_valve water_supply hoofdkraan hauptwasser* absperr*"
)
_PUMP: Final = any_of("*pump* *pomp* sump")


def supply_valve(facts: Facts) -> Verdict:
    """Say whether closing a valve stops a leak. Closing a heating circuit may freeze the house."""
    if facts.domain != "valve" or facts.device_class != "water":
        return NO
    named = _ROOMS.sub("", facts.all_words)
    if (
        facts.platform in _HEATING_PLATFORMS
        or facts.has_sibling("climate")
        or _HEATING.search(named)
        or (_BOILER.search(named) and not _STOPCOCK.search(named))
    ):
        return doubt("kind_heating_valve")
    # Many a house has its main in the yard.
    if not _MAINS.search(named):
        named += f" | {_ROOMS.sub('', words(facts.area_name))}"
    if facts.platform in _IRRIGATION_PLATFORMS or _IRRIGATION.search(named):
        return doubt("kind_irrigation_valve")
    return doubt("kind_outdoor_valve") if _OUTDOORS.search(named) else YES


def stopcock(facts: Facts) -> Verdict:
    """Say whether a switch shuts the water. It is never sure, since off may as well be open."""
    named = facts.all_words
    return doubt("kind_stopcock") if _STOPCOCK.search(named) and not _PUMP.search(named) else NO
