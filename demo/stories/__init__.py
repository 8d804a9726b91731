"""The life of the house. Each story tells one day, and knows nothing of the others."""

from typing import Final

from ..life import DAYS, SENSOR_DAYS, Story
from . import background, climate, faults, habits, laundry, rules, study

DOINGS: Final[tuple[Story, ...]] = (
    habits.hall_lamp,
    habits.dusk,
    habits.cellar,
    habits.kitchen_switch,
    habits.phone_on_charge,
    habits.living_room_lamp,
    habits.blinds,
    habits.coffee,
    study.study,
    rules.porch,
    rules.landing,
    rules.dining_lights,
    rules.pond_pump,
    faults.shed_light,
    background.sun,
    background.front_door,
    background.garden_gate,
    background.random_presses,
    background.outage,
)
READINGS: Final[tuple[Story, ...]] = (
    faults.door_battery,
    faults.bathroom_humidity,
    faults.motion_battery,
    faults.freezer,
    climate.garden,
    climate.rooms,
    laundry.washing,
)
STORIES: Final = dict.fromkeys(DOINGS, DAYS) | dict.fromkeys(READINGS, SENSOR_DAYS)
