"""What the recorder does not keep, brAIn does not keep."""

import json
from unittest.mock import patch

from homeassistant.components.recorder import get_instance
from homeassistant.helpers.recorder import DATA_INSTANCE
import pytest

from custom_components.brain.const import DAY, HOUR
from custom_components.brain.history import presses

LAMP, PRIVATE = "light.lamp", "light.private"
BATTERY = {"device_class": "battery", "unit_of_measurement": "%"}
WARMTH = {"device_class": "temperature", "unit_of_measurement": "°C", "state_class": "measurement"}


async def count(house):
    return (await house.ws("diagnostics"))["ledger"]["presses"]


def exclude_private(house):
    get_instance(house.hass).entity_filter = lambda name: "private" not in name


@pytest.mark.parametrize("recorder_config", [{"exclude": {"entities": [PRIVATE]}}])
async def test_an_excluded_lamp_and_its_user_are_not_kept(house):
    lamp = await house.device(PRIVATE)
    await house.add_brain(checks_interval_hours=0)
    await house.keep_habit(lamp, days=range(3))
    assert await count(house) == 0
    await house.stop_brain()
    text = house.stored("ledger").read_text()
    assert PRIVATE not in text
    assert house.owner.id not in text


async def test_what_was_kept_is_erased_and_not_read_again(house):
    private, lamp = await house.device(PRIVATE), await house.device(LAMP)
    await house.add_brain(checks_interval_hours=0)
    await house.keep_habit(private, days=range(3))
    lamp.report(True)
    await house.stop_brain()
    assert house.owner.id in house.stored("ledger").read_text()
    await house.keep_habit(private, days=[3])
    exclude_private(house)
    await house.start_brain()
    text = house.stored("ledger").read_text()
    assert (PRIVATE in text, house.owner.id in text, LAMP in text) == (False, False, True)


async def test_nothing_is_kept_while_the_recorder_is_paused(house):
    lamp = await house.device(LAMP)
    await house.add_brain(checks_interval_hours=0)
    await house.keep_habit(lamp, days=[0])
    house.go(1, "00:00")
    await house.recorded()
    await house.call("recorder.disable")
    await house.keep_habit(lamp, days=[1, 2])
    assert "recorder is paused" in " ".join((await house.ws("diagnostics"))["problems"])
    house.go(3, "00:00")
    await house.recorded()
    await house.call("recorder.enable")
    await house.keep_habit(lamp, days=[3])
    await house.restart_brain()
    ledger = (await house.ws("diagnostics"))["ledger"]
    assert (ledger["presses"], round(ledger["days_seen"])) == (2, 2)


async def test_without_a_recorder_nothing_is_added_and_nothing_is_lost(house):
    lamp = await house.device(LAMP)
    await house.keep_habit(lamp, days=[0])
    await house.add_brain(checks_interval_hours=0)
    with patch.dict(house.hass.data):
        del house.hass.data[DATA_INSTANCE]
        await house.keep_habit(lamp, days=[1, 2])
        await house.service("run_checks")
        assert await count(house) == 1


async def test_the_measures_forget_an_excluded_sensor(house):
    for day in range(4):
        house.go(day, "12:00")
        house.hass.states.async_set("sensor.private_battery", str(90 - day), BATTERY)
        house.hass.states.async_set("sensor.private_warmth", "21.37", WARMTH)
    await house.add_brain(checks_interval_hours=0)

    def holding():
        measures = json.loads(house.stored("measures").read_text())["data"]
        return {name for name, value in measures.items() if "private" in str(value)}

    assert len(holding()) >= 3
    exclude_private(house)
    house.wait(DAY)
    await house.run_checks()
    # These name it, as a battery that works and as a room's thermometer, with none of its readings.
    assert holding() == {"once_charged", "thermal"}
    assert "21.37" not in house.stored("measures").read_text()


async def test_a_large_ledger_is_written_less_often(house):
    lamp = await house.device(LAMP)
    await house.add_brain(checks_interval_hours=0)
    for turn in range(40):
        house.wait(60)
        lamp.report(turn % 2 == 0)
    await house.restart_brain()
    texts = {house.stored("ledger").read_text()}
    with patch.object(presses, "ROWS_SAVED_AN_HOUR", 10):
        for _ in range(8):
            house.wait(HOUR)
            await house.brain.presses.async_end_hour()
            texts.add(house.stored("ledger").read_text())
    assert len(texts) == 1 + 2
