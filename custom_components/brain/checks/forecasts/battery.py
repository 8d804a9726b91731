"""A battery that is not low yet, but will be empty soon."""

from collections.abc import Iterator
import re
from typing import Final

from ...base.message import Message
from ...base.states import number
from ...const import DAY
from ...house.equipment import Equipment
from ...house.snapshot import Snapshot
from ..check import Check
from ..devices.battery_low import LOW_PERCENT
from ..hit import Hit, device_group, entity_hit
from . import battery_levels
from .section import BATTERIES
from .wording import Wording

HORIZON_SECONDS: Final = 21 * DAY

_NAMED: Final = re.compile(r"batt?er[iyí]|\bbatt\b", re.IGNORECASE)
_WORDING: Final = Wording(
    detail="forecasts_battery_detail",
    description="forecasts_battery_chart",
    level="forecasts_battery_level",
    end="forecasts_battery_empty",
    unit="%",
)


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    battery_levels.progress(snapshot[BATTERIES], snapshot).require_collected()
    equipment = Equipment(snapshot)
    for entity in battery_levels.batteries_of(equipment):
        level, levels = number(entity.state), snapshot[BATTERIES].get(entity.subject)
        if level is None or level <= LOW_PERCENT or levels is None:
            continue
        fall = battery_levels.forecast(levels, level, snapshot.now)
        if fall and fall.empty_at - snapshot.now <= HORIZON_SECONDS:
            device = equipment.device_of(entity)
            name = (device or entity).name
            key = (
                "forecasts_battery_named_title"
                if _NAMED.search(name)
                else "forecasts_battery_title"
            )
            title = Message.of(key, name=name)
            several = Message("forecasts_battery_several_detail")
            group = device_group(device, key, several)
            detail, chart = _WORDING.explain(fall, levels.points, level, snapshot)
            yield entity_hit(entity, title, detail, group, chart=chart)


CHECK: Final = Check(
    id="forecasts.battery",
    label=Message("forecasts_battery_label"),
    summary=Message("forecasts_battery_summary"),
    run=_run,
    needs=(BATTERIES,),
    reads_values=True,
    waits_for_start=True,
)
