"""The life of the house. Each story tells one day, and knows nothing of the others."""

from typing import Final

from ..life import Story
from . import background, climate, faults, habits, laundry, rules

STORIES: Final[tuple[Story, ...]] = (
    habits.hall_lamp,
    habits.bedtime,
    habits.blinds,
    habits.coffee,
    rules.porch,
    rules.landing,
    rules.dining_lights,
    rules.pond_pump,
    faults.shed_light,
    faults.door_battery,
    faults.bathroom_humidity,
    faults.motion_battery,
    faults.freezer,
    climate.garden,
    climate.rooms,
    laundry.washing,
    background.sun,
    background.kitchen_switch,
    background.front_door,
    background.garden_gate,
    background.random_presses,
    background.outage,
)
