"""Reads the household's rhythm, and how often its doors stand open."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Final

from ...const import DAY, HOUR
from ...errors import UnreadableError
from ...measures import closures, rhythm
from ...model.change import Change
from ...model.ledger import Reading
from ...model.message import Message
from ...model.sections.closures import CLOSURES, LOST_OPEN, Tally
from ...model.sections.inventory import DEVICES, ENTITIES
from ...model.sections.readings import UNREGISTERED
from ...model.sections.rhythm import RHYTHM, Rhythm
from ...model.span import Span
from ...model.states import ABSENT
from .. import recording
from . import timelines
from .reader import Look, Reader

# Each update walks weeks of the ledger, and rewrites the store.
REFRESH_SECONDS: Final = 3 * HOUR
LOOK_BACK_SECONDS: Final = 28 * DAY

type Tallies = Mapping[str, Tally]


async def _rhythm(look: Look[Rhythm]) -> Rhythm:
    now, zone = look.snapshot.now, look.snapshot.zone
    if look.previous and 0 <= now - look.previous.measured < REFRESH_SECONDS:
        return look.previous

    def measure(changes: Iterable[Change], reading: Reading) -> Rhythm:
        presses = rhythm.without_timers(changes, reading, zone)
        return rhythm.measure(presses, zone, now)

    return await look.ledger.async_measure(measure, Span(now - (rhythm.WINDOW_DAYS + 2) * DAY, now))


async def _closures(look: Look[Tallies]) -> Tallies:
    hass, snapshot, previous = look.hass, look.snapshot, look.previous or {}
    turn = closures.last_turn(snapshot)
    entities = await hass.async_add_executor_job(closures.closures_of, snapshot)
    subjects = {
        e.entity_id: e.subject for e in entities if recording.is_recorded(hass, e.entity_id)
    }
    found = {subject: previous.get(subject, Tally()) for subject in subjects.values()}
    # A clock that was ahead has been set back.
    found |= {s: replace(tally, until=turn) for s, tally in found.items() if tally.until > turn}
    extend = partial(closures.extend, unseen=snapshot.lived.unseen)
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
        if not any(map(closures.is_learned, found.values())):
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
        if closures.is_open(next((s for s in reversed(line.states) if s not in ABSENT), None)):
            lost.add(line.entity_id)
    return frozenset(lost)


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(
        section=RHYTHM,
        read=_rhythm,
        kept=True,
        label=Message("rhythm_label"),
        progress=rhythm.progress,
    ),
    Reader(
        section=CLOSURES,
        read=_closures,
        needs=(ENTITIES, DEVICES, UNREGISTERED),
        kept=True,
        label=Message("bedtime_closures_label"),
        progress=closures.progress,
    ),
    Reader(section=LOST_OPEN, read=_lost_open, needs=(ENTITIES, CLOSURES)),
)
