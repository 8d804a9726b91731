"""Reads the recorder's statistics into columns, without a heap of row objects."""

from array import array
from collections.abc import Collection, Iterator
from itertools import batched
from typing import Final, Literal

from homeassistant.components.recorder import statistics
from homeassistant.components.recorder.models import StatisticMeanType, StatisticMetaData
from homeassistant.core import HomeAssistant
from homeassistant.util.dt import utc_from_timestamp

from ..compat import tables
from . import recording
from .series import Statistics

type Period = Literal["hour", "5minute"]

# Few enough that one job is short, and its columns are small.
_IDS_PER_JOB: Final = 200


async def async_read(
    hass: HomeAssistant, ids: Collection[str], start: float, end: float, period: Period = "hour"
) -> dict[str, Statistics]:
    """Return the periods that start from `start` and before `end`, for ids that have means."""
    found: dict[str, Statistics] = {}
    for batch in batched(sorted(ids), _IDS_PER_JOB, strict=False):
        found |= await recording.async_read(hass, _read, hass, set(batch), start, end, period)
    return found


async def async_as_stored(hass: HomeAssistant, ids: Collection[str]) -> list[str]:
    """Return some ids in the order in which an hour's rows lie, so that neighbours share pages."""
    keys = await recording.async_read(hass, _keys, hass, ids)
    return sorted(ids, key=lambda name: keys.get(name, 0))


def _keys(hass: HomeAssistant, ids: Collection[str]) -> dict[str, int]:
    return {
        name: key
        for batch in batched(ids, _IDS_PER_JOB, strict=False)
        for name, (key, _) in statistics.get_metadata(hass, statistic_ids=set(batch)).items()
    }


def _read(
    hass: HomeAssistant, ids: set[str], start: float, end: float, period: Period
) -> dict[str, Statistics]:
    known = {
        key: meta
        for key, meta in statistics.get_metadata(hass, statistic_ids=ids).values()
        if meta["mean_type"] == StatisticMeanType.ARITHMETIC
    }
    if tables.is_known(hass):
        rows = tables.statistic_rows(hass, known, start, end, hourly=period == "hour")
    else:
        rows = (
            (key, array("d", _public_rows(hass, known[key], start, end, period))) for key in known
        )
    return {
        known[key]["statistic_id"]: Statistics(
            known[key]["unit_of_measurement"], *(numbers[column::4] for column in range(4))
        )
        for key, numbers in rows
    }


def _public_rows(
    hass: HomeAssistant, meta: StatisticMetaData, start: float, end: float, period: Period
) -> Iterator[float]:
    name, kind, unit = meta["statistic_id"], meta["unit_class"], meta["unit_of_measurement"]
    # Unasked, Core converts to the unit that the sensor shows today.
    units = {kind: unit} if kind and unit else None
    since, until = utc_from_timestamp(start), utc_from_timestamp(end)
    found = statistics.statistics_during_period(
        hass, since, until, {name}, period, units, {"mean", "min", "max"}
    )
    for row in found.get(name, ()):
        if (mean := row["mean"]) is not None:
            yield from (row["start"], mean)
            yield from (mean if value is None else value for value in (row["min"], row["max"]))
