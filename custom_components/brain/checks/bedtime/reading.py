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
from ..reader import ReadContext, Reader
from ..reading import timelines
from . import closures, rhythm
from .closures import CLOSURES, LOST_OPEN, Tally
from .rhythm import RHYTHM, Rhythm

# Each update walks weeks of the ledger, and rewrites the store.
REFRESH_SECONDS: Final = 3 * HOUR
LOOK_BACK_SECONDS: Final = 28 * DAY

type Tallies = Mapping[str, Tally]


async def _rhythm(ctx: ReadContext[Rhythm]) -> Rhythm:
    now, zone = ctx.snapshot.now, ctx.snapshot.zone
    if ctx.previous and 0 <= now - ctx.previous.measured < REFRESH_SECONDS:
        return ctx.previous

    def measure(changes: Iterable[Change], press_filter: PressFilter) -> Rhythm:
        presses = rhythm.without_timers(changes, press_filter, zone)
        return rhythm.measure(presses, zone, now)

    return await ctx.ledger.async_measure(measure, Span(now - (rhythm.WINDOW_DAYS + 2) * DAY, now))


async def _closures(ctx: ReadContext[Tallies]) -> Tallies:
    hass, snapshot, previous = ctx.hass, ctx.snapshot, ctx.previous or {}
    turn = closures.last_turn(snapshot)
    entities = await hass.async_add_executor_job(closures.closures_of, snapshot)
    subjects = {
        e.entity_id: e.subject for e in entities if recording.is_recorded(hass, e.entity_id)
    }
    found = {subject: previous.get(subject, Tally()) for subject in subjects.values()}
    # A clock that was ahead has been set back.
    found |= {s: replace(tally, until=turn) for s, tally in found.items() if tally.until > turn}
    extend = partial(closures.extend, unseen=snapshot.uptime.unseen)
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
    return found


async def _lost_open(ctx: ReadContext[Any]) -> frozenset[str]:
    snapshot = ctx.snapshot
    today = Span(snapshot.now - DAY, snapshot.now)
    away = [
        entity.entity_id
        for entity in snapshot[ENTITIES].values()
        if entity.state in ABSENT
        and entity.subject in snapshot[CLOSURES]
        and (entity.last_changed or 0) > today.start
    ]
    lost = set()
    async for line, _ in timelines.async_each(ctx.hass, away, today):
        if closures.is_open(next((s for s in reversed(line.states) if s not in ABSENT), None)):
            lost.add(line.entity_id)
    return frozenset(lost)


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(
        section=RHYTHM,
        read=_rhythm,
        stored=True,
        label=Message("rhythm_label"),
        progress=rhythm.progress,
    ),
    Reader(
        section=CLOSURES,
        read=_closures,
        needs=(ENTITIES, DEVICES, UNREGISTERED),
        stored=True,
        label=Message("bedtime_closures_label"),
        progress=closures.progress,
    ),
    Reader(section=LOST_OPEN, read=_lost_open, needs=(ENTITIES, CLOSURES)),
)
