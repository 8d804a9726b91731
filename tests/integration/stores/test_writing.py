"""A store's file has Core's format, and its writes depend on nothing private in Core."""

import asyncio
import json
import threading
from unittest.mock import patch

from homeassistant.core import CoreState
from homeassistant.helpers.storage import Store
import pytest

from custom_components.brain.base.errors import UnsavedError
from custom_components.brain.base.store import file as store_file
from custom_components.brain.base.store.file import StoreFile


@pytest.fixture
def file(house):
    return StoreFile(house.hass, "timers", 3)


async def test_the_file_is_what_cores_store_would_write(house, file):
    await file.async_save({"hall": [1.5, "é"]})
    ours = file.path.read_bytes(), file.path.stat().st_mode
    await file.async_remove()
    assert await file.async_read(dict) is None
    await Store(house.hass, 3, file.key, private=True).async_save({"hall": [1.5, "é"]})
    assert (file.path.read_bytes(), file.path.stat().st_mode) == ours


async def test_a_failed_write_is_known_when_core_renames_all_that_is_private(file, monkeypatch):
    with monkeypatch.context() as core:
        for name, member in list(vars(Store).items()):
            if name.startswith("_") and not name.endswith("__"):
                core.delattr(Store, name)
                core.setattr(Store, f"{name}_renamed", member, raising=False)
        file.path.mkdir(parents=True)
        await file.async_save({"hall": 1})
        with pytest.raises(UnsavedError):
            file.require_saved()
        file.path.rmdir()
        await file.async_save({"hall": 2})
        assert (file.problem, await file.async_read(dict)) == (None, {"hall": 2})


async def test_a_save_while_core_stops_is_on_the_disk_when_it_returns(house, file):
    house.hass.set_state(CoreState.stopping)
    await file.async_save({"hall": 1})
    assert json.loads(file.path.read_text())["data"] == {"hall": 1}


async def test_a_cancelled_save_never_lands_last_and_waiting_ones_share_a_write(house, file):
    go, save, landed = threading.Event(), store_file.save_json, []

    def slow_at_first(path, stored, **options):
        if stored["data"]["hall"] == 0:
            go.wait()
        save(path, stored, **options)
        landed.append(stored["data"]["hall"])

    with patch.object(store_file, "save_json", slow_at_first):
        first = house.hass.async_create_task(file.async_save({"hall": 0}))
        first.cancel()
        await asyncio.wait([first])
        later = [house.hass.async_create_task(file.async_save({"hall": n})) for n in (1, 2, 3)]
        go.set()
        await asyncio.gather(*later)
    assert (landed, await file.async_read(dict)) == ([0, 3], {"hall": 3})
