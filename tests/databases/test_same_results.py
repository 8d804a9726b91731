"""One house gives the same results on each database, read straight from the tables."""

from contextlib import ExitStack
import inspect
import json
import re
from unittest.mock import patch

from homeassistant.components.recorder import get_instance
import pytest

from custom_components.brain.base import codec
from custom_components.brain.checks.readers import READERS
from custom_components.brain.checks.system.section import DATABASE
from custom_components.brain.compat import tables
from custom_components.brain.compat.tables import layout
from custom_components.brain.history import logbook_rows, statistics, timelines
from tests.databases import fortnight

pytestmark = [pytest.mark.xdist_group("databases"), pytest.mark.freeze_time("2026-06-01 07:00")]

DIALECTS = {"sqlite": "sqlite", "mariadb": "mysql", "postgresql": "postgresql"}
FALLBACKS = (
    (logbook_rows, "async_read"),
    (timelines, "_public_rows"),
    (statistics, "_public_rows"),
)
SELECTS = [
    name
    for name, function in inspect.getmembers(tables, inspect.isfunction)
    if function.__module__.startswith(tables.__name__) and not name.startswith("_")
]
# Each trigger, and how often it fired.
REPLAYS = (
    ({"trigger": "state", "entity_id": "light.lamp", "to": "on", "for": "01:00:00"}, 14),
    ({"trigger": "state", "entity_id": "binary_sensor.door", "from": "on", "to": "off"}, 14),
    ({"trigger": "state", "entity_id": "sensor.mood", "to": "café"}, 2),
    ({"trigger": "state", "entity_id": "sensor.mood", "attribute": "note", "to": "🍵"}, 2),
    ({"trigger": "numeric_state", "entity_id": "sensor.washer_power", "above": 1000}, 3),
    ({"trigger": "event", "event_type": "ring"}, 14),
    ({"trigger": "event", "event_type": "ring", "event_data": {"who": "☕"}}, 2),
    ({"trigger": "template", "value_template": "{{ (states.light | first).state == 'on' }}"}, 14),
)
# The door's last row of three in one instant decides this one, and only those rows are read.
SAMPLED = {
    "triggers": [{"trigger": "state", "entity_id": "switch.plug", "to": "unavailable"}],
    "conditions": [{"condition": "state", "entity_id": "binary_sensor.door", "state": "on"}],
    "actions": [],
}
RANDOM_ID = re.compile(
    r'\b[0-9a-f]{32}|\b[0-9A-Z]{26}|(?<="id": ")[0-9a-f]{12,}|brain_[0-9a-f]{12}'
)


@pytest.fixture(scope="module")
def first():
    """Hold the results on the first database, SQLite, for the others to be compared with."""
    return {}


async def results_of(house):
    await house.add_brain()
    await house.run_checks()
    snapshot = await house.brain.snapshots.async_take(reader.section for reader in READERS)
    sections = snapshot.encode()
    # The one result that should differ.
    del sections["data"][DATABASE.name]["samples"][0][1]
    assert snapshot[DATABASE].samples[0].size > 100_000
    # Only a clock in doubt asks for it.
    hass, yesterday = house.hass, snapshot.now - 86_400
    written = await get_instance(hass).async_add_executor_job(tables.last_written, hass, yesterday)
    assert yesterday - 86_400 < written < yesterday
    findings = (await house.service("list_findings"))["findings"]
    return {
        "last written": written,
        "ledger": codec.encode(list(house.brain.presses._store.changes())),
        "seen": codec.encode(house.brain.presses._store.seen),
        "activity": await house.ws("activity/list", date="2026-06-10"),
        # A revision is a digest of the config, whose id is drawn at random.
        "proposals": [card | {"revision": None} for card in await house.proposals()],
        # And of the members, whose subjects are registry ids.
        "findings": [row | {"revision": None} for row in findings],
        "measures": codec.encode(house.brain.snapshots.measures),
        "unread": sections["unread"],
        "replays": [
            await house.ws("replay", automation={"triggers": [trigger], "actions": []}, days=30)
            for trigger, _ in REPLAYS
        ],
        "sampled": await house.ws("replay", automation=SAMPLED, days=30),
        **{f"section {name}": value for name, value in sections["data"].items()},
    }


def without_random_ids(value):
    """Replace each id that is drawn at random with its place in the order of appearance."""
    ids = {}
    text = RANDOM_ID.sub(lambda id_: ids.setdefault(id_[0], f"id{len(ids)}"), json.dumps(value))
    return json.loads(text)


async def test_one_house_gives_the_same_results(house, database, first, monkeypatch):
    assert get_instance(house.hass).dialect_name == DIALECTS[database]
    await fortnight.live(house)
    # As on a later Core, so that the look at the columns is made too, and must pass.
    monkeypatch.setattr(layout, "KNOWN_SCHEMAS", ())
    with ExitStack() as stack:

        def spy(module, name):
            return stack.enter_context(patch.object(module, name, wraps=getattr(module, name)))

        selects = {name: spy(tables, name) for name in SELECTS}
        fallbacks = [spy(*fallback) for fallback in FALLBACKS]
        results = without_random_ids(await results_of(house))
    assert [name for name, select in selects.items() if not select.called] == []
    assert not any(fallback.called for fallback in fallbacks)
    assert [replay["count"] for replay in results["replays"]] == [count for _, count in REPLAYS]
    assert results["sampled"]["count"] == 1
    assert len(results["ledger"]) == 4 * fortnight.DAYS
    assert len(results["seen"]) == 3
    assert results["unread"].keys() == {"addons", "backups"}
    assert [row["title"] for row in results["proposals"]] == [
        "Turn Lamp on to 40% at 18:36 on weekdays"
    ]
    assert {row["check"] for row in results["findings"]} >= {
        "baselines.unusual",
        "devices.battery_low",
        "devices.frozen",
        "devices.unavailable",
    }

    for part, value in results.items():
        assert value == first.setdefault(part, value), part
