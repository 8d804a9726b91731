"""Switch logs from real homes, through the real recorder, every change made as the owner's."""

import csv
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from homeassistant.core import Context
import pytest

from custom_components.brain.features.routines.kind import ROUTINE
from tests.support.shared_data import shared_files

ZONE = "Europe/Amsterdam"
TIMERS = ("wifi", "boiler", "timecapsule")


async def live_through(house, freezer, path, *, days=None):
    """Live a log, and return what the miner has found at the end of each fortnight."""
    await house.hass.config.async_set_time_zone(ZONE)
    with path.open() as file:
        rows = [
            (datetime.fromisoformat(row["time"]).replace(tzinfo=ZoneInfo(ZONE)), row)
            for row in csv.DictReader(file)
        ]
    rows.sort(key=lambda item: item[0])
    start = rows[0][0] - timedelta(minutes=1)
    freezer.move_to(start)
    for entity_id in {row["entity_id"] for _, row in rows}:
        house.hass.states.async_set(entity_id, "off")
    offered, timers, due = {}, set(), start + timedelta(days=14)

    async def look():
        # brAIn runs only for the look, so that every row comes out of the recorder.
        await (house.start_brain() if house.entry else house.add_brain())
        for proposal in await house.proposals():
            offered.setdefault(proposal["id"], proposal)
        misses = house.brain.offers.near_misses[ROUTINE]
        timers.update(miss.entity_id for miss in misses if miss.reason.key == "miss_timer")
        queued = [miss.entity_id for miss in misses if miss.reason.key == "miss_queued"]
        assert not [name for name in queued if any(timer in name for timer in TIMERS)]
        assert house.brain.status.failures == {}
        await house.stop_brain()

    for moment, row in rows:
        if days and moment > start + timedelta(days=days):
            break
        while moment > due:
            freezer.move_to(due)
            await look()
            due += timedelta(days=14)
        freezer.move_to(moment)
        context = Context(user_id=house.owner.id)
        domain, entity_id = row["entity_id"].partition(".")[0], row["entity_id"]
        call = {"domain": domain, "service": f"turn_{row['state']}"}
        house.hass.bus.async_fire(
            "call_service", call | {"service_data": {"entity_id": entity_id}}, context=context
        )
        house.hass.states.async_set(entity_id, row["state"], context=context)
    await look()
    for proposal in offered.values():
        print(proposal["created"][:10], proposal["evidence"])
    return list(offered.values()), timers


@pytest.mark.parametrize("recorder_config", [{"commit_interval": 30}])
@pytest.mark.parametrize("days", [56, pytest.param(None, marks=pytest.mark.slow)])
@pytest.mark.parametrize("path", shared_files("presses", "noordwijk*"))
async def test_the_noordwijk_timers_are_not_offered_as_habits(house, freezer, path, days):
    offered, timers = await live_through(house, freezer, path, days=days)
    assert [p["title"] for p in offered if any(t in p["entity_ids"][0] for t in TIMERS)] == []
    assert any(timer in name for name in timers for timer in TIMERS)
    assert offered or days


@pytest.mark.parametrize("recorder_config", [{"commit_interval": 30}])
@pytest.mark.parametrize("path", shared_files("presses", "mit*"))
async def test_a_short_log_gives_habits_or_says_why_not(house, freezer, path):
    offered, _ = await live_through(house, freezer, path)
    await house.start_brain()
    assert (await house.ws("diagnostics"))["ledger"]["presses"] > 200
    status = (await house.service("list_proposals"))["status"]
    assert offered or (status["explanation"] and status["near_misses"])
