"""Whether a thermostat, a thermometer or a fan has to do with the air of a room."""

import re
from typing import Final

from .facts import NO, YES, Facts, Verdict, any_of, doubt, words
from .vehicles import is_vehicle

# Rooms that are named after what is in them or beside them.
_ROOMS: Final = re.compile(r"\b\w+ (?:room|house|hall|bath(?:room)?)\b|\bcar (?:port|garage)\b")
_IN_A_CAR: Final = any_of(
    "car vehicle cabin_heater cabin_overheat dog_mode precondition* "
    "standheizung tesla(?!.+(?:thermostat|trv|smart|valve))"
)
_COLD_STORES: Final = any_of(
    "fridge* freezer* refrigerator* wine_cabinet wine_cooler kegerator cool_box *kuhlschrank "
    "*kuehlschrank gefrier* koelkast vriezer frigo* congelateur"
)
_COLD_STORE_PLATFORMS: Final = frozenset({"liebherr", "miele"})
_OTHER_THINGS: Final = any_of(
    "pool spa hot_tub hottub jacuzzi whirlpool_bath zwembad piscin* *sauna* steam_bath "
    "aquarium fish_tank terrarium vivarium reptile incubator pond ferment* brew* "
    "oven grill bbq smoker sous_vide kettle espresso printer hotend nozzle mattress "
    "water_heater hot_water dhw warmwasser* patio_heater terrace_heater outdoor_heater gutter "
    "driveway snow_melt cpu gpu rack"
)
_OTHER_PLACES: Final = frozenset({"hot tub", "pool", "sauna", "spa"})
_OTHER_PLATFORMS: Final = frozenset(
    """
    anova anova_oven bambu_lab balboa bestway eheimdigital eight_sleep gecko huum iaqualink
    intellicenter moonraker omnilogic saunum screenlogic sleepiq smarttub snooz tolo traeger
    """.split()  # noqa: SIM905
)


def room_air(facts: Facts) -> Verdict:
    """Say no for a car's or a fridge's, and doubt one for a pool, a sauna, a tank or a machine."""
    named = _ROOMS.sub("", facts.all_words)
    is_fan = facts.domain == "fan"
    if is_vehicle(facts) or _IN_A_CAR.search(named) or _COLD_STORES.search(named):
        return NO
    # Miele's fans are cooker hoods.
    if facts.platform in _COLD_STORE_PLATFORMS and not is_fan:
        return NO
    if (
        facts.platform in _OTHER_PLATFORMS
        or _OTHER_THINGS.search(named)
        or words(facts.area_name) in _OTHER_PLACES
    ):
        return doubt("kind_not_a_room")
    return YES
