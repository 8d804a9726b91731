"""The hours in which only what is urgent is sent."""

from datetime import datetime, time, timedelta, tzinfo


def release(start: time, end: time, moment: float, zone: tzinfo) -> float:
    """Return the first moment, from a given one on, that is not quiet. Equal times never are."""
    local = datetime.fromtimestamp(moment, zone)
    clock, day = local.time(), local.date()
    if start > end and clock >= start:
        return datetime.combine(day + timedelta(days=1), end, zone).timestamp()
    if clock < end and (start <= clock or start > end):
        # In the hour that the clocks repeat, the end is in the same run of it as the moment.
        return datetime.combine(day, end.replace(fold=local.fold), zone).timestamp()
    return moment
