"""Reads the daily levels of the batteries and the disk."""

from collections.abc import Mapping
from typing import Any, Final

from homeassistant.core import HomeAssistant

from ...base.message import Message
from ...base.span import Span
from ...const import DAY
from ...history import recording, statistics
from ...history.series import Statistics
from ...history.timeline import Timeline
from ...house.equipment import Equipment
from ...house.inventory import DEVICES, ENTITIES, UNREGISTERED
from ..reader import ReadContext, Reader
from ..reading import timelines
from ..system.section import DISK
from . import battery_levels, free_space
from .depletion import DAYS_KEPT
from .section import BATTERIES, FREE_SPACE, BatteryLevels, FreeSpace, Point

type Batteries = Mapping[str, BatteryLevels]


async def _batteries(ctx: ReadContext[Batteries]) -> Batteries:
    hass, previous, now = ctx.hass, ctx.previous or {}, ctx.snapshot.now
    today = now // DAY * DAY
    kept = Span(ctx.snapshot.uptime.horizon(DAYS_KEPT * DAY) // DAY * DAY, today)
    entities = await hass.async_add_executor_job(
        lambda: battery_levels.batteries_of(Equipment(ctx.snapshot))
    )
    found: dict[str, BatteryLevels] = {}
    due: dict[float, dict[str, BatteryLevels]] = {}
    entities = [e for e in entities if not recording.is_excluded(hass, e.entity_id)]
    for entity in entities:
        levels = battery_levels.within(previous.get(entity.subject, BatteryLevels()), kept)
        found[entity.entity_id] = levels
        if levels.until < today:
            start = max(levels.until, today - DAYS_KEPT * DAY)
            due.setdefault(start, {})[entity.entity_id] = levels
    for start, group in due.items():
        found |= await _extended(hass, group, Span(start, today), now)
    return {entity.subject: found[entity.entity_id] for entity in entities}


async def _extended(hass: HomeAssistant, due: Batteries, days: Span, now: float) -> Batteries:
    """Add some days: from statistics, and from states for the days that those lack."""
    means = await statistics.async_read(hass, due, *days)
    found, lacking = await hass.async_add_executor_job(_from_statistics, due, means, days)
    async for timeline, running in timelines.async_each(hass, lacking, Span(days.start, now)):
        name = timeline.entity_id
        found[name] = await hass.async_add_executor_job(
            _merged, due[name], means.get(name), timeline, tuple(running), days
        )
    return found


def _from_statistics(
    due: Batteries, means: Mapping[str, Statistics], days: Span
) -> tuple[dict[str, BatteryLevels], list[str]]:
    """Extend the batteries that have statistics on each of the days, and name the others."""
    found, count = {}, round((days.end - days.start) / DAY)
    for name, levels in due.items():
        hours = _hours(means.get(name))
        if len({point.ts // DAY for point in hours}) == count:
            found[name] = battery_levels.extend(levels, hours, days.end)
    return found, [name for name in due if name not in found]


def _hours(means: Statistics | None) -> list[Point]:
    if means is None or means.unit != "%":
        return []
    return list(map(Point, means.starts, means.means, strict=True))


def _merged(
    levels: BatteryLevels,
    means: Statistics | None,
    timeline: Timeline,
    running: tuple[Span, ...],
    days: Span,
) -> BatteryLevels:
    hours = _hours(means)
    covered = {point.ts // DAY for point in hours}
    hours += (
        p for p in battery_levels.hourly(timeline, running, days) if p.ts // DAY not in covered
    )
    return battery_levels.extend(levels, hours, days.end)


async def _free_space(ctx: ReadContext[FreeSpace]) -> FreeSpace:
    return free_space.sample(ctx.previous, ctx.snapshot[DISK], ctx.snapshot.now)


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(
        section=BATTERIES,
        read=_batteries,
        needs=(ENTITIES, DEVICES, UNREGISTERED),
        stored=True,
        label=Message("forecasts_batteries_label"),
        progress=battery_levels.progress,
    ),
    Reader(
        section=FREE_SPACE,
        read=_free_space,
        needs=(DISK,),
        stored=True,
        label=Message("forecasts_space_label"),
        progress=free_space.progress,
    ),
)
