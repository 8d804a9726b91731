"""Extends tracks with what the recorder holds, for many entities in one read."""

from collections.abc import AsyncIterator, Callable, Collection, Iterator, Mapping, Sequence
from itertools import batched, groupby
from math import inf
from operator import itemgetter
from typing import Final

from homeassistant.components.recorder import history as core_history
from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from ...base.span import Span, subtract
from ...base.states import ABSENT, number
from ...compat import tables
from ...const import DAY, HOUR
from .. import recording
from .track import AWAY, HOME, UNKNOWN, Track, lux_state

# Core's public history comes as a list of objects, so it is asked for less at a time.
_PUBLIC_SLICE: Final = 6 * HOUR
_PUBLIC_ENTITIES: Final = 50
# Its bounds are exclusive, and its times rounded.
_MARGIN: Final = 0.001

type _Rows = list[tuple[float, str]]


async def async_extensions(
    hass: HomeAssistant,
    tracks: Callable[[str], Track],
    live: Mapping[str, State],
    recorded: Sequence[Span],
) -> AsyncIterator[dict[str, Track]]:
    """Yield longer tracks, a slice of time after another. `tracks` gives each as it then is.

    `live` holds the entities' states at the end of the recorded time.
    """
    by_end: dict[float, list[str]] = {}
    for entity_id in live:
        by_end.setdefault(_end_of(tracks(entity_id)), []).append(entity_id)
    for end, entity_ids in by_end.items():
        unread = subtract(recorded, [Span(-inf, end)])
        is_unbroken = len(unread) == 1 and unread[0].start == end
        changed = {
            e for e in entity_ids if not is_unbroken or live[e].last_changed_timestamp >= end
        }
        for spans in _slices(unread, DAY if tables.is_known(hass) else _PUBLIC_SLICE):
            some = {entity_id: tracks(entity_id) for entity_id in entity_ids}
            yield await recording.async_read(hass, _extended, hass, some, changed, live, spans)


def _end_of(track: Track) -> float:
    return track.seen[-1].end if track.seen else -inf


def _slices(spans: Sequence[Span], length: float) -> Iterator[Sequence[Span]]:
    while spans:
        cut = spans[0].start + length
        yield subtract(spans, [Span(cut, inf)])
        spans = subtract(spans, [Span(-inf, cut)])


def _extended(
    hass: HomeAssistant,
    tracks: Mapping[str, Track],
    changed: Collection[str],
    live: Mapping[str, State],
    spans: Sequence[Span],
) -> dict[str, Track]:
    window = Span(spans[0].start, spans[-1].end)
    # The others have their state, or have lost it to a stop, which an earlier row would hide.
    new = {entity_id for entity_id in changed if not tracks[entity_id].seen}
    read = _table_rows if tables.is_known(hass) else _public_rows

    def extend(entity_id: str, rows: _Rows) -> Track:
        state = live[entity_id]
        if entity_id in changed:
            rows = _completed(rows, state, window)
        plain = _PLAIN[state.domain]
        return tracks[entity_id].extended([(ts, plain(text)) for ts, text in rows], spans)

    done = {name: extend(name, rows) for name, rows in read(hass, changed, new, window)}
    return done | {name: extend(name, []) for name in tracks if name not in done}


def _completed(rows: _Rows, live: State, window: Span) -> _Rows:
    """Add what only the running house knows, after a purge or a pause in the recording."""
    since = live.last_changed_timestamp
    if since <= window.start:
        return [(since, live.state), *rows]
    last = rows[-1][0] if rows else window.start
    if since <= window.end and (not rows or last < since - _MARGIN):
        return [*rows, (last, UNKNOWN), (since, live.state)]
    return rows


def _table_rows(
    hass: HomeAssistant, entity_ids: Collection[str], new: Collection[str], window: Span
) -> Iterator[tuple[str, _Rows]]:
    """Yield each entity's rows. Those of a new one begin with the state that it had."""
    if not entity_ids:
        return
    first = tables.states_at(hass, new, window.start) if new else {}
    opening = {name: [(window.start, state)] for name, state in first.items() if state}
    for name, rows in groupby(tables.state_rows(hass, entity_ids, *window), itemgetter(0)):
        yield name, [*opening.pop(name, ()), *map(itemgetter(2, 1), rows)]
    yield from opening.items()


def _public_rows(
    hass: HomeAssistant, entity_ids: Collection[str], new: Collection[str], window: Span
) -> Iterator[tuple[str, _Rows]]:
    for some in batched(entity_ids, _PUBLIC_ENTITIES, strict=False):
        found = core_history.get_significant_states(
            hass,
            dt_util.utc_from_timestamp(window.start - _MARGIN),
            dt_util.utc_from_timestamp(window.end + _MARGIN),
            list(some),
            include_start_time_state=bool(new),
            significant_changes_only=False,
            no_attributes=True,
        )
        for name, states in found.items():
            rows = [(s.last_updated.timestamp(), s.state) for s in states if isinstance(s, State)]
            start = -inf if name in new else window.start - _MARGIN / 2
            yield name, [row for row in rows if start <= row[0] <= window.end]


def _whereabouts(state: str) -> str:
    if state in ABSENT:
        return UNKNOWN
    return HOME if state == HOME else AWAY


def _on_or_off(state: str) -> str:
    return state if state in ("on", "off") else UNKNOWN


def _light_level(state: str) -> str:
    return UNKNOWN if (lux := number(state)) is None else lux_state(lux)


_PLAIN: Final = {"person": _whereabouts, "binary_sensor": _on_or_off, "sensor": _light_level}
