"""Simulated rooms with known constants, and faults to plant in real ones."""

from math import exp, pi, sin
from random import Random
from statistics import fmean

HOUR, DAY = 3600, 86_400


def winter(ts):
    """Return an outdoor temperature around 2 °C, with a daily and a slower swing."""
    return 2 + 3 * sin(2 * pi * (ts / DAY - 0.375)) + 3 * sin(ts / DAY)


def schedule(on=6, off=22, day=21, night=10):
    return lambda ts: day if on <= ts % DAY / HOUR < off else night


def simulate(start, days, loss, gain, *, target=None, outdoor=winter, noise=0, step=0.01):
    """Return the time, the reading and whether it heats, every five minutes. Days are UTC's."""
    target, random, value, rows = target or schedule(), Random(1), 18, []
    for ts in range(int(start), int(start + days * DAY), 300):
        leak = loss * (value - outdoor(ts))
        heat = min(gain, max(0, leak + (target(ts) - value) * 12))
        rows.append((ts, round((value + random.gauss(0, noise)) / step) * step, heat > 0))
        value += (heat - leak) / 12
    return rows


def by_hour(rows):
    """Return the hourly means of rows that begin with a time and a value."""
    hours = {}
    for ts, value, *_ in rows:
        hours.setdefault(int(ts // HOUR), []).append(value)
    return {hour: fmean(values) for hour, values in hours.items()}


def cooling(key, since, towards, rate):
    """Return an `alter` under which a room closes on a temperature at a rate per hour."""

    def alter(sensor, ts, value):
        if sensor.key != key or ts < since:
            return value
        return towards + (value - towards) * exp(-rate * (ts - since) / HOUR)

    return alter
