"""Reads entities' timelines, and events, from the recorder."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from itertools import batched, chain, islice
from typing import Final

from homeassistant.components.recorder import history as core_history
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.json import json_dumps
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads_object

from ..base.errors import UnreadableError
from ..base.span import Span
from ..base.states import domain_of
from ..compat import tables
from ..compat.recorder import first_run_and_oldest_state, unrecorded_attributes
from ..const import DAY, HOUR
from . import recording, samples
from .timeline import ANY_ATTRIBUTE, REMOVED, UNDATED, EventLog, History, Needs, Timeline

MAX_MEGABYTES: Final = 64
_ROW_BYTES: Final = 40
_TEXT_BYTES: Final = 100
_EVENT_BYTES: Final = 300
_ROWS_AT_ONCE: Final = 250
# Other reads wait their turn, so a whole domain is not read in one.
_ENTITIES_AT_ONCE: Final = 5
# A sample is held whole while it is read, so it is taken at no more moments than this.
_MAX_MOMENTS: Final = 20_000

# The recorder leaves these out for every entity, and all attributes when they exceed this size.
_NEVER_RECORDED: Final = frozenset({"attribution", "restored", "supported_features"})
_MAX_RECORDED_BYTES: Final = 16_384

# Core's public history comes as a list of objects, so it is asked for in short slices.
_SLICE: Final = 6 * HOUR
_MARGIN: Final = 0.001


@dataclass(frozen=True, slots=True)
class _Wanted:
    """An entity to read, with what the running house knows of it."""

    entity_id: str
    attributes: bool
    live: State | None
    purged: bool
    sampled: bool


async def async_open(hass: HomeAssistant, start: float, end: float) -> History:
    """Return when the house was running in a window, with no timelines yet."""
    spans, starts = await recording.async_read(
        hass, lambda: (recording.coverage(hass, start, end), _starts(hass, start, end))
    )
    if spans and starts is not None and not any(moment <= spans[0].end for moment in starts):
        # A start-up would have left its event, so the history opens on a running house.
        start = spans[0].start
    return History(spans=spans, since=start, starts=starts or ())


async def async_extend(hass: HomeAssistant, history: History, needs: Needs, end: float) -> History:
    """Return a history that also holds what is needed."""
    domains = dict(history.domains)
    entity_ids = set(needs.entities | needs.attributes_of)
    for domain in needs.domains:
        gone = await recording.async_read(hass, _recorded_in, hass, domain)
        domains[domain] = tuple(dict.fromkeys([*hass.states.async_entity_ids(domain), *gone]))
        entity_ids.update(set(domains[domain]) - set(history.timelines))
    if excluded := sorted(
        e for e in entity_ids | needs.subjects if not recording.is_recorded(hass, e)
    ):
        raise UnreadableError("replay_entity_excluded", entity_id=excluded[0])

    window = Span(history.spans[0].start if history.spans else end, end)
    purged = _may_have_purged(hass, window.start)
    if purged and tables.is_known(hass):
        purged = not await recording.async_read(hass, tables.is_unpurged, hass)
    wanted = [
        _Wanted(
            entity_id,
            entity_id in needs.attributes_of,
            hass.states.get(entity_id),
            purged and not _was_created_after(hass, entity_id, window.start),
            entity_id in needs.sampled and tables.is_known(hass),
        )
        for entity_id in sorted(entity_ids)
    ]
    # A sample is taken at the rows of the others, which therefore go first.
    for some in batched(sorted(wanted, key=lambda e: e.sampled), _ENTITIES_AT_ONCE, strict=False):
        history = await recording.async_read(hass, _read_each, hass, history, some, window)
    size = history.size
    events = dict(history.events)
    for name in sorted(needs.event_types):
        events[name], size = await recording.async_read(hass, _events, hass, name, window, size)
    subjects = history.subjects | needs.subjects
    return replace(history, domains=domains, events=events, subjects=subjects, size=size)


@callback
def _may_have_purged(hass: HomeAssistant, start: float) -> bool:
    """Tell whether an entity's lack of early rows can be a purge's doing."""
    recorder = get_instance(hass)
    if (times := first_run_and_oldest_state(recorder)) is None:
        return True
    began, oldest = times[0], min(times[1] or start, start)
    if began < oldest - HOUR:
        return True
    return oldest < dt_util.utcnow().timestamp() - (recorder.keep_days - 1) * DAY


@callback
def _was_created_after(hass: HomeAssistant, entity_id: str, moment: float) -> bool:
    entry = er.async_get(hass).async_get(entity_id)
    return entry is not None and entry.created_at.timestamp() > moment


def _starts(hass: HomeAssistant, start: float, end: float) -> tuple[float, ...] | None:
    """Return when Core finished starting, or None if the recorder cannot say."""
    started = str(EVENT_HOMEASSISTANT_STARTED)
    if not tables.is_known(hass) or started in get_instance(hass).exclude_event_types:
        return None
    return tuple(tables.event_times(hass, started, start, end))


def _events(hass: HomeAssistant, event_type: str, window: Span, size: int) -> tuple[EventLog, int]:
    recorder = get_instance(hass)
    if event_type in recorder.exclude_event_types:
        raise UnreadableError("replay_event_excluded", event_type=event_type)
    if not tables.is_known(hass):
        raise UnreadableError("replay_events_unread")
    rows = []
    for row in tables.whole_event_rows(hass, event_type, *window):
        rows.append(row)
        size += _EVENT_BYTES + len(row.data or "")
        _check_size(size, event_type)
    # Only the events that were kept can show that a type is not about entities.
    filtered = recorder.entity_filter is not None and (
        not rows or any(row.data and "entity_id" in json_loads_object(row.data) for row in rows)
    )
    return EventLog(tuple(rows), filtered), size


def _check_size(size: int, name: str) -> None:
    if size > MAX_MEGABYTES * 2**20:
        raise UnreadableError("replay_too_much", name=name, mb=MAX_MEGABYTES)


def _recorded_in(hass: HomeAssistant, domain: str) -> list[str]:
    if not tables.is_known(hass):
        raise UnreadableError("replay_domain_unlisted", domain=domain)
    return [e for e in tables.recorded_entity_ids(hass) if domain_of(e) == domain]


def _read_each(
    hass: HomeAssistant, history: History, entities: Sequence[_Wanted], window: Span
) -> History:
    timelines, size = dict(history.timelines), history.size
    followed = [timeline.updated for timeline in timelines.values() if not timeline.sampled]
    for entity in entities:
        sample = None
        if entity.sampled and sum(map(len, followed)) <= _MAX_MOMENTS:
            moments = list(chain.from_iterable(followed))
            sample = samples.rows_at(hass, entity.entity_id, window, moments, history.spans)
        rows = (
            batched(sample, _ROWS_AT_ONCE, strict=False) if sample else _rows(hass, entity, window)
        )
        timeline, size = _timeline(entity, rows, size)
        timelines[entity.entity_id] = replace(timeline, sampled=True) if sample else timeline
        if not entity.sampled:
            followed.append(timeline.updated)
    return replace(history, timelines=timelines, size=size)


def _timeline(
    entity: _Wanted, lists: Iterable[Sequence[tables.TimelineRow]], size: int
) -> tuple[Timeline, int]:
    timeline = Timeline(
        entity_id=entity.entity_id,
        attributes=[] if entity.attributes else None,
        unrecorded=_unrecorded(entity.live),
        purged=entity.purged,
    )
    texts: dict[str, str] = {}

    def shared(column: Sequence[str]) -> list[str]:
        nonlocal size
        known = len(texts)
        kept = list(map(texts.setdefault, column, column, strict=True))
        fresh = len(texts) - known
        size += sum(map(len, islice(reversed(texts), fresh))) + fresh * _TEXT_BYTES
        return kept

    for rows in lists:
        states, updated, changed, attributes, row_ids = zip(*rows, strict=True)
        timeline.written.fromlist(list(row_ids))
        timeline.updated.fromlist(list(updated))
        timeline.changed.fromlist([at or own for at, own in zip(changed, updated, strict=True)])
        timeline.states.extend(shared([state or REMOVED for state in states]))
        if timeline.attributes is not None:
            timeline.attributes.extend(shared([text or "{}" for text in attributes]))
        size += _ROW_BYTES * len(rows)
        _check_size(size, entity.entity_id)
    # Only an entity that exists, or has rows, can have lost any.
    return timeline if timeline.states else replace(timeline, purged=False), size


def _rows(
    hass: HomeAssistant, entity: _Wanted, window: Span
) -> Iterator[Sequence[tables.TimelineRow]]:
    live, known = entity.live, tables.is_known(hass)
    unchanged = live is not None and live.last_updated_timestamp <= window.start
    # The live state, where it will do, is better than the undated one of the public history.
    if known or not unchanged:
        rows = (
            tables.timeline_rows(hass, entity.entity_id, window, attributes=entity.attributes)
            if known
            else batched(_public_rows(hass, entity, window), _ROWS_AT_ONCE, strict=False)
        )
        if first := next(rows, None):
            return chain([first], rows)
    if live is None:
        return iter(())
    if unchanged:
        # A purge takes even an entity's only row.
        return iter([[_row_of(live, live.last_changed.timestamp())]])
    if entity.purged or live.last_updated_timestamp <= window.end:
        raise UnreadableError("replay_entity_unrecorded", entity_id=entity.entity_id)
    return iter(())


def _public_rows(
    hass: HomeAssistant, entity: _Wanted, window: Span
) -> Iterator[tables.TimelineRow]:
    # Core's bounds are exclusive, and it dates the state it starts from to the lower one.
    opening = after = window.start - 2 * _MARGIN
    while after < window.end:
        until = min(after + _SLICE, window.end)
        found = core_history.get_significant_states(
            hass,
            dt_util.utc_from_timestamp(after - _MARGIN),
            dt_util.utc_from_timestamp(until + _MARGIN),
            [entity.entity_id],
            include_start_time_state=after == opening,
            significant_changes_only=False,
            no_attributes=not entity.attributes,
        )
        for state in found.get(entity.entity_id, ()):
            assert isinstance(state, State)
            updated = state.last_updated.timestamp()
            if after < updated <= until:
                yield _row_of(state, state.last_changed.timestamp())
            elif updated <= after == opening:
                yield _row_of(state, UNDATED)
        after = until


def _row_of(state: State, changed: float) -> tables.TimelineRow:
    updated = state.last_updated.timestamp()
    return state.state, updated, changed, _as_json(state.attributes), 0


def _as_json(attributes: Mapping[str, object]) -> str:
    try:
        return json_dumps(attributes)
    except TypeError:
        return "{}"


def _unrecorded(live: State | None) -> frozenset[str]:
    """Return the attributes whose past values the rows do not give."""
    if live is None or live.attributes.get("restored"):
        # Only a running entity says which attributes it keeps out of the recorder.
        return _NEVER_RECORDED | {ANY_ATTRIBUTE}
    names = {*_NEVER_RECORDED, *unrecorded_attributes(live)}
    kept = {name: value for name, value in live.attributes.items() if name not in names}
    if len(_as_json(kept).encode()) > _MAX_RECORDED_BYTES:
        names.add(ANY_ATTRIBUTE)
    # These come back as text, on which a template would do something else.
    names.update(name for name, value in kept.items() if isinstance(value, date | time | timedelta))
    return frozenset(names)
