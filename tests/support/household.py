"""A house that is lived in on a frozen clock, with brAIn added as a user would add it."""

from datetime import datetime, timedelta
from pathlib import Path

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import CLIENT_ID, MockConfigEntry

from custom_components.brain.const import DOMAIN
from tests.support.hardware import add_device
from tests.support.home import Home

# A Monday. The house's zone is the harness's, US/Pacific, unless a test sets another.
FIRST_DAY = datetime.fromisoformat("2026-06-01")
JITTER = (-200, 95, 230, -40, -160, 130, 20, -235, 61, 195, -88, 128, -165, -9)


class CommandError(Exception):
    """A websocket command answered with an error."""

    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]


class Household(Home):
    """Adds an owner, a clock and brAIn's surfaces to a `Home`."""

    def __init__(self, hass, freezer, ws_client):
        super().__init__(hass)
        self._freezer, self._ws_client = freezer, ws_client
        self.owner = None
        self.entry = None

    async def move_in(self):
        self.go(0, "00:00")
        assert await async_setup_component(self.hass, "homeassistant", {})
        self.owner = await self.hass.auth.async_create_user("Owner", group_ids=[GROUP_ID_ADMIN])

    def go(self, day, clock, seconds=0):
        """Set the wall clock to a time of a day, counted from `FIRST_DAY`. No timer fires."""
        hours, minutes = map(int, clock.split(":"))
        local = FIRST_DAY + timedelta(days=day, hours=hours, minutes=minutes, seconds=seconds)
        self._freezer.move_to(local.replace(tzinfo=dt_util.get_default_time_zone()))

    def wait(self, seconds):
        self._freezer.tick(seconds)

    async def device(self, entity_id, **details):
        return await add_device(self.hass, entity_id, **details)

    async def call(self, action, context=None, **data):
        await self.hass.services.async_call(
            *action.split("."), data, blocking=True, context=context or Context()
        )
        await self.hass.async_block_till_done()

    async def press(self, action, entity_id=None, **data):
        """Call an action as the owner does from the app."""
        target = {"entity_id": entity_id} if entity_id else {}
        await self.call(action, Context(user_id=self.owner.id), **target, **data)

    async def keep_habit(self, *lamps, days, clock="18:40"):
        """Turn lamps on at about a time on some days; each goes off at the wall later.

        Several lamps are as many habits, a quarter of an hour apart.
        """
        for day in days:
            for place, lamp in enumerate(lamps):
                self.go(day, clock, place * 900 + JITTER[(day + place) % len(JITTER)])
                await self.press("homeassistant.turn_on", lamp.entity_id)
            self.go(day, clock, 3 * 3600 + JITTER[day % len(JITTER)])
            for lamp in lamps:
                lamp.report(False)

    async def add_brain(self, *, api_key=None, **options):
        await self.recorded()
        data = {"api_key": api_key} if api_key else {}
        self.entry = MockConfigEntry(domain=DOMAIN, data=data, options=options)
        self.entry.add_to_hass(self.hass)
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    async def settle(self):
        await self.hass.async_block_till_done(wait_background_tasks=True)

    async def stop_brain(self):
        assert await self.hass.config_entries.async_unload(self.entry.entry_id)

    async def start_brain(self):
        await self.recorded()
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    async def restart_brain(self):
        await self.stop_brain()
        await self.start_brain()

    @property
    def brain(self):
        return self.entry.runtime_data

    def stored(self, name):
        return Path(self.hass.config.path(".storage", f"{DOMAIN}.{name}"))

    async def service(self, name, **data):
        return await self.hass.services.async_call(
            DOMAIN, name, data, blocking=True, return_response=True
        )

    async def run_checks(self):
        await self.recorded()
        return await self.service("run_checks")

    async def proposals(self):
        return (await self.service("list_proposals"))["proposals"]

    async def connect(self, user=None):
        """Open a websocket, with a token that is valid at the frozen time."""
        refresh = await self.hass.auth.async_create_refresh_token(user or self.owner, CLIENT_ID)
        return await self._ws_client(self.hass, self.hass.auth.async_create_access_token(refresh))

    async def ws(self, command, *, user=None, **fields):
        """Send one command, and return its result or raise its error."""
        client = await self.connect(user)
        await client.send_json_auto_id({"type": f"{DOMAIN}/{command}", **fields})
        reply = await client.receive_json()
        await client.close()
        if not reply["success"]:
            raise CommandError(reply["error"])
        return reply["result"]


def weekdays(first, last):
    """Return the weekdays among the days from `first` to `last`."""
    return [day for day in range(first, last + 1) if day % 7 < 5]
