"""Selects of sensors' statistics."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator
from itertools import chain

from homeassistant.components.recorder import db_schema as db
from homeassistant.core import HomeAssistant
from sqlalchemy import func, select

from .access import connected, partitions


def statistic_rows(
    hass: HomeAssistant, keys: Collection[int], start: float, end: float, *, hourly: bool
) -> Iterator[tuple[int, array[float]]]:
    """Yield each key's periods that start from `start` and before `end`, and have a mean.

    They come oldest first in one array, as four numbers each: start, mean, least and most.
    """
    table = db.Statistics if hourly else db.StatisticsShortTerm
    extremes = (func.coalesce(column, table.mean) for column in (table.min, table.max))
    query = (
        select(table.metadata_id, table.start_ts, table.mean, *extremes)
        .where(table.metadata_id.in_(list(keys)), table.start_ts >= start, table.start_ts < end)
        .where(table.mean.is_not(None))
        .order_by(table.metadata_id, table.start_ts)
    )
    numbers = array("d")
    with connected(hass) as connection:
        for rows in partitions(connection, query):
            numbers.fromlist(list(chain.from_iterable(rows)))
    owners = numbers[::5]
    del numbers[::5]
    for key in keys:
        yield key, numbers[4 * bisect_left(owners, key) : 4 * bisect_right(owners, key)]
