"""What a machine's past runs say of it: whether it works in cycles, and how long it pauses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from statistics import median_low
from typing import Final

from ...base.message import Message
from ...const import DAY, HOUR, MINUTE
from ...house.inventory import ENTITIES
from ...house.snapshot import Snapshot
from ..progress import Progress, Readiness
from .section import Appliance, ApplianceKind, Run

MIN_WAIT: Final = 20 * MINUTE
MIN_LULL: Final = 10 * MINUTE
MAX_LULL: Final = 45 * MINUTE
LULL_MARGIN_PERCENT: Final = 110
# A pause with this much of a usual cycle on both sides of it lay between two loads.
WHOLE_LOAD_SHARE: Final = 0.6

# A kettle, a pre-rinse or an extra spin is shorter or lighter than this.
MIN_CYCLE_SECONDS: Final = 15 * MINUTE
MIN_RUN_SECONDS: Final = 10 * MINUTE
MIN_CYCLE_WATT_HOURS: Final = 50
MAX_CYCLE_SECONDS: Final = 10 * HOUR
# A fan, a fridge or a television stays under the first, or is level under the second.
MIN_PEAK_WATTS: Final = 200
MIN_LEVEL_WATTS: Final = 300
LEVEL_RATIO: Final = 1.5
# Without a name, a cycle has to show both a heater and a motor.
MIN_HEATING_MINUTES: Final = 4
MIN_MOTOR_MINUTES: Final = 10

MIN_CYCLES: Final = 2
LEARNING_SECONDS: Final = 5 * DAY
MIN_ENERGY_IN_CYCLES: Final = 0.6
MAX_CYCLES_A_DAY: Final = 8
# So many runs without cycles among them are some other thing's.
RUNS_TO_JUDGE: Final = 15


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    """A machine's ways."""

    cycles: int
    running_watts: float
    lull: float
    # It has been watched for long enough, and behaves like what it is called.
    ready: bool

    @property
    def wait(self) -> float:
        """Return how long it has to be quiet before a cycle is over."""
        return max(MIN_WAIT, self.lull)


def learn(appliance: Appliance, runs: Sequence[Run], now: float) -> Profile:
    """Return the profile that some runs give."""
    cycles = [group for group in grouped(runs, MAX_LULL) if is_cycle(group, appliance.kind)]
    if not cycles:
        return Profile(cycles=0, running_watts=0, lull=MAX_LULL, ready=False)
    energy = sum(map(_energy, cycles))
    days = max(1, (now - runs[0].start) / DAY)
    return Profile(
        cycles=len(cycles),
        running_watts=energy * HOUR / sum(map(_worked, cycles)),
        lull=_lull(cycles, appliance.kind),
        ready=appliance.since is not None
        and now - appliance.since >= LEARNING_SECONDS
        and MIN_CYCLES <= len(cycles) <= MAX_CYCLES_A_DAY * days
        and energy >= MIN_ENERGY_IN_CYCLES * _energy(runs),
    )


def grouped(runs: Sequence[Run], pause: float) -> list[list[Run]]:
    """Put together the runs that have less than a pause between them."""
    groups: list[list[Run]] = []
    for run in runs:
        if groups and run.start - groups[-1][-1].end < pause:
            groups[-1].append(run)
        else:
            groups.append([run])
    return groups


def is_cycle(runs: Sequence[Run], kind: ApplianceKind) -> bool:
    """Tell whether some runs amount to a load."""
    worked, energy, peak = _worked(runs), _energy(runs), max(run.peak for run in runs)
    if kind is ApplianceKind.UNNAMED and (
        sum(run.heating_minutes for run in runs) < MIN_HEATING_MINUTES
        or sum(run.motor_minutes for run in runs) < MIN_MOTOR_MINUTES
    ):
        return False
    return (
        worked >= MIN_CYCLE_SECONDS
        and any(run.end - run.start >= MIN_RUN_SECONDS for run in runs)
        and runs[-1].end - runs[0].start <= MAX_CYCLE_SECONDS
        and energy >= MIN_CYCLE_WATT_HOURS
        and peak >= MIN_PEAK_WATTS
        and (peak >= MIN_LEVEL_WATTS or peak >= LEVEL_RATIO * energy * HOUR / worked)
    )


def _lull(cycles: Sequence[Sequence[Run]], kind: ApplianceKind) -> float:
    seen = [cycle for cycle in cycles if not all(run.cut for run in cycle)]
    if kind is ApplianceKind.DISHWASHER and len(seen) < MIN_CYCLES:
        # Hourly figures hide the long rest in which most dishwashers dry.
        return MAX_LULL
    whole = WHOLE_LOAD_SHARE * median_low(map(_worked, seen or cycles))
    lulls = (
        after.start - before.end
        for cycle in seen
        for index, (before, after) in enumerate(pairwise(cycle), 1)
        if not before.cut and min(_worked(cycle[:index]), _worked(cycle[index:])) < whole
    )
    longest = ceil(max(lulls, default=0) * LULL_MARGIN_PERCENT / (100 * MINUTE)) * MINUTE
    return min(max(longest, MIN_LULL), MAX_LULL)


def _worked(runs: Sequence[Run]) -> float:
    return sum(run.end - run.start for run in runs)


def _energy(runs: Sequence[Run]) -> float:
    return sum(run.watt_hours for run in runs)


def progress(appliances: Mapping[str, Appliance], snapshot: Snapshot) -> Progress:
    """Return the state of the machine that is furthest on, with a sentence on each."""
    if not appliances:
        return Progress(Readiness.UNAVAILABLE, Message("chores_no_machines"))
    each = [_of_one(appliance, snapshot) for appliance in appliances.values()]
    detail = Message.of("chores_machines", machines=tuple(one.detail for one in each))
    states = {one.readiness for one in each}
    if Readiness.READY in states:
        return Progress(Readiness.READY, detail)
    if Readiness.COLLECTING in states:
        ready_at = min((one.ready_at for one in each if one.ready_at), default=None)
        return Progress(Readiness.COLLECTING, detail, ready_at)
    return Progress(Readiness.UNAVAILABLE, detail)


def _of_one(appliance: Appliance, snapshot: Snapshot) -> Progress:
    sensor = snapshot[ENTITIES].get(appliance.entity_id)
    name = sensor.name if sensor else appliance.entity_id
    if appliance.since is None:
        return Progress(Readiness.UNAVAILABLE, Message.of("chores_unrecorded", name=name))
    profile = learn(appliance, appliance.runs, snapshot.now)
    if profile.ready:
        learned = Message.of(
            "chores_learned",
            name=name,
            idle=round(appliance.idle_watts),
            running=round(profile.running_watts),
            minutes=round(profile.wait / MINUTE),
        )
        return Progress(Readiness.READY, learned)
    ready_at = appliance.since + LEARNING_SECONDS
    if snapshot.now < ready_at:
        return Progress(Readiness.COLLECTING, Message.of("chores_learning", name=name), ready_at)
    if profile.cycles < MIN_CYCLES and len(appliance.runs) < RUNS_TO_JUDGE:
        return Progress(Readiness.COLLECTING, Message.of("chores_too_few_cycles", name=name))
    return Progress(Readiness.UNAVAILABLE, Message.of("chores_unlike", name=name))
