"""Which valves and switches shut off the water supply."""

import re
from typing import Final

from .facts import NO, YES, Facts, Verdict, doubt
from .signs import all_words, any_of

_ROOMS: Final = re.compile(r"\b\w+ (?:room|cupboard|closet)\b|\bheiz\w*(?:raum|keller)\b")
_HEATING: Final = any_of(
    "heating radiator* underfloor floor_heat* ufh hydronic mixing mixer manifold thermostat* trv "
    "heat_pump heatpump hvac fan_coil cooling valve_position *heiz* mischer* vorlauf* "
    "*verwarming* cv chauffage calefaccion riscaldamento"
)
_HEATING_PLATFORMS: Final = frozenset({"bosch_shc", "ouman_eh_800"})
_BOILER: Final = any_of("boiler zone_valve")
_IRRIGATION: Final = any_of(
    "irrigat* sprinkler* watering water_timer hose_timer drip_line dripper lawn *bewasser* "
    "*bewaesser* rasen* *sproei* beregen* arrosage riego irrigazione"
)
_IRRIGATION_PLATFORMS: Final = frozenset(
    """
    bhyve gardena_bluetooth gardena_smart_system homematicip_cloud hydrawise irrigation_unlimited
    linktap melnor netro_watering opensprinkler rachio rainbird rainmachine
    """.split()  # noqa: SIM905
)
_STOPCOCK: Final = any_of(
    "stopcock stop_cock stop_tap shutoff shut_off water_main water_mains main_water mains_water "
    "water_valve water_supply hoofdkraan hauptwasser* absperr*"
)
_PUMP: Final = any_of("*pump* *pomp* sump")


def supply_valve(facts: Facts) -> Verdict:
    """Say whether closing a valve stops a leak. Closing a heating circuit may freeze the house."""
    if facts.domain != "valve" or facts.device_class != "water":
        return NO
    named = _ROOMS.sub("", all_words(facts))
    if (
        facts.platform in _HEATING_PLATFORMS
        or facts.has_sibling("climate")
        or _HEATING.search(named)
        or (_BOILER.search(named) and not _STOPCOCK.search(named))
    ):
        return doubt("kind_heating_valve")
    if facts.platform in _IRRIGATION_PLATFORMS or _IRRIGATION.search(named):
        return doubt("kind_irrigation_valve")
    return YES


def stopcock(facts: Facts) -> Verdict:
    """Say whether a switch shuts the water. It is never sure, since off may as well be open."""
    named = all_words(facts)
    return doubt("kind_stopcock") if _STOPCOCK.search(named) and not _PUMP.search(named) else NO
