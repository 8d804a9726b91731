"""The stored sections reach their file."""

import asyncio

from custom_components.brain.checks.devices.section import ONCE_CHARGED
from custom_components.brain.checks.store import MeasureStore


async def test_a_value_whose_save_was_cancelled_is_written_by_the_next(house):
    store, value = MeasureStore(house.hass), frozenset({"sensor.hall"})
    store.put(ONCE_CHARGED, value)
    cancelled = asyncio.create_task(store.async_save())
    await asyncio.sleep(0)
    cancelled.cancel()
    await store.async_save()
    reopened = MeasureStore(house.hass)
    await reopened.async_load()
    assert await reopened.async_get(ONCE_CHARGED) == value
