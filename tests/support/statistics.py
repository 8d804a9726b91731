"""Puts statistics into the real recorder."""

from datetime import timedelta

from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.db_schema import Statistics, StatisticsShortTerm
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import STATISTIC_UNIT_TO_UNIT_CONVERTER


async def import_hourly(home, entity_id, unit, start, values, *, short_term=False):
    """Import a value an hour, or every five minutes: a mean, (mean, min, max) or None."""
    converter = STATISTIC_UNIT_TO_UNIT_CONVERTER.get(unit)
    metadata = {
        "statistic_id": entity_id,
        "source": "recorder",
        "name": None,
        "unit_of_measurement": unit,
        "unit_class": converter and converter.UNIT_CLASS,
        "has_sum": False,
        "mean_type": StatisticMeanType.ARITHMETIC,
    }
    step = timedelta(minutes=5 if short_term else 60)
    rows = [
        {"start": start + i * step}
        | dict(
            zip(
                ("mean", "min", "max"),
                value if isinstance(value, tuple) else [value] * 3,
                strict=True,
            )
        )
        for i, value in enumerate(values)
        if value is not None
    ]
    table = StatisticsShortTerm if short_term else Statistics
    get_instance(home.hass).async_import_statistics(metadata, rows, table)
    await home.recorded()
