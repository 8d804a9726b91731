"""A read and the recorder's shutdown never overlap."""

import asyncio
from datetime import timedelta
from threading import Event
from unittest.mock import patch
import weakref

from homeassistant.components.recorder import get_instance
from homeassistant.core import CoreState
import pytest

from custom_components.brain.base.clock import Clock
from custom_components.brain.base.errors import UnreadableError
from custom_components.brain.base.span import Span
from custom_components.brain.base.uptime import Uptime
from custom_components.brain.compat import tables
from custom_components.brain.const import DAY
from custom_components.brain.history import recording


async def test_the_recorder_closes_its_connections_only_after_a_read(home):
    hass, recorder = home.hass, get_instance(home.hass)
    hass.states.async_set("light.lamp", "on")
    await home.recorded()
    begun, resume = Event(), Event()

    def read():
        rows = tables.state_rows(hass, ["light.lamp"], 0, 2e9)
        first = next(rows)
        begun.set()
        resume.wait()
        return [first, *rows], tables.recorded_entity_ids(hass)

    reading = asyncio.create_task(recording.async_read(hass, read))
    await hass.async_add_executor_job(begun.wait)
    stopping = asyncio.create_task(recorder._async_shutdown(None))
    await hass.async_add_executor_job(recorder.join, 0.3)
    resume.set()
    rows, names = await reading
    await stopping
    assert (len(rows), names) == (1, ["light.lamp"])
    with pytest.raises(UnreadableError):
        await recording.async_read(hass, read)


@pytest.mark.parametrize("rephrased", [False, True])
async def test_a_read_that_fails_half_way_leaves_no_select_open(home, rephrased):
    hass, selects = home.hass, []
    hass.states.async_set("light.lamp", "on")
    await home.recorded()

    def give_up():
        rows = tables.state_rows(hass, ["light.lamp"], 0, 2e9)
        selects.append(weakref.ref(rows))
        next(rows)
        raise UnreadableError("recorder_busy")

    def rephrase():
        try:
            give_up()
        except UnreadableError as error:
            raise UnreadableError("recorder_not_ready") from error

    with pytest.raises(UnreadableError) as failure:
        await recording.async_read(hass, rephrase if rephrased else give_up)
    assert failure.value.__traceback__
    assert [select() for select in selects] == [None]


async def test_a_read_that_begins_as_the_recorder_stops_is_refused(home):
    await home.recorded()
    with (
        patch.object(get_instance(home.hass), "stop_requested", True),
        pytest.raises(UnreadableError, match="recorder_not_ready"),
    ):
        await recording.async_read(home.hass, list)


async def test_a_recorder_that_began_on_a_wrong_clock_has_its_stamps_placed(home, freezer):
    began = get_instance(home.hass).recorder_runs_manager.recording_start
    freezer.move_to(began + timedelta(days=10))
    now, clock = began.timestamp() + 10 * DAY, Clock(home.hass)
    home.hass.set_state(CoreState.not_running)
    clock.start(Uptime(ran=(Span(now - DAY, now - 60),)))
    assert clock.uptime().placed(began.timestamp()) == pytest.approx(now, abs=0.01)
