"""Reads the household's rhythm, and how often its doors stand open."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Final

from ...base.errors import UnreadableError
from ...base.message import Message
from ...base.span import Span
from ...base.states import ABSENT
from ...const import DAY, HOUR
from ...history import recording
from ...history.change import Change
from ...history.ledger import PressFilter
from ...house.inventory import DEVICES, ENTITIES, UNREGISTERED
from ..reader import Look, Reader
from ..reading import timelines
from . import open_hours, waking_hours
from .closures import CLOSURES, LOST_OPEN, Tally
from .rhythm import RHYTHM, Rhythm

# Each update walks weeks of the ledger, and rewrites the store.
REFRESH_SECONDS: Final = 3 * HOUR
LOOK_BACK_SECONDS: Final = 28 * DAY

type Tallies = Mapping[str, Tally]


async def _rhythm(look: Look[Rhythm]) -> Rhythm:
    now, zone = look.snapshot.now, look.snapshot.zone
    if look.previous and 0 <= now - look.previous.measured < REFRESH_SECONDS:
        return look.previous

    def measure(changes: Iterable[Change], reading: PressFilter) -> Rhythm:
        presses = waking_hours.without_timers(changes, reading, zone)
        return waking_hours.measure(presses, zone, now)

    return await look.ledger.async_measure(
        measure, Span(now - (waking_hours.WINDOW_DAYS + 2) * DAY, now)
    )


async def _closures(look: Look[Tallies]) -> Tallies:
    hass, snapshot, previous = look.hass, look.snapshot, look.previous or {}
    turn = open_hours.last_turn(snapshot)
    entities = await hass.async_add_executor_job(open_hours.closures_of, snapshot)
    subjects = {
        e.entity_id: e.subject for e in entities if recording.is_recorded(hass, e.entity_id)
    }
    found = {subject: previous.get(subject, Tally()) for subject in subjects.values()}
    # A clock that was ahead has been set back.
    found |= {s: replace(tally, until=turn) for s, tally in found.items() if tally.until > turn}
    extend = partial(open_hours.extend, unseen=snapshot.uptime.unseen)
    due: dict[float, list[str]] = {}
    for name, subject in subjects.items():
        if found[subject].until < turn:
            due.setdefault(max(found[subject].until, turn - LOOK_BACK_SECONDS), []).append(name)
    try:
        for start, names in due.items():
            async for line, running in timelines.async_each(hass, names, Span(start, snapshot.now)):
                subject = subjects[line.entity_id]
                found[subject] = await hass.async_add_executor_job(
                    extend, found[subject], line, running, turn, snapshot.zone
                )
    except UnreadableError:
        # What is known already will do for tonight, and the rest is read at the next look.
        if not any(map(open_hours.is_learned, found.values())):
            raise
    return previous if found == previous else found


async def _lost_open(look: Look[Any]) -> frozenset[str]:
    snapshot = look.snapshot
    today = Span(snapshot.now - DAY, snapshot.now)
    away = [
        entity.entity_id
        for entity in snapshot[ENTITIES].values()
        if entity.state in ABSENT
        and entity.subject in snapshot[CLOSURES]
        and (entity.last_changed or 0) > today.start
    ]
    lost = set()
    async for line, _ in timelines.async_each(look.hass, away, today):
        if open_hours.is_open(next((s for s in reversed(line.states) if s not in ABSENT), None)):
            lost.add(line.entity_id)
    return frozenset(lost)


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(
        section=RHYTHM,
        read=_rhythm,
        stored=True,
        label=Message("rhythm_label"),
        progress=waking_hours.progress,
    ),
    Reader(
        section=CLOSURES,
        read=_closures,
        needs=(ENTITIES, DEVICES, UNREGISTERED),
        stored=True,
        label=Message("bedtime_closures_label"),
        progress=open_hours.progress,
    ),
    Reader(section=LOST_OPEN, read=_lost_open, needs=(ENTITIES, CLOSURES)),
)
