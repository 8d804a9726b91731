"""Reads how long entities have been in their states: from the state, the recorder and the store."""

from collections.abc import Iterable, Mapping

from homeassistant.core import HomeAssistant

from ....base.span import Span
from ....compat import tables
from ....history import recording
from ....house.inventory import EntityRecord
from ...reader import ReadContext
from ...reading.timelines import has_history
from .. import state_periods
from ..section import StatePeriod

type StatePeriods = Mapping[str, StatePeriod]


async def async_state_periods(
    ctx: ReadContext[StatePeriods], entities: Iterable[EntityRecord]
) -> dict[str, StatePeriod]:
    """Return the entities' periods. Only those whose `last_changed` has moved are looked up."""
    hass, snapshot = ctx.hass, ctx.snapshot
    found: dict[str, StatePeriod] = {}
    asked: dict[str, tuple[StatePeriod, StatePeriod | None]] = {}
    for entity in entities:
        name, changed = entity.entity_id, entity.last_changed or 0
        period = StatePeriod(state=entity.state or "", since=changed, changed=changed)
        known = (ctx.previous or {}).get(name)
        if known and (known.state != period.state or known.changed > changed):
            known = None
        current = known if known and known.changed == changed else None
        if not has_history(hass, name):
            period = current or state_periods.unrecorded(period, known, snapshot.started)
            found[name] = state_periods.seen_again(period, snapshot.now)
        elif current:
            found[name] = current
        else:
            asked[name] = period, known
    if asked:
        found |= await recording.async_read(hass, _from_recorder, hass, asked)
    return found


def _from_recorder(
    hass: HomeAssistant, asked: Mapping[str, tuple[StatePeriod, StatePeriod | None]]
) -> StatePeriods:
    _, downtime = tables.oldest_and_downtime(hass)
    wanted = {
        name: (period.state, Span(known.changed if known else 0, period.changed))
        for name, (period, known) in asked.items()
    }
    rows: dict[str, list[tuple[float, str]]] = {name: [] for name in asked}
    for name, moment, state in tables.rows_since_other_state(hass, wanted):
        rows[name].append((moment, state))
    return {
        name: state_periods.recorded(*pair, rows[name], downtime) for name, pair in asked.items()
    }
