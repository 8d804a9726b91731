"""All that the learner may look at, for the length of one pass."""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta, tzinfo
from functools import cached_property, reduce
from math import inf
from typing import Any, Final

from ...base.days import day_and_minute, moment_of
from ...base.span import Span, merge
from ...base.states import domain_of
from ...const import DAY, HOUR, LEDGER_DAYS
from ...history.ledger import RESTART_SECONDS, LedgerView
from ...history.tracks.track import AWAY, HOME, UNKNOWN, Track
from ...house.entity_info import EntityInfo
from .routine import Step
from .spans import Spans
from .switched import Switches
from .twins import twins_of
from .watching import best_watcher

SUNRISE: Final = "sunrise"
SUNSET: Final = "sunset"
# The classes of binary sensor that are on while someone is in the room.
PRESENCE: Final = frozenset({"motion", "occupancy", "presence"})
# No clock changes between two of these.
_QUARTER: Final = HOUR // 4


def remembered[*A, T](work: Callable[[Past, *A], T]) -> Callable[[Past, *A], T]:
    """Have a function of the past work each answer out once, until that past forgets."""

    def recall(past: Past, *args: *A) -> T:
        if (key := (work, args)) not in past.known:
            past.known[key] = work(past, *args)
        answer: T = past.known[key]
        return answer

    return recall


@dataclass(frozen=True, kw_only=True, eq=False)
class Past:
    """The ledger, the sensors and the sun. Whatever is absent here was not recorded."""

    zone: tzinfo
    now: float
    ledger: LedgerView
    switches: Switches
    entities: Mapping[str, EntityInfo]
    # Binary sensors, light sensors and people.
    tracks: Mapping[str, Track] = field(default_factory=dict)
    # For sunrise and sunset: the moment on each day that has one, by the day's ordinal.
    sun: Mapping[str, Mapping[int, float]] = field(default_factory=dict)
    # The steps of the routines that were accepted. A card claims only what it would add to them.
    accepted: tuple[Step, ...] = ()
    # For each entity and state that was tried as a cue: roughly when it came, as bits.
    buckets: dict[tuple[str, str], int] = field(default_factory=dict, init=False)
    known: dict[Hashable, Any] = field(default_factory=dict, init=False)

    def forget(self) -> None:
        """Let go of what was worked out, so that memory holds one room's at a time."""
        self.known.clear()

    @cached_property
    def today(self) -> int:
        """Return today's ordinal."""
        return self.day_of(self.now)

    @cached_property
    def days(self) -> range:
        """Return the days from the first that was seen."""
        seen = self.ledger.seen
        first = self.day_of(seen[0].start) if seen else self.today
        return range(max(first, self.today - LEDGER_DAYS), self.today + 1)

    def day_of(self, ts: float) -> int:
        """Return a moment's day, which turns at 04:00."""
        return day_and_minute(ts, self.zone)[0]

    def start_of(self, day: int) -> float:
        """Return the moment at which a day begins."""
        return moment_of(day, 0, self.zone)

    def on_the_wall(self, times: Sequence[float]) -> list[float]:
        """Return moments as the seconds since 1970 that the wall clock shows."""
        since, offsets = self._offsets
        if len(offsets) == 1:
            return [ts + offsets[0] for ts in times]
        return [ts + offsets[bisect_right(since, ts) - 1] for ts in times]

    @cached_property
    def _offsets(self) -> tuple[list[float], list[float]]:
        def offset(ts: float) -> float:
            return (
                datetime.fromtimestamp(ts, self.zone).utcoffset() or timedelta()
            ).total_seconds()

        first = int(self.now // DAY - LEDGER_DAYS - 2) * DAY
        since, offsets = [-inf], [offset(first)]
        for day in range(first, int(self.now + 2 * DAY), DAY):
            if (later := offset(day + DAY)) != offsets[-1]:
                quarters = range(day, day + DAY + 1, _QUARTER)
                since.append(next(ts for ts in quarters if offset(ts) == later))
                offsets.append(later)
        return since, offsets

    def info(self, entity_id: str) -> EntityInfo:
        """Return what an entity is. One that is gone has its id for a name."""
        return self.entities.get(entity_id) or EntityInfo(entity_id)

    def seen(self, entity_id: str) -> tuple[Span, ...]:
        """Return when an entity could be seen."""
        if track := self.tracks.get(entity_id):
            return merge(track.seen, bridge=RESTART_SECONDS)
        return self.ledger.seen_for(entity_id) if entity_id in self.switches.entity_ids else ()

    @remembered
    def entered(self, entity_id: str, state: str) -> list[float]:
        """Return when an entity went into a state. Coming back from unavailable is no change."""
        if (track := self.tracks.get(entity_id)) is None:
            return self.switches.of(entity_id).entered(state)
        rows = zip(track.times[1:], track.states, track.states[1:], strict=False)
        return [ts for ts, before, after in rows if after == state and before != UNKNOWN]

    @remembered
    def spent(self, entity_ids: tuple[str, ...], state: str) -> Spans:
        """Return when some sensors or people were all known to be in a state."""
        each = [Spans.spent(self.tracks.get(name, Track()), state) for name in entity_ids]
        return reduce(Spans.shared, each) if each else Spans([], [])

    @cached_property
    def _by_class(self) -> dict[tuple[str, str | None], list[str]]:
        found: dict[tuple[str, str | None], list[str]] = {}
        for entity_id in sorted(self.tracks.keys() & self.entities.keys()):
            kind = domain_of(entity_id), self.entities[entity_id].device_class
            found.setdefault(kind, []).append(entity_id)
        return found

    def tracked(self, domain: str, *classes: str) -> list[str]:
        """Return the sensors or people of a domain: all, or those of some device classes."""
        return [
            entity_id
            for (own, device_class), entity_ids in self._by_class.items()
            if own == domain and (not classes or device_class in classes)
            for entity_id in entity_ids
        ]

    @cached_property
    def _live_sensors(self) -> list[str]:
        sensors = sorted(self.tracked("binary_sensor", *PRESENCE))
        return [name for name in sensors if _is_live(self.tracks[name], self.now)]

    @cached_property
    def rooms(self) -> dict[str, tuple[str, ...]]:
        """Return each area's motion sensors, less those that are dead or never see motion."""
        rooms: dict[str, tuple[str, ...]] = {}
        for entity_id in self._live_sensors:
            if area_id := self.entities[entity_id].area_id:
                rooms[area_id] = (*rooms.get(area_id, ()), entity_id)
        return rooms

    @remembered
    def room_of(self, entity_id: str) -> tuple[str, ...]:
        """Return the motion sensors of an entity's area, or else one that plainly watches it."""
        area_id = self.info(entity_id).area_id
        if area_id in self.rooms:
            return self.rooms[area_id]
        # What is in two different areas is not in one room.
        tracks = {
            name: self.tracks[name]
            for name in self._live_sensors
            if None in (area_id, self.entities[name].area_id)
        }
        return best_watcher(tracks, [ts for ts, _ in self.switches.of(entity_id).unautomated()])

    @cached_property
    def sensors(self) -> int:
        """Return a number that changes when a sensor comes, goes, moves or changes its class."""
        return hash(
            tuple(
                (name, name in self.entities, self.info(name).area_id, self.info(name).device_class)
                for name in sorted(self.tracks)
            )
        )

    @cached_property
    def twins(self) -> dict[str, frozenset[str]]:
        """Return what moves as one with each thing that is switched."""
        return twins_of(self.switches)

    @cached_property
    def groups(self) -> dict[str, frozenset[str]]:
        """Return each group's members."""
        return {name: info.member_ids for name, info in self.entities.items() if info.member_ids}

    @cached_property
    def people(self) -> tuple[str, ...]:
        """Return the people whose whereabouts are known."""
        return tuple(
            name for name in self.tracked("person") if {HOME, AWAY} & {*self.tracks[name].states}
        )


def _is_live(track: Track, now: float) -> bool:
    """Tell a motion sensor that has seen motion, and is neither stuck nor unavailable for days."""
    return "on" in track.states and (track.states[-1] == "off" or now - track.times[-1] <= 2 * DAY)
