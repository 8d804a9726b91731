"""Each measure boiled down to a few named figures per entity, for a reader who is not a check."""

from collections.abc import Callable, Mapping
from statistics import median
from typing import Any, Final

from ..checks.baselines import gauges
from ..checks.baselines.section import BASELINES, Baselines, unpack
from ..checks.bedtime import closures
from ..checks.bedtime.closures import CLOSURES, Tally
from ..checks.chores.profile import learn
from ..checks.chores.section import APPLIANCES, Appliance
from ..checks.climate.section import THERMAL, Thermal
from ..checks.forecasts.section import BATTERIES, FREE_SPACE, BatteryLevels, FreeSpace
from ..const import DAY
from ..house.inventory import ENTITIES, EntityRecord
from ..house.snapshot import Section, Snapshot

# By entity id, the figures by name.
type Figures = dict[str, dict[str, Any]]

WEEK: Final = 7


def _with_entities[T](values: Mapping[str, T], snapshot: Snapshot) -> list[tuple[EntityRecord, T]]:
    """Pair values with their entities, less those that are ignored or gone."""
    entities = snapshot[ENTITIES].values()
    found = {key: e for e in entities if not e.ignored for key in (e.entity_id, e.subject)}
    return [(found[key], value) for key, value in values.items() if key in found]


def _baselines(baselines: Baselines, snapshot: Snapshot) -> Figures:
    moved = []
    for entity, baseline in _with_entities(baselines.sensors, snapshot):
        levels = unpack(baseline.levels)
        weeks = {"level_last_week": levels[-WEEK:], "level_before_that": levels[:-WEEK]}
        seen = {name: [v for v in days if v is not None] for name, days in weeks.items()}
        usual = {name: median(days) for name, days in seen.items() if days}
        if usual:
            shown = {name: round(gauges.shown(v, entity.unit), 2) for name, v in usual.items()}
            move = (max(usual.values()) - min(usual.values())) / gauges.FLOORS[baseline.gauge].drift
            moved.append((move, entity.entity_id, {"unit": entity.unit, **shown}))
    # A briefing keeps the first few, which should be those that have moved most.
    return {entity_id: figures for _, entity_id, figures in sorted(moved, key=lambda row: -row[0])}


def _thermal(thermal: Thermal, snapshot: Snapshot) -> Figures:
    rooms = {}
    for entity, model in _with_entities(thermal.models, snapshot):
        figures = {
            "usual_celsius": median(model.usual),
            "cold_days_celsius": model.low,
            "share_of_lead_over_outdoors_lost_per_hour": model.loss,
            "heating_celsius_per_hour": model.gain,
        }
        rooms[entity.entity_id] = {n: round(v, 3) for n, v in figures.items() if v is not None}
    return rooms


def _closures(tallies: Mapping[str, Tally], snapshot: Snapshot) -> Figures:
    return {
        entity.entity_id: {"share_of_time_open": round(sum(tally.open) / sum(tally.seen), 3)}
        for entity, tally in _with_entities(tallies, snapshot)
        if closures.is_learned(tally)
    }


def _appliances(appliances: Mapping[str, Appliance], snapshot: Snapshot) -> Figures:
    return {
        entity.entity_id: {
            "kind": appliance.kind.value,
            "recent_cycles": profile.cycles,
            "running_watts": round(profile.running_watts),
            "idle_watts": round(appliance.idle_watts, 1),
        }
        for entity, appliance in _with_entities(appliances, snapshot)
        if (profile := learn(appliance, appliance.runs, snapshot.now)).ready
    }


def _batteries(batteries: Mapping[str, BatteryLevels], snapshot: Snapshot) -> Figures:
    read = [(e, own.points) for e, own in _with_entities(batteries, snapshot) if own.points]
    return {
        entity.entity_id: {
            "first_percent": round(points[0].level),
            "latest_percent": round(points[-1].level),
            "days_between": round((points[-1].ts - points[0].ts) / DAY),
        }
        for entity, points in sorted(read, key=lambda row: row[1][-1].level)
    }


def _free_space(disk: FreeSpace, _: Snapshot) -> Figures:
    if not disk.points:
        return {}
    sizes = {"total_gb": disk.total, "free_gb": disk.points[-1].level}
    return {"disk": {name: round(size / 1e9, 1) for name, size in sizes.items()}}


# The rhythm is not here, as its progress already gives its four times.
FIGURES: Final[Mapping[Section[Any], Callable[[Any, Snapshot], Figures]]] = {
    BASELINES: _baselines,
    THERMAL: _thermal,
    CLOSURES: _closures,
    APPLIANCES: _appliances,
    BATTERIES: _batteries,
    FREE_SPACE: _free_space,
}
