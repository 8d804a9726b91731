"""What is left open at bedtime, on a real recorder."""

from unittest.mock import patch

from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.tasks import PurgeTask
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed
from sqlalchemy.exc import OperationalError

from custom_components.brain.checks.bedtime.left_open import CHECK
from custom_components.brain.checks.check import Status
from custom_components.brain.compat import tables
from custom_components.brain.history import timelines
from tests.support.checks import hits_of, result_of
from tests.support.registries import Integration

DOOR = {"device_class": "door"}


def put(house, state, *names):
    for name in names:
        house.hass.states.async_set(f"binary_sensor.{name}", state, DOOR)


async def rows_at(house, day, clock):
    """Let the timers fire up to a time, and return the check's rows."""
    await house.settle()
    house.go(day, clock)
    async_fire_time_changed(house.hass)
    await house.settle()
    rows = (await house.service("list_findings"))["findings"]
    return [row for row in rows if row["check"] == CHECK.id]


async def test_only_ways_in_that_are_seldom_open_are_found(house):
    doors = ("back", "at_floor", "over_floor", "aired", "fridge_door", "oven", "car_door", "closet")
    states, car = house.hass.states, Integration(house.hass, "tessie")
    put(house, "off", *doors)
    put(house, "unavailable", "unseen")
    states.async_set("lock.front", "locked")
    states.async_set("lock.plug_child_lock", "locked")
    states.async_set("cover.car_garage", "closed", {"device_class": "garage"})
    states.async_set("cover.blind", "closed", {"device_class": "blind"})
    car.entity("lock.blue", "locked")
    bridge = Integration(house.hass, "mqtt")
    bridge.entity("lock.red", "locked", bridge.device("Red", manufacturer="Volvo"))
    for day in range(5):
        house.go(day, "23:00")
        put(house, "on", "at_floor", "over_floor", "aired")
        for name, seconds in (("at_floor", 180), ("over_floor", 200), ("aired", 7200)):
            house.go(day, "23:00", seconds)
            put(house, "off", name)
    house.go(5, "15:00")
    put(house, "on", *doors, "unseen", "new")
    for name in ("lock.front", "lock.plug_child_lock", "lock.blue", "lock.red"):
        states.async_set(name, "unlocked")
    for name in ("cover.car_garage", "cover.blind"):
        states.async_set(name, "open", states.get(name).attributes)
    assert await hits_of(house, CHECK) == []
    house.go(5, "23:55")
    hits = {hit.name: hit for hit in await hits_of(house, CHECK)}
    assert set(hits) == {"back", "at floor", "front", "car garage"}
    assert max(share for _, share in hits["at floor"].chart.lines[0].points) == 5


async def test_it_runs_at_the_measured_bedtime_and_clears(house):
    lamp = await house.device("light.bedside")
    put(house, "off", "back", "shed")
    await house.keep_habit(lamp, days=range(14), clock="22:00")
    house.go(14, "21:00")
    put(house, "on", "back", "shed")
    await house.add_brain()
    assert await rows_at(house, 14, "21:50") == []
    (row,) = await rows_at(house, 14, "22:05")
    assert row["subjects"] == ["binary_sensor.back", "binary_sensor.shed"]
    assert "back" not in row["title"]
    assert "back, shed" in row["detail"]
    put(house, "off", "shed")
    (alone,) = await rows_at(house, 14, "22:10")
    assert (alone["id"], alone["title"]) == (row["id"], row["title"])
    assert alone["detail"].startswith("back is open")
    put(house, "unavailable", "back")
    assert len(await rows_at(house, 14, "22:20")) == 1
    put(house, "on", "back")
    assert len(await rows_at(house, 15, "05:00")) == 1
    assert await rows_at(house, 15, "06:01") == []


async def test_it_outlasts_a_purge_and_lets_people_come_and_go_at_night(house):
    put(house, "off", "back")
    house.go(1, "23:00")
    assert (await result_of(house, CHECK)).status is Status.SKIPPED
    house.go(5, "12:00")
    assert await hits_of(house, CHECK) == []
    get_instance(house.hass).queue_task(PurgeTask(dt_util.utcnow(), False, False))
    await house.restart_brain()
    put(house, "on", "back")
    assert await rows_at(house, 5, "22:59") == []
    assert len(await rows_at(house, 5, "23:00")) == 1
    put(house, "off", "back")
    assert await rows_at(house, 5, "23:05") == []
    for clock, seconds, count in (("02:00", 30, 0), ("03:00", 600, 1), ("05:00", 600, 0)):
        house.go(6, clock)
        put(house, "on", "back")
        house.wait(seconds)
        assert len(await hits_of(house, CHECK)) == count
        put(house, "off", "back")


@pytest.mark.parametrize(("days", "status"), [(1, Status.SKIPPED), (5, Status.RAN)])
async def test_what_is_learned_already_will_do_while_the_recorder_fails(house, days, status):
    put(house, "off", "back")
    house.go(days, "12:00")
    await result_of(house, CHECK)
    put(house, "on", "back")
    house.go(days + 1, "23:30")
    failure = OperationalError("select", {}, OSError("disk I/O error"))
    with patch.object(tables, "timeline_rows", side_effect=failure):
        result = await result_of(house, CHECK)
    assert (result.status, len(result.hits)) == (status, status is Status.RAN)
    assert result.reason is None or result.reason.key == "recorder_failed"


async def test_a_door_with_too_much_history_is_one_with_none(house):
    put(house, "off", "back")
    house.go(5, "23:30")
    with patch.object(timelines, "MAX_MEGABYTES", 0):
        assert (await result_of(house, CHECK)).reason.key == "bedtime_closures_collecting"
