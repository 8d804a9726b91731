"""A check between passes, when Core stops."""

import asyncio

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
import pytest

from custom_components.brain.checks.snapshots import Snapshots
from tests.support.checks import catalogue_of, leak_check


async def test_one_under_way_is_cancelled_before_the_recorder_closes(house, monkeypatch):
    hass, under_way = house.hass, asyncio.Future()

    async def take_for_ever(*_, **__):
        under_way.set_result(asyncio.current_task())
        await asyncio.Event().wait()

    with catalogue_of(leak_check()):
        hass.states.async_set("sensor.sink", "wet")
        await house.add_brain()
        monkeypatch.setattr(Snapshots, "async_take", take_for_ever)
        hass.states.async_set("sensor.sink", "dry")
        task = await under_way
        hass.bus.async_fire(EVENT_HOMEASSISTANT_STOP)
        assert task.cancelling()
        with pytest.raises(asyncio.CancelledError):
            await task


async def test_no_timer_outlives_the_unload(house):
    hass = house.hass

    def timers():
        live = (timer for timer in hass.loop._scheduled if not timer.cancelled())
        return {timer for timer in live if "brain.findings" in repr((timer._callback, timer._args))}

    with catalogue_of(leak_check(due=lambda snapshot: snapshot.now + 3600, may_flap=True)):
        hass.states.async_set("sensor.sink", "wet")
        await house.add_brain()
        for state in ("dry", "wet") * 6:
            hass.states.async_set("sensor.sink", state)
            await house.settle()
        assert len(timers()) == 2
        hass.states.async_set("sensor.sink", "dry")
        await house.stop_brain()
        await house.settle()
        assert timers() == set()
