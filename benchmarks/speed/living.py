"""The generated house inside a running Core: its entities, and the hours that pass."""

import asyncio
from contextlib import closing
from math import sin, tau
from random import Random
import sqlite3
import time
from typing import Final

from homeassistant.components.recorder import DEFAULT_DB_FILE
from homeassistant.core import Context, CoreState, HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import get_instance

from . import clock
from . import plan as house
from .plan import DAY, Plan

_LIGHTS_A_ROOM: Final = 4


async def async_move_in(hass: HomeAssistant, plan: Plan) -> None:
    """Register each entity, in a room, and give it a state."""
    areas, registry = ar.async_get(hass), er.async_get(hass)
    rooms = [areas.async_create(f"Room {i}").id for i in range(plan.lights // _LIGHTS_A_ROOM)]
    for number, entity_id in enumerate(plan.entity_ids[: -plan.rules]):
        domain, _, name = entity_id.partition(".")
        registry.async_get_or_create(domain, "generated", name, suggested_object_id=name)
        if entity_id != house.sensor(1):
            room = rooms[number // _LIGHTS_A_ROOM % len(rooms)]
            registry.async_update_entity(entity_id, area_id=room)
        if domain != "sensor":
            hass.states.async_set(entity_id, "off", house.attributes(entity_id, "off"))
    _report(hass, plan)


async def async_quieten(hass: HomeAssistant) -> None:
    """Wait for Core's own work to end, and keep it from compiling statistics under a reading."""
    while hass.state is not CoreState.running:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    recorder = get_instance(hass)
    await recorder.async_recorder_ready.wait()
    # Its start-up backlog is not in its queue, so the wait needs something behind it.
    hass.bus.async_fire("moved_in")
    await recorder.async_block_till_done()
    assert recorder._periodic_listener  # noqa: SLF001
    recorder._periodic_listener()  # noqa: SLF001
    await hass.async_block_till_done()


async def async_pass_hours(hass: HomeAssistant, plan: Plan, hours: int) -> None:
    """Move the clock on. Each lamp is pressed, each sensor reports, and the statistics repeat."""
    start = time.time() // 3600 * 3600
    began, random = time.time(), Random(start)
    presses = sorted((random.uniform(0, hours * 3600), house.light(i)) for i in range(plan.lights))
    for later, lamp in presses:
        clock.move_to(began + later)
        state = "off" if hass.states.is_state(lamp, "on") else "on"
        context = Context(user_id=house.OWNER)
        hass.states.async_set(lamp, state, house.attributes(lamp, state), context=context)
    clock.move_to(began + hours * 3600)
    _report(hass, plan)
    await hass.async_block_till_done()
    await get_instance(hass).async_block_till_done()
    path = hass.config.path(DEFAULT_DB_FILE)
    await hass.async_add_executor_job(_repeat_statistics, path, start, start + hours * 3600)


def _report(hass: HomeAssistant, plan: Plan) -> None:
    wave = sin(time.time() % DAY / DAY * tau)
    for number in range(plan.sensors):
        entity_id, kind = house.sensor(number), house.quantity(number)
        value = kind.mean + kind.swing * wave
        hass.states.async_set(entity_id, f"{value:.2f}", house.attributes(entity_id, ""))


def _repeat_statistics(path: str, start: float, end: float) -> None:
    with closing(sqlite3.connect(path, timeout=60)) as connection, connection:
        connection.execute(
            "INSERT INTO statistics (metadata_id, created_ts, start_ts, mean, min, max)"
            f" SELECT metadata_id, created_ts + {DAY}, start_ts + {DAY}, mean, min, max"
            " FROM statistics WHERE start_ts >= ? AND start_ts < ?",
            (start - DAY, end - DAY),
        )
