"""The ledger's file."""

import errno
import json
from pathlib import Path
from unittest.mock import patch

import pytest

from custom_components.brain.base.renaming import Rename
from custom_components.brain.base.span import Span
from custom_components.brain.history import store as ledger
from custom_components.brain.history.change import Cause, Change


def flips(entity_id, times):
    return [Change(ts, entity_id, ("on", "off")[ts % 2], Cause.UNATTRIBUTED) for ts in times]


async def test_rows_come_back_in_order_and_once(home):
    store = ledger.LedgerStore(home.hass)
    late = [Change(9.5, "light.a", "on", Cause.PERSON, "user", False, 128)]
    store.add(late, Span(9, 10))
    store.add(flips("light.a", range(9)) + late, Span(0, 9.5))
    await store.async_save()
    reopened = ledger.LedgerStore(home.hass)
    await reopened.async_load()
    assert list(reopened.changes()) == flips("light.a", range(9)) + late
    assert reopened.seen == (Span(0, 10),)


@pytest.mark.parametrize("count", [0, 10_000, 12_345])
async def test_a_long_ledger_is_saved_as_plain_lists_and_opens_unchanged(home, count):
    changes = [
        Change(1.8e9 + n / 7, f"light.lamp_{n % 301}", "on", Cause.PERSON, "user", False, 128)
        for n in range(count)
    ]
    store = ledger.LedgerStore(home.hass)
    store.add(changes, Span(1.8e9, 1.9e9))
    await store.async_save()
    text = await home.hass.async_add_executor_job(Path(store.file.path).read_text)
    stored = json.loads(text)["data"]
    assert stored["times"] == [change.ts for change in changes]
    assert stored["rows"] == [n % 301 for n in range(count)]
    reopened = ledger.LedgerStore(home.hass)
    await reopened.async_load()
    assert list(reopened.changes()) == changes
    assert reopened.seen == store.seen


async def test_a_flapping_relay_loses_its_own_rows_only(home):
    store = ledger.LedgerStore(home.hass)
    lamp = flips("light.lamp", range(0, 1000, 101))
    store.add(sorted(lamp + flips("switch.relay", range(1000))), Span(0, 1000))
    with patch.object(ledger, "MAX_ROWS", 300):
        store.trim(0)
    kept = list(store.changes())
    assert [change for change in kept if change.entity_id == "light.lamp"] == lamp
    relay = [change.ts for change in kept if change.entity_id == "switch.relay"]
    assert relay == list(range(int(store.heard_since["switch.relay"]) + 1, 1000))
    assert len(kept) <= 300


async def test_a_failed_save_is_remembered_until_one_succeeds(home):
    store = ledger.LedgerStore(home.hass)
    with patch("os.rename", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        await store.async_save()
    assert "No space" in store.file.problem.params["error"]
    await store.async_save()
    assert store.file.problem is None


async def test_a_false_row_goes_and_its_neighbours_of_the_same_moment_stay(home):
    store = ledger.LedgerStore(home.hass)
    store.add(flips("light.a", [1]) + flips("light.b", [1]))
    store.remove([(1, "light.a"), (1, "light.gone")])
    assert list(store.changes()) == flips("light.b", [1])


async def test_a_rename_keeps_when_an_entitys_rows_begin(home):
    store = ledger.LedgerStore(home.hass)
    store.heard_since["light.a"] = 5
    assert store.rename(Rename("light.a", "light.b"))
    assert store.heard_since == {"light.b": 5}
