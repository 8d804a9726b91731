"""The generated house inside a running Core: its entities, and the hours that pass."""

import asyncio
from collections.abc import Iterator
from contextlib import closing
from math import sin, tau
from random import Random
import sqlite3
import time
from typing import Final

from homeassistant.components.recorder import DEFAULT_DB_FILE
from homeassistant.core import Context, CoreState, HomeAssistant, ServiceCall, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import get_instance

from . import clock, flats
from . import plan as house
from .plan import DAY, END, Plan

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
    if plan.flats:
        _furnish(hass, plan)


def _furnish(hass: HomeAssistant, plan: Plan) -> None:
    """Add the flats as their history left them, and make every light obey a call."""
    areas, registry = ar.async_get(hass), er.async_get(hass)
    states = flats.states_at(plan.flats, END)
    for entity_id, area in flats.entities(plan.flats).items():
        domain, _, name = entity_id.partition(".")
        registry.async_get_or_create(domain, "generated", name, suggested_object_id=name)
        if area:
            registry.async_update_entity(entity_id, area_id=areas.async_get_or_create(area).id)
        _set(hass, entity_id, states[entity_id])

    @callback
    def obey(call: ServiceCall) -> None:
        for lamp in cv.ensure_list(call.data["entity_id"]):
            _set(hass, lamp, call.service.removeprefix("turn_"), call.context)

    for service in ("turn_on", "turn_off"):
        hass.services.async_register("light", service, obey)


def _set(hass: HomeAssistant, entity_id: str, state: str, context: Context | None = None) -> None:
    attributes = flats.attributes if ".flat_" in entity_id else house.attributes
    hass.states.async_set(entity_id, state, attributes(entity_id, state), context=context)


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
    """Move the clock on. The house is lived in, each sensor reports, and the statistics repeat."""
    start = time.time() // 3600 * 3600
    began, random = time.time(), Random(start)
    presses = sorted(
        (random.uniform(0, hours * 3600), house.light(i)) for i in range(plan.pressed_lights)
    )
    for later, lamp in presses:
        clock.move_to(began + later)
        state = "off" if hass.states.is_state(lamp, "on") else "on"
        _set(hass, lamp, state, Context(user_id=house.OWNER))
    if plan.flats:
        await _async_live(hass, plan, began, began + hours * 3600)
    clock.move_to(began + hours * 3600)
    _report(hass, plan)
    await hass.async_block_till_done()
    await get_instance(hass).async_block_till_done()
    path = hass.config.path(DEFAULT_DB_FILE)
    await hass.async_add_executor_job(_repeat_statistics, path, start, start + hours * 3600)


async def _async_live(hass: HomeAssistant, plan: Plan, start: float, end: float) -> None:
    """Live in the flats, while the detectors beside them set Core's own automations off."""
    happenings = [*flats.life(plan.flats, start, end), *_visits(plan, start, end)]
    for ts, entity_id, state, in_app in sorted(happenings):
        clock.move_to(max(ts, time.time()))
        if in_app:
            target, context = {"entity_id": entity_id}, Context(user_id=house.OWNER)
            await hass.services.async_call("light", f"turn_{state}", target, True, context)
        else:
            _set(hass, entity_id, state)
        await asyncio.sleep(0)


def _visits(plan: Plan, start: float, end: float) -> Iterator[flats.Happening]:
    random = Random(start // 3600)
    count = round(plan.detectors * plan.visits_a_day * (end - start) / DAY)
    for name in map(house.detector, random.sample(range(plan.detectors), count)):
        arrival = random.uniform(start, end - 601)
        yield flats.Happening(arrival, name, "on")
        yield flats.Happening(arrival + random.uniform(30, 600), name, "off")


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
