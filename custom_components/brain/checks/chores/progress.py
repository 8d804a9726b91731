"""Says how far the learning of a house's machines has got."""

from collections.abc import Mapping
from typing import Final

from ...base.message import Message
from ...const import MINUTE
from ...house.inventory import ENTITIES
from ...house.snapshot import Snapshot
from ..progress import Progress, Readiness
from .profile import LEARNING_SECONDS, MIN_CYCLES, learn
from .section import Appliance

# So many runs without cycles among them are some other thing's.
RUNS_TO_JUDGE: Final = 15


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
