"""Which doors, windows and locks lead into the house."""

from typing import Final

from ..equipment import Equipment
from ..inventory import EntityRecord
from .clues import clues, device_words, entity_words
from .sensors import VEHICLES
from .vehicles import is_vehicle

_CLASSES: Final = {
    "binary_sensor": ("door", "garage_door", "lock", "opening", "window"),
    "cover": ("door", "garage", "gate", "window"),
}
_NOT_A_WAY_IN: Final = clues(
    "fridge freezer refrigerator cooler oven microwave dishwasher washer washing_machine dryer "
    "printer cupboard cabinet closet wardrobe drawer pantry safe mailbox letterbox postbox bin "
    "child childlock keypad_lock trunk frunk tailgate bonnet sunroof charge_port charger wallbox "
    "*schrank* *ofen* *maschine trockner briefkasten schublade kindersicherung koelkast vriezer "
    "frigo congelateur placard",
    "bambu_lab easee electrolux ge_home home_connect lg_thinq miele smartthinq_sensors wallbox "
    "whirlpool zaptec",
)
_FOR_A_CAR: Final = clues("garage* gate car_port")


def is_way_in(entity: EntityRecord, equipment: Equipment) -> bool:
    """Tell whether an entity is a door, a window, a lock or a garage of the house."""
    if entity.domain != "lock" and entity.device_class not in _CLASSES.get(entity.domain, ()):
        return False
    platform = equipment.platform_of(entity)
    words = f"{entity_words(entity)} {device_words(equipment.device_of(entity))}"
    # A template is often all that a garage door has, while a group repeats its members.
    repeats = equipment.is_derived(entity) and platform != "template"
    on_a_car = VEHICLES.match(words, platform) or is_vehicle(equipment.facts_of(entity))
    is_car = on_a_car and not _FOR_A_CAR.match(words)
    # A radiator valve's window is a guess from the temperature, and what has a position travels.
    is_part = any(
        other.domain == "climate" or other.attributes.get("source_type") == "gps"
        for other in equipment.siblings(entity)
    )
    return not (repeats or is_car or is_part or _NOT_A_WAY_IN.match(words, platform))
