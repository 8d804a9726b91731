"""A replay over a thermostat's rows from before Core wrote their unit in them."""

import pytest

from custom_components.brain.replay.workflow import Replays
from tests.support.living import Life

WARM = {"type": "above", "value": {"number": 68, "unit_of_measurement": "°F"}}


@pytest.mark.parametrize("entity_id", ["climate.lounge", "water_heater.tank"])
async def test_they_are_in_the_unit_of_the_house(house, freezer, entity_id):
    life, crossings = Life(house.hass, freezer), []
    for degrees in (18, 21, 19, 22):
        house.wait(600)
        await life.set(entity_id, "off", {"current_temperature": degrees})
        crossings += [life.now] if degrees > 20 else []
    house.wait(600)
    aim = {"target": {"entity_id": entity_id}, "options": {"threshold": WARM}}
    config = {
        "triggers": {"trigger": "temperature.crossed_threshold", **aim},
        "conditions": {"condition": "temperature.is_value", **aim},
    }
    replay = await Replays(house.hass).async_replay_window(config, crossings[0] - 60, life.now)
    assert (replay.reason, list(replay.firings)) == (None, crossings)
