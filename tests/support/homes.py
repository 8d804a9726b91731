"""Lives a real home's log through the test's Core and recorder."""

from bisect import bisect_left
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cache
from itertools import batched

from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.recorder import session_scope
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest

from benchmarks.forward.entities import area_of, device_class_of, domain_of, is_lamp
from benchmarks.forward.homes import FOLDER, Home
from custom_components.brain.const import DAY
from tests.support.hardware import KINDS
from tests.support.living import Life

needs_homes = pytest.mark.skipif(not FOLDER.is_dir(), reason="../shared/data/homes is absent")
# Without this, the recorder commits each row by itself. `Household.recorded` commits what waits.
in_batches = pytest.mark.parametrize("recorder_config", [{"commit_interval": 3600}], ids=[""])
# Rows to a commit, whose cost grows with the square of its size.
BATCH = 200
_read = cache(Home.read)


def window(home, since, days):
    """Return some days of a home's log, from an ISO date. The file is read once."""
    first = date.fromisoformat(since)
    return _read(home).days(first, first + timedelta(days=days - 1))


def weeks_in(home, weeks, days):
    """Return some days of a home's log, from some weeks after its lamps first changed."""
    log = _read(home)
    first = next(row.ts for row in log.rows if is_lamp(row.entity_id))
    since = datetime.fromtimestamp(first, log.zone).date() + timedelta(weeks=weeks)
    return window(home, since.isoformat(), days)


class LivedHome(Life):
    """A `Household` that follows a log. Each of Core's timers runs at its own moment."""

    def __init__(self, house, freezer, log):
        super().__init__(house.hass, freezer)
        self.house, self.log = house, log
        self.lamps = {}
        self._attributes = {}
        self._lived = 0

    @classmethod
    async def begin(cls, house, freezer, log, *, attributed=None):
        """Put a house at a log's start. Unless `attributed`, its lamps change with no cause."""
        self = cls(
            house, freezer, log if attributed is None else replace(log, attributed=attributed)
        )
        await house.recorded()
        freezer.move_to(dt_util.utc_from_timestamp(log.start))
        await self._restart_recorder()
        await house.hass.config.async_update(
            time_zone=log.zone.key,
            latitude=log.place.latitude,
            longitude=log.place.longitude,
            elevation=0,
        )
        for entity_id, state in log.opening.items():
            await self._add(entity_id, state)
        return self

    async def live(self, days=None, *, until=None, hands_off=(), presses=()):
        """Live some days, or to a moment, or to the log's end.

        Nobody touches `hands_off`, except to put them into the states in `presses`.
        """
        if until is None:
            until = self.log.end if days is None else self.now + days * DAY
        rows = self.log.rows
        first, self._lived = self._lived, max(self._lived, bisect_left(rows, (until,)))
        for batch in batched(rows[first : self._lived], BATCH, strict=False):
            for ts, entity_id, state in batch:
                if entity_id not in hands_off or state in presses:
                    await self.until(ts)
                    await self._change(entity_id, state)
                    await super()._settle()
            await self.house.recorded()
        await self.until(until)
        await self.house.recorded()

    async def _change(self, entity_id, state):
        lamp = self.lamps.get(entity_id)
        if lamp is None:
            self.hass.states.async_set(entity_id, state, self._attributes[entity_id])
        elif lamp.active == (state == "on"):
            return
        elif self.log.attributed:
            await self.hass.services.async_call(
                domain_of(entity_id),
                f"turn_{state}",
                {"entity_id": entity_id},
                blocking=True,
                context=Context(user_id=self.house.owner.id),
            )
        else:
            lamp.report(state == "on")

    async def _add(self, entity_id, state):
        registry = er.async_get(self.hass)
        domain, _, object_id = entity_id.partition(".")
        if is_lamp(entity_id):
            lamp = self.lamps[entity_id] = KINDS[domain](entity_id)
            lamp.active = state == "on"
            assert await async_setup_component(self.hass, domain, {})
            await self.hass.data[DATA_INSTANCES][domain].async_add_entities([lamp])
        else:
            name, kind = object_id.replace("_", " ").capitalize(), device_class_of(entity_id)
            registry.async_get_or_create(
                domain,
                "log",
                entity_id,
                suggested_object_id=object_id,
                original_name=name,
                original_device_class=kind,
            )
            attributes = self._attributes[entity_id] = {"friendly_name": name}
            if kind:
                attributes["device_class"] = kind
            if kind == "illuminance":
                attributes |= {"unit_of_measurement": "lx", "state_class": "measurement"}
            self.hass.states.async_set(entity_id, state, attributes)
        if room := area_of(entity_id):
            area = ar.async_get(self.hass).async_get_or_create(room.capitalize())
            registry.async_update_entity(entity_id, area_id=area.id)

    async def _restart_recorder(self):
        """Date the recorder's one run from now, since it began before the clock was set back."""
        recorder = get_instance(self.hass)

        def restart():
            with session_scope(session=recorder.get_session()) as session:
                session.query(RecorderRuns).delete()
                recorder.recorder_runs_manager.reset()
                recorder.recorder_runs_manager.start(session)

        await recorder.async_add_executor_job(restart)

    async def _settle(self):
        await super()._settle()
        # A timer may start one of brAIn's passes, and the clock must stand until that is over.
        await self.house.settle()
