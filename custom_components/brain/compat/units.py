"""The unit of a thermostat's rows that were recorded before Core began to write it in them."""
# ruff: noqa: SLF001

from typing import Any, Final

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import condition, trigger

# Core shows these in the house's unit. 2026.10 assumes so, and 2026.12 reads an attribute.
_IN_THE_HOUSE_UNIT: Final = frozenset({"climate", "water_heater"})


def lend_unit[T](part: T, hass: HomeAssistant) -> T:
    """Have a trigger or condition of the replay's own take such a row as in the house's unit."""
    bases = (
        trigger.EntityNumericalStateTriggerWithUnitBase,
        condition.EntityNumericalConditionWithUnitBase,
    )
    if not isinstance(part, bases):
        return part
    core: Any = part
    recorded = core._get_entity_unit

    def unit(state: State) -> str | None:
        found: str | None = recorded(state)
        if found is None and state.domain in _IN_THE_HOUSE_UNIT:
            return hass.config.units.temperature_unit
        return found

    core._get_entity_unit = unit
    return part
