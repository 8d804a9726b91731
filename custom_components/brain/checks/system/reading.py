"""Reads Home Assistant's own health. Optional integrations are imported only once loaded."""

import asyncio
from collections.abc import Mapping
import shutil
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.hassio import is_hassio
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from ...base.errors import UnreadableError
from ...compat import tables
from ...const import DAY, HOUR
from ...history import recording
from ...house.inventory import INTEGRATIONS
from ..reader import ReadContext, Reader
from .section import (
    ADDONS,
    BACKUPS,
    DATABASE,
    DISK,
    GIGABYTE,
    RETRYING_SINCE,
    Addon,
    Backups,
    Database,
    Disk,
    SizeSample,
)

SAMPLES_KEPT: Final = 60
# A little under a day, so that a pass at the same hour tomorrow takes the next sample.
SAMPLE_SECONDS: Final = 23 * HOUR
BACKUP_WAIT_SECONDS: Final = 60


async def _addons(ctx: ReadContext[Any]) -> tuple[Addon, ...]:
    hass = ctx.hass
    if not is_hassio(hass):
        raise UnreadableError("system_no_supervisor")
    from homeassistant.components import hassio  # noqa: PLC0415

    try:
        listed, described = hassio.get_addons_list(hass), hassio.get_addons_info(hass)
    except hassio.HassioNotReadyError as error:
        raise UnreadableError("system_supervisor_not_ready") from error
    addons = []
    for addon in listed:
        if info := described.get(addon["slug"]):
            addons.append(
                Addon(
                    slug=addon["slug"],
                    name=addon["name"],
                    state=addon["state"],
                    starts_at_boot=info["boot"] == "auto",
                    runs_once=info["startup"] == "once",
                    core_issue=_supervisor_issue(hass, "issue_addon_boot_fail", addon["slug"]),
                )
            )
        elif addon["state"] != "started":
            raise UnreadableError("system_addon_undescribed", name=addon["name"])
    return tuple(addons)


def _supervisor_issue(hass: HomeAssistant, key: str, about: str = "") -> tuple[str, str] | None:
    """Find a repair of the Supervisor's, whose id is random."""
    for (domain, issue_id), issue in ir.async_get(hass).issues.items():
        named = (issue.translation_placeholders or {}).values()
        if (domain, issue.translation_key) == ("hassio", key) and (not about or about in named):
            return domain, issue_id
    return None


async def _retrying(ctx: ReadContext[Mapping[str, float]]) -> Mapping[str, float]:
    before = ctx.previous or {}
    return {
        entry_id: before.get(entry_id, ctx.snapshot.now)
        for entry_id, entry in ctx.snapshot[INTEGRATIONS].items()
        if entry.state == "setup_retry"
        or (entry.state == "setup_in_progress" and entry_id in before)
    }


async def _database(ctx: ReadContext[Database]) -> Database:
    hass, now = ctx.hass, ctx.snapshot.now
    size, oldest = await recording.async_read(hass, tables.size_and_oldest, hass)
    if size is None:
        raise UnreadableError("system_database_size_unknown")
    recorder = get_instance(hass)
    before = ctx.previous
    # A longer purge window has to fill afresh.
    samples = before.samples if before and before.keep_days >= recorder.keep_days else ()
    if not samples or now - samples[-1].ts >= SAMPLE_SECONDS:
        filled = oldest is not None and now - oldest >= recorder.keep_days * DAY
        samples = (*samples, SizeSample(now, size, filled))[-SAMPLES_KEPT:]
    return Database(keep_days=recorder.keep_days, auto_purge=recorder.auto_purge, samples=samples)


async def _backups(ctx: ReadContext[Any]) -> Backups:
    if "backup" not in ctx.hass.config.components:
        raise UnreadableError("system_no_backup_integration")
    from homeassistant.components import backup  # noqa: PLC0415

    try:
        async with asyncio.timeout(BACKUP_WAIT_SECONDS):
            found, errors = await backup.async_get_manager(ctx.hass).async_get_backups()
    except TimeoutError as error:
        raise UnreadableError("system_backups_slow") from error
    # An add-on's own backup, made before an update, would not bring the house back.
    dates = (dt_util.parse_datetime(b.date) for b in found.values() if b.homeassistant_included)
    newest = max((date.timestamp() for date in dates if date), default=None)
    return Backups(newest=newest, unreachable=tuple(sorted(errors)))


async def _disk(ctx: ReadContext[Any]) -> Disk:
    hass = ctx.hass
    if is_hassio(hass):
        from homeassistant.components import hassio  # noqa: PLC0415

        try:
            host = hassio.get_host_info(hass)
        except hassio.HassioNotReadyError as error:
            raise UnreadableError("system_supervisor_not_ready") from error
        return Disk(
            free=host["disk_free"] * GIGABYTE,
            total=host["disk_total"] * GIGABYTE,
            core_issue=_supervisor_issue(hass, "issue_system_free_space"),
        )
    try:
        usage = await hass.async_add_executor_job(shutil.disk_usage, hass.config.config_dir)
    except OSError as error:
        raise UnreadableError("system_disk_unreadable", error=str(error)) from error
    return Disk(free=usage.free, total=usage.total)


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(section=ADDONS, read=_addons),
    Reader(section=RETRYING_SINCE, read=_retrying, needs=(INTEGRATIONS,), stored=True),
    Reader(section=DATABASE, read=_database, stored=True),
    Reader(section=BACKUPS, read=_backups, dated=True),
    Reader(section=DISK, read=_disk),
)
