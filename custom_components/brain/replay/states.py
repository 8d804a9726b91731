"""A recorded row dressed as one of Core's states, which admits what was never recorded."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from math import inf
from typing import Any, NoReturn

from homeassistant.core import State
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads_object

from ..base.errors import Unknowable
from ..compat.stand_in import BareState
from ..history.timeline import ANY_ATTRIBUTE, UNDATED, Timeline
from .unknown import Opaque, Unseen


@dataclass(frozen=True, slots=True)
class RecordedEntity:
    """What the states of one entity share. Core caches states, so none may hold the timeline."""

    entity_id: str
    domain: str
    object_id: str
    unrecorded: frozenset[str]
    # Collects the ids of entities whose attributes were asked for and had not been read.
    attributes_missed: set[str]


class RecordedAttributes(dict[str, Any]):
    """Attributes that refuse to pass an unrecorded one off as absent."""

    def __init__(self, entity: RecordedEntity, recorded: str) -> None:
        super().__init__(json_loads_object(recorded))
        self._entity = entity

    def __getitem__(self, name: str) -> Any:
        self._check(name)
        return super().__getitem__(name)

    def __contains__(self, name: object) -> bool:
        self._check(name)
        return super().__contains__(name)

    def get(self, name: str, default: Any = None) -> Any:
        """Return an attribute, or the default when the entity is known not to have had it."""
        self._check(name)
        return super().get(name, default)

    def _check(self, name: object) -> None:
        unrecorded = self._entity.unrecorded
        if name in unrecorded or (ANY_ATTRIBUTE in unrecorded and not super().__contains__(name)):
            entity_id = self._entity.entity_id
            raise Unknowable("replay_attribute", entity_id=entity_id, attribute=str(name))

    def _refuse_all(self, *_: object) -> NoReturn:
        raise Unknowable("replay_all_attributes", entity_id=self._entity.entity_id)

    __iter__ = __len__ = __repr__ = __eq__ = __hash__ = _refuse_all  # type: ignore[assignment]
    copy = items = keys = values = _refuse_all


def _unrecorded(field: str) -> Any:
    def refuse(state: State) -> NoReturn:
        raise Unknowable("replay_state_field", entity_id=state.entity_id, field=field)

    return property(refuse)


def _dated(read: Callable[[PastState], float]) -> Any:
    def moment(state: PastState) -> datetime:
        if state.changed == UNDATED:
            raise Unseen(state.entity_id, state.next_row)
        return dt_util.utc_from_timestamp(read(state))

    return property(moment)


class PastState(BareState):
    """A state whose times and attributes are worked out only when they are read."""

    __slots__ = ("_entity", "_json", "_parsed", "changed", "next_row")

    def __init__(self, entity: RecordedEntity, timeline: Timeline, row: int) -> None:
        self._entity = entity
        self._json = None if timeline.attributes is None else timeline.attributes[row]
        self._parsed: RecordedAttributes | None = None
        self.entity_id = entity.entity_id
        self.domain, self.object_id = entity.domain, entity.object_id
        self.state = timeline.states[row]
        self.state_info = None
        self.last_updated_timestamp = timeline.updated[row]
        self.changed = timeline.changed[row]
        last = row + 1 == len(timeline.updated)
        self.next_row = inf if last else timeline.updated[row + 1]

    last_reported = _unrecorded("last_reported")
    last_changed = _dated(lambda state: state.changed)
    last_updated = _dated(lambda state: state.last_updated_timestamp)

    @property
    def context(self) -> Any:  # type: ignore[override]
        """Return a context that Core may pass on, but that nothing may read."""
        return Opaque(Unknowable("replay_state_field", entity_id=self.entity_id, field="context"))

    @property
    def attributes(self) -> dict[str, Any]:  # type: ignore[override]
        """Return the recorded attributes, or ask for them to be read."""
        if self._json is None:
            self._entity.attributes_missed.add(self.entity_id)
            return {}
        if self._parsed is None:
            self._parsed = RecordedAttributes(self._entity, self._json)
        return self._parsed
