"""Real and made-up power logs, as lists of (seconds, watts), and the cycles in them."""

import csv
from datetime import UTC, datetime
from itertools import pairwise
from math import ceil

from custom_components.brain.const import DAY, HOUR, MINUTE


def read_log(path, days=20):
    """Return a log from second 0, without its missing days, repeated to reach some days."""
    with path.open() as file:
        rows = [
            (datetime.fromisoformat(row["time"]).replace(tzinfo=UTC).timestamp(), row["watts"])
            for row in csv.DictReader(file)
        ]
    present = {day: n for n, day in enumerate(sorted({at // DAY for at, _ in rows}))}
    once = [(present[at // DAY] * DAY + at % DAY, float(watts)) for at, watts in rows]
    turns = range(ceil(days / len(present)))
    return [(at + turn * len(present) * DAY, watts) for turn in turns for at, watts in once]


def marked_cycles(log):
    """Return each cycle's start and end, with hindsight and one fixed rule for all machines.

    Readings above 20 W make one burst until 20 minutes pass without one. A burst of 150 Wh is a
    cycle. A smaller one up to 40 minutes after it, such as a last drain, is its tail.
    """
    bursts = []
    for (at, watts), (until, _) in pairwise(log):
        if watts > 20:
            if not bursts or at - bursts[-1][1] >= 20 * MINUTE:
                bursts.append([at, at, 0])
            bursts[-1][1] = until
            bursts[-1][2] += watts * (until - at) / HOUR
    cycles = []
    for start, end, energy in bursts:
        if energy >= 150:
            cycles.append((start, end))
        elif cycles and start - cycles[-1][1] <= 40 * MINUTE:
            cycles[-1] = cycles[-1][0], end
    return cycles


WASH = ((5, 60), (15, 2000), (30, 120), (10, 450))


def programme(start, steps=WASH, idle=4):
    """Return the readings of steps of (minutes, watts), and then the fall to idle."""
    log = []
    for minutes, watts in steps:
        log.append((start, watts))
        start += minutes * MINUTE
    return [*log, (start, idle)]


def twice_a_week(steps=WASH, idle=4):
    """Return ten days in which a machine ran on the third and the seventh."""
    return [(0, idle), *(r for day in (2, 6) for r in programme(day * DAY, steps, idle))]
