"""A file of an earlier version is brought up to date, and one that cannot be is kept as it was."""

from dataclasses import dataclass, field
import json
from pathlib import Path
import threading

import pytest

from custom_components.brain.base.store import unreadable
from custom_components.brain.base.store.file import ValueStore


@dataclass
class Timers:
    seconds: dict[str, int] = field(default_factory=dict)


def to_minutes(data):
    """Change the argument, as a migration may."""
    scale = {"hours": 60, "minutes": 1}[data.pop("unit")]
    for name, row in data["timers"].items():
        data["timers"][name] = row.pop("length") * scale
    return data


def to_seconds(data):
    assert threading.current_thread() is not threading.main_thread()
    return {"seconds": {name: minutes * 60 for name, minutes in data["timers"].items()}}


MIGRATIONS = {1: to_minutes, 2: to_seconds}
FIRST = {"unit": "hours", "timers": {"hall": {"length": 1}, "porch": {"length": 2}}}
TODAY = {"hall": 3600, "porch": 7200}


@pytest.fixture
def path(house):
    path = house.stored("timers")
    path.parent.mkdir(exist_ok=True)
    return path


def write(path, version, data):
    content = json.dumps({"version": version, "data": data})
    path.write_text(content)
    return content


async def opened(house, steps=MIGRATIONS):
    class TimerStore(ValueStore):
        name, kind, version, migrations = "timers", Timers, 3, steps

    store = TimerStore(house.hass)
    await store.async_load()
    return store


def set_aside(path):
    return [(kept.fault, Path(kept.path).read_text()) for kept in unreadable.listed(path.parent)]


@pytest.mark.parametrize(
    ("version", "data"),
    [(1, FIRST), (2, {"timers": {"hall": 60, "porch": 120}}), (3, {"seconds": TODAY})],
)
async def test_each_version_opens_and_is_saved_as_the_newest(house, path, version, data):
    content = write(path, version, data)
    store = await opened(house)
    assert (store.data.seconds, path.read_text(), set_aside(path)) == (TODAY, content, [])
    await store.async_save()
    assert json.loads(path.read_text())["version"] == 3
    assert (await opened(house, {})).data.seconds == TODAY


@pytest.mark.parametrize("bad", [{}, {"length": "long"}], ids=["to migrate", "to decode"])
async def test_a_bad_row_of_an_old_file_costs_no_other(house, path, bad):
    content = write(path, 1, FIRST | {"timers": {"bad": bad, **FIRST["timers"]}})
    for _ in range(2):
        assert (await opened(house)).data.seconds == TODAY
        assert set_aside(path) == [("partial", content)]
    assert json.loads(path.read_text())["data"] == {"seconds": TODAY}


@pytest.mark.parametrize(
    ("version", "migrations", "fault"),
    [
        pytest.param(1, MIGRATIONS | {2: lambda _: 1 / 0}, "damaged", id="it raises"),
        pytest.param(1, MIGRATIONS | {2: lambda _: None}, "damaged", id="it returns nothing"),
        pytest.param(1, {1: to_minutes}, "damaged", id="a step is missing"),
        pytest.param(0, MIGRATIONS, "damaged", id="too old"),
        pytest.param("1", MIGRATIONS, "damaged", id="no number"),
        pytest.param(4, MIGRATIONS, "newer", id="newer"),
    ],
)
async def test_a_file_that_cannot_be_migrated_is_set_aside_whole(
    house, path, version, migrations, fault
):
    content = write(path, version, FIRST)
    assert (await opened(house, migrations)).data == Timers()
    assert (path.exists(), set_aside(path)) == (False, [(fault, content)])
