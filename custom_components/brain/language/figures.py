"""Each measure boiled down to a few named figures per entity, for a reader who is not a check."""

from collections.abc import Callable, Iterator, Mapping
from statistics import median
from typing import Any, Final

from ..checks.baselines import gauges
from ..checks.baselines.section import BASELINES, unpack
from ..checks.bedtime import closures
from ..checks.bedtime.closures import CLOSURES
from ..checks.chores.profile import learn
from ..checks.chores.section import APPLIANCES
from ..checks.climate.section import THERMAL
from ..checks.forecasts.section import BATTERIES, FREE_SPACE
from ..const import DAY
from ..house.inventory import ENTITIES, EntityRecord
from ..house.snapshot import Section, Snapshot

type Figures = dict[str, Any]
type _Rows = Iterator[tuple[str, Figures]]

WEEK: Final = 7
_DISK: Final = "disk"


def figures_of(name: str, snapshot: Snapshot) -> dict[str, Figures]:
    """Return the figures of one section, less those of entities that are ignored or gone."""
    for section, rows in _FIGURES.items():
        if section.name == name and snapshot.obstacle((section, ENTITIES)) is None:
            entities = snapshot[ENTITIES].values()
            found = {key: e for e in entities if not e.ignored for key in (e.entity_id, e.subject)}
            return dict(rows(snapshot, found))
    return {}


def _held[T](
    values: Mapping[str, T], entities: Mapping[str, EntityRecord]
) -> Iterator[tuple[EntityRecord, T]]:
    return ((entities[key], value) for key, value in values.items() if key in entities)


def _baselines(snapshot: Snapshot, entities: Mapping[str, EntityRecord]) -> _Rows:
    moved = []
    for entity, baseline in _held(snapshot[BASELINES].sensors, entities):
        levels = unpack(baseline.levels)
        weeks = {"level_last_week": levels[-WEEK:], "level_before_that": levels[:-WEEK]}
        seen = {name: [v for v in days if v is not None] for name, days in weeks.items()}
        usual = {name: median(days) for name, days in seen.items() if days}
        if usual:
            shown = {name: round(gauges.shown(v, entity.unit), 2) for name, v in usual.items()}
            move = (max(usual.values()) - min(usual.values())) / gauges.FLOORS[baseline.gauge].drift
            moved.append((move, entity.entity_id, {"unit": entity.unit, **shown}))
    # A briefing keeps the first few, which should be those that have moved most.
    for _, entity_id, figures in sorted(moved, key=lambda row: -row[0]):
        yield entity_id, figures


def _thermal(snapshot: Snapshot, entities: Mapping[str, EntityRecord]) -> _Rows:
    for entity, model in _held(snapshot[THERMAL].models, entities):
        figures = {
            "usual_celsius": median(model.usual),
            "cold_days_celsius": model.low,
            "share_of_lead_over_outdoors_lost_per_hour": model.loss,
            "heating_celsius_per_hour": model.gain,
        }
        yield entity.entity_id, {name: round(v, 3) for name, v in figures.items() if v is not None}


def _closures(snapshot: Snapshot, entities: Mapping[str, EntityRecord]) -> _Rows:
    for entity, tally in _held(snapshot[CLOSURES], entities):
        if closures.is_learned(tally):
            share = sum(tally.open) / sum(tally.seen)
            yield entity.entity_id, {"share_of_time_open": round(share, 3)}


def _appliances(snapshot: Snapshot, entities: Mapping[str, EntityRecord]) -> _Rows:
    for entity, appliance in _held(snapshot[APPLIANCES], entities):
        if (profile := learn(appliance, appliance.runs, snapshot.now)).ready:
            yield (
                entity.entity_id,
                {
                    "kind": appliance.kind.value,
                    "recent_cycles": profile.cycles,
                    "running_watts": round(profile.running_watts),
                    "idle_watts": round(appliance.idle_watts, 1),
                },
            )


def _batteries(snapshot: Snapshot, entities: Mapping[str, EntityRecord]) -> _Rows:
    held = [(e, kept.points) for e, kept in _held(snapshot[BATTERIES], entities) if kept.points]
    for entity, points in sorted(held, key=lambda row: row[1][-1].level):
        first, last = points[0], points[-1]
        yield (
            entity.entity_id,
            {
                "first_percent": round(first.level),
                "latest_percent": round(last.level),
                "days_between": round((last.ts - first.ts) / DAY),
            },
        )


def _free_space(snapshot: Snapshot, _: Mapping[str, EntityRecord]) -> _Rows:
    disk = snapshot[FREE_SPACE]
    if disk.points:
        sizes = {"total_gb": disk.total, "free_gb": disk.points[-1].level}
        yield _DISK, {name: round(size / 1e9, 1) for name, size in sizes.items()}


# The rhythm is not here, as its progress already gives its four times.
_FIGURES: Final[dict[Section[Any], Callable[[Snapshot, Mapping[str, EntityRecord]], _Rows]]] = {
    BASELINES: _baselines,
    THERMAL: _thermal,
    CLOSURES: _closures,
    APPLIANCES: _appliances,
    BATTERIES: _batteries,
    FREE_SPACE: _free_space,
}
SECTIONS: Final = tuple(_FIGURES)
