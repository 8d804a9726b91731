"""Selects that look back from an entity's present state. They block, as those in `tables` do."""

from collections.abc import Collection, Iterator, Mapping

from homeassistant.components.recorder import db_schema as db
from homeassistant.core import HomeAssistant
from sqlalchemy import bindparam, func, select

from ..model.span import Span
from ..model.states import ABSENT
from .tables import _connection, _metadata


def states_at(
    hass: HomeAssistant, entity_ids: Collection[str], moment: float
) -> dict[str, str | None]:
    """Return the state that each entity had at a moment, in one select for all of them."""
    states, meta = db.States, db.StatesMeta
    latest = (
        select(states.state)
        .where(states.metadata_id == meta.metadata_id, states.last_updated_ts <= moment)
        .order_by(states.last_updated_ts.desc())
        .limit(1)
        .scalar_subquery()
    )
    with _connection(hass) as connection:
        return {
            entity_id: state
            for names in _metadata(connection, entity_ids)
            for entity_id, state in connection.execute(
                select(meta.entity_id, latest).where(meta.metadata_id.in_(names))
            )
        }


def rows_since_other_state(
    hass: HomeAssistant, wanted: Mapping[str, tuple[str, Span]]
) -> Iterator[tuple[str, float, str]]:
    """Yield each entity's changes in a span, from the last real state other than the one given."""
    states = db.States
    time, own = states.last_updated_ts, states.metadata_id == bindparam("key")
    within = own, time >= bindparam("start"), time < bindparam("end")
    other = (
        select(time)
        .where(*within, states.state.not_in(ABSENT), states.state != bindparam("state"))
        .order_by(time.desc())
        .limit(1)
    )
    rows = (
        select(time, func.coalesce(states.state, "")).where(*within).order_by(time, states.state_id)
    )
    with _connection(hass) as connection:
        for names in _metadata(connection, wanted):
            for key, entity_id in names.items():
                state, (start, end) = wanted[entity_id]
                bounds = {"key": key, "start": start, "end": end}
                bounds["start"] = connection.scalar(other, bounds | {"state": state}) or start
                before = None
                for moment, value in connection.execute(rows, bounds):
                    if value != before:
                        yield entity_id, moment, value
                    before = value
