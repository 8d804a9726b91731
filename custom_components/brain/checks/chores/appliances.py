"""Follows a machine from one reading to the next, up to the load that waits in it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil, isnan
from statistics import fmean
from typing import Final

from ...const import DAY, HOUR, MINUTE
from .power import PowerCurve
from .profile import MAX_CYCLE_SECONDS, Profile, grouped, is_cycle, learn
from .runs import idle_level, runs_in
from .section import Appliance, Load, Run

HISTORY_SECONDS: Final = 10 * DAY
WAITS_SECONDS: Final = 14 * HOUR
RUNS_KEPT: Final = 80
# Moving the mark is a write, and leaving it means reading those rows again.
QUIET_READ_SECONDS: Final = 2 * HOUR
# A machine pauses all the time, so an end is not foreseen until this much quiet has passed.
SETTLING_SECONDS: Final = 5 * MINUTE
# Less than both is a drain pump or a turn of the drum, not another start.
RESTART_WATTS: Final = 100
RESTART_SECONDS: Final = 5 * MINUTE
# Opening the door is what stops some machines, a moment before the power shows it.
DOOR_SLACK_SECONDS: Final = 2 * MINUTE
CHART_POINTS: Final = 140
CHART_LEAD_SECONDS: Final = 10 * MINUTE


def has_news(appliance: Appliance, last_changed: float) -> bool:
    """Tell whether reading its sensor's history could change anything."""
    return appliance.read_until is None or appliance.busy or last_changed >= appliance.read_until


def read_from(appliance: Appliance, now: float) -> float:
    """Return the whole minute at which the next curve has to start."""
    return max(appliance.read_until or 0, _minute(now - HISTORY_SECONDS))


def advance(appliance: Appliance, curve: PowerCurve, now: float) -> Appliance:
    """Take in the power since `read_from`."""
    first = next((i for i, mean in enumerate(curve.means) if not isnan(mean)), None)
    if first is None:
        return replace(appliance, busy=False, ends_at=None)
    fresh = appliance.read_until is None
    if fresh:
        appliance = replace(appliance, since=curve.time(first), idle_watts=idle_level(curve))
    runs = runs_in(curve, appliance.kind, appliance.idle_watts)
    profile = learn(appliance, [*appliance.runs, *runs], now)
    groups = grouped(runs, profile.wait)
    left = _quiet_needed(groups[-1], curve, profile) if groups else 0
    endless = left > 0 and now - groups[-1][0].start > MAX_CYCLE_SECONDS + profile.wait
    present = groups.pop() if left > 0 and not endless else []
    waiting = appliance.waiting
    for group in groups:
        if profile.ready and not endless and not group[-1].cut and is_cycle(group, appliance.kind):
            waiting = _load(group, curve, profile, held_back=appliance.waiting is not None)
        elif _is_start(group):
            waiting = None
    # While the sensor is away no quiet is seen, and the end would move with every look.
    settled = present and now - present[-1].end >= SETTLING_SECONDS and not isnan(curve.means[-1])
    appliance = replace(
        appliance,
        waiting=None if _is_start(present) else waiting,
        had_load=appliance.had_load or waiting is not None,
        busy=bool(present),
        ends_at=_minute(now) + left if settled else None,
    )
    until = present[0].start if present else _minute(now)
    if not (fresh or groups or until - curve.start >= QUIET_READ_SECONDS):
        return appliance
    return replace(
        appliance,
        read_until=until,
        runs=(*appliance.runs, *(run for group in groups for run in group))[-RUNS_KEPT:],
        idle_watts=idle_level(curve) if endless or not runs else appliance.idle_watts,
    )


def aged(appliance: Appliance, now: float) -> Appliance:
    """Forget a load that has waited too long."""
    load = appliance.waiting
    if load and now - load.end >= WAITS_SECONDS:
        return replace(appliance, waiting=None)
    return appliance


def released(appliance: Appliance) -> Appliance:
    """Let out a load that the look before this one held back."""
    load = appliance.waiting
    if load and load.held_back:
        return replace(appliance, waiting=replace(load, held_back=False))
    return appliance


def was_opened(load: Load, states: Iterable[tuple[float, str]]) -> bool:
    """Tell whether a door's states, oldest first, show it opening once a cycle was over."""
    before = None
    for moment, state in states:
        if state == "on" != before and moment >= load.end - DOOR_SLACK_SECONDS:
            return True
        before = state if state in ("on", "off") else before
    return False


def _quiet_needed(runs: Sequence[Run], curve: PowerCurve, profile: Profile) -> float:
    """Return how much more quiet has to be seen. The present minute is not over yet."""
    return profile.wait - (len(curve.seen(runs[-1].end)) - (not isnan(curve.means[-1]))) * MINUTE


def _is_start(runs: Sequence[Run]) -> bool:
    return any(r.peak >= RESTART_WATTS or r.end - r.start >= RESTART_SECONDS for r in runs)


def _load(runs: Sequence[Run], curve: PowerCurve, profile: Profile, *, held_back: bool) -> Load:
    start, end = runs[0].start, runs[-1].end
    first = curve.index(start - CHART_LEAD_SECONDS)
    last = min(curve.index(end + profile.wait), len(curve.means))
    step = ceil((last - first) / CHART_POINTS)
    means = ((curve.time(i), fmean(curve.means[i : i + step])) for i in range(first, last, step))
    points = tuple((moment, None if isnan(mean) else round(mean)) for moment, mean in means)
    return Load(start=start, end=end, points=points, held_back=held_back)


def _minute(moment: float) -> float:
    return moment // MINUTE * MINUTE
