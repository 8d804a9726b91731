"""An automation that only entities which have long been unavailable can set off."""

from collections.abc import Iterator
from typing import Final

from ...automations.config import Config, as_list
from ...automations.gates import live_triggers, read_trigger, template_inputs
from ...automations.targets import target_of
from ...base.message import Message
from ...base.severity import Severity
from ...house.snapshot import Snapshot
from ..check import Check
from ..configs import CONFIGS
from ..devices.section import UNAVAILABLE_SINCE
from ..hit import Hit
from .house import House, place
from .triggers import watches_absence

MIN_DAYS: Final = 2


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    house, since = House(snapshot), snapshot[UNAVAILABLE_SINCE]
    for loaded in house.automations():
        sources = [_sources(house, trigger) for trigger in live_triggers(loaded.config)]
        names = tuple(dict.fromkeys(name for source in sources for name in source))
        if not sources or not all(sources) or any(name not in since for name in names):
            continue
        if (days := house.days_since(max(since[name] for name in names))) >= MIN_DAYS:
            yield house.hit(
                loaded,
                title=Message.of("automations_dead_trigger_title", name=loaded.name),
                detail=Message.of(
                    "automations_dead_trigger_detail",
                    entities=names,
                    days=days,
                    place=place(loaded),
                ),
            )


def _sources(house: House, trigger: Config) -> list[str]:
    """Return the entities that alone can fire a trigger, or none if something else can."""
    kind, fields = read_trigger(trigger)
    if kind == "time":
        times = as_list(fields.get("at"))
        return [str(at.get("entity_id") if isinstance(at, dict) else at) for at in times]
    if kind == "template":
        template = str(fields.get("value_template"))
        return [] if "unavailable" in template else template_inputs(template)
    target = target_of({"entity_id": fields.get("entity_id")}, fields.get("target"))
    is_wider = target.areas or target.devices or target.floors or target.labels or target.templated
    awaits_return = "unavailable" in as_list(fields.get("from"))
    if is_wider or awaits_return or watches_absence(fields):
        return []
    return [house.resolve(name) for name in target.entities]


CHECK: Final = Check(
    id="automations.dead_trigger",
    label=Message("automations_dead_trigger_label"),
    summary=Message("automations_dead_trigger_summary"),
    run=_run,
    needs=(CONFIGS, UNAVAILABLE_SINCE),
    severity=Severity.SERIOUS,
    waits_for_start=True,
)
