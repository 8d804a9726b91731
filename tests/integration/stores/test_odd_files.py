"""What a crash, a hand or another program may leave under `.storage`."""

import errno
import json
from unittest.mock import patch

import pytest

from custom_components.brain.base.span import Span
from custom_components.brain.base.store import leftovers, unreadable
from custom_components.brain.findings.memory_store import MemoryStore
from custom_components.brain.history.store import LedgerStore
from custom_components.brain.history.tracks.store import CueStore
from custom_components.brain.history.tracks.track import Track

LEDGER = {"seen": [], "heard_since": {}, "kinds": [], "times": [], "rows": []}


def test_only_brains_half_saved_files_are_swept(tmp_path):
    for name, key in (("tmp12345678", "brain.memory"), ("tmpabcdefgh", "core.config")):
        (tmp_path / name).write_text(json.dumps({"version": 1, "key": key}, indent=2)[:-2])
    (tmp_path / "tmp_folder_").mkdir()
    leftovers.sweep(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["tmp_folder_", "tmpabcdefgh"]


def test_a_journal_that_was_set_aside_is_erased_with_its_entries(tmp_path):
    folder = unreadable.free_name(tmp_path / "brain.journal", unreadable.Fault.DAMAGED)
    folder.mkdir()
    (folder / "entry.json").write_text("{")
    (tmp_path / "brain.journal").mkdir()
    unreadable.erase(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["brain.journal"]


@pytest.mark.parametrize(
    ("kind", "data", "faults"),
    [
        (LedgerStore, LEDGER, []),
        (LedgerStore, LEDGER | {"times": [1]}, ["damaged"]),
        (LedgerStore, LEDGER | {"times": [1], "rows": [0]}, ["damaged"]),
        (LedgerStore, LEDGER | {"watch": {"uptime": {"waited": 0}}}, ["damaged"]),
        (CueStore, {"tracks": {"person.a": [[[0, 9]], [1], ["home"]]}}, []),
        (CueStore, {"tracks": {"person.a": [[[0, 9]], [1, 2], ["home"]]}}, ["damaged"]),
        (MemoryStore, {"text": "Mine"}, []),
        (MemoryStore, {"items": ["Another program's"]}, ["damaged"]),
    ],
)
async def test_a_file_whose_parts_do_not_fit_is_set_aside(home, kind, data, faults):
    store = kind(home.hass)
    folder = store.file.path.parent
    folder.mkdir(exist_ok=True)
    store.file.path.write_text(json.dumps({"version": 1, "data": data}))
    await store.async_load()
    assert [file.fault for file in unreadable.listed(folder)] == faults


async def test_a_file_that_goes_before_it_is_set_aside_can_be_saved_again(home):
    store = MemoryStore(home.hass)
    await store.file.async_set_aside(ValueError())
    await store.async_save()
    assert (store.file.problem, store.file.path.exists()) == (None, True)


async def test_tracks_that_could_not_be_saved_go_with_the_next_save(home):
    store, reopened = CueStore(home.hass), CueStore(home.hass)
    store.replace({"person.a": Track([Span(0, 9)], [1], ["home"])})
    with patch("os.rename", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        await store.async_save()
    await store.async_save()
    await reopened.async_load()
    assert list(reopened.tracks["person.a"].states) == ["home"]
