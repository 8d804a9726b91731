"""Follows a change of the house's time zone, which moves every past press on the wall clock."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from .checks.baselines.section import BASELINES
from .checks.bedtime.closures import CLOSURES
from .checks.bedtime.rhythm import RHYTHM
from .checks.climate.section import THERMAL
from .checks.store import MeasureStore
from .const import MINUTE
from .proposals.store import ProposalStore


class TimeZone:
    """Compares the zone with the stored one at each set-up, and reloads when it changes."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        proposals: ProposalStore,
        measures: MeasureStore,
    ) -> None:
        self._hass, self._entry, self._proposals, self._measures = hass, entry, proposals, measures

    async def async_start(self) -> None:
        """Bring the stores into the present zone."""
        hass, store = self._hass, self._proposals
        before, store.time_zone = store.time_zone, hass.config.time_zone
        self._entry.async_on_unload(
            hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._on_config)
        )
        if before in (None, store.time_zone):
            return
        if old := await _async_zone(before):
            now = dt_util.now()
            apart = now.replace(tzinfo=None) - now.astimezone(old).replace(tzinfo=None)
            if minutes := round(apart.total_seconds() / MINUTE):
                store.move_clock(minutes)
                await self._async_forget_hours()
        await store.async_save()

    async def _async_forget_hours(self) -> None:
        """Have all that is held by the hour of the day measured again."""
        measures = self._measures
        for section in (BASELINES, CLOSURES, RHYTHM):
            measures.put(section, None)
        if thermal := await measures.async_get(THERMAL):
            # Its readings outlast the recorder's, and without a start it is fitted to them anew.
            measures.put(THERMAL, replace(thermal, since=None))
        await measures.async_save()

    @callback
    def _on_config(self, _: Event) -> None:
        if self._hass.config.time_zone != self._proposals.time_zone:
            self._hass.config_entries.async_schedule_reload(self._entry.entry_id)


async def _async_zone(name: str) -> ZoneInfo | None:
    try:
        return await dt_util.async_get_time_zone(name)
    except ValueError:
        return None
