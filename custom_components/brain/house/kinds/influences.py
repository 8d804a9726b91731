"""What moves a sensor's reading when nothing is wrong: the sun, the seasons or a shower."""

from typing import Final

from ..equipment import Equipment
from ..inventory import EntityRecord
from .clues import clues, device_words, entity_words

_DRIVEN: Final = clues(
    "solar pv photovolt* inverter production export grid wind forecast* battery batt blood vpd"
)
_SEASONAL: Final = clues(
    "garage shed cellar basement crawl* porch conservatory sunroom barn unheated keller kelder "
    "schuur soil ground pool pond heating heater heat_pump heatpump radiator hvac aircon ac "
    "air_condition* flow return"
)
_STEAMY: Final = clues("bath* shower* ensuite en_suite bad badezimmer badkamer dusche douche bain")


def is_driven(entity: EntityRecord, equipment: Equipment) -> bool:
    """Tell whether a sensor follows the sun, a market or a charge, and nothing in the house."""
    return _DRIVEN.match(_words(entity, equipment))


def is_seasonal(entity: EntityRecord, equipment: Equipment) -> bool:
    """Tell whether a sensor's names or area say that it follows the seasons."""
    return _SEASONAL.match(_words(entity, equipment))


def is_steamy(entity: EntityRecord, equipment: Equipment) -> bool:
    """Tell whether a sensor's names or area put it near a shower."""
    return _STEAMY.match(_words(entity, equipment))


def _words(entity: EntityRecord, equipment: Equipment) -> str:
    area = (entity.area_id or "").replace("_", " ")
    return f"{entity_words(entity)} {device_words(equipment.device_of(entity))} {area}"
