"""Finds the entities that would have a routine if their unattributed changes were a person's."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from typing import Final

from ..const import DAY, HOUR
from ..measures.firings import firings, window
from ..measures.habits import MIN_DAYS
from ..measures.machines import LAG_SECONDS, follows, is_scheduled
from ..measures.overrides import overrides
from ..model.change import Cause, Change
from ..model.clock import clock_text, moment_of
from ..model.columns import Columns
from ..model.entity import EntityInfo
from ..model.habit import Effect, Habit, Shape
from ..model.ledger import LedgerView, Reading
from ..model.message import Message
from ..model.options import Options
from ..model.proposal import Candidate
from ..model.span import Span, covers
from ..model.states import domain_of
from ..model.surroundings import Surroundings
from . import routines
from .routines.cards import cue_words, name_of
from .routines.timed import DAYS

# More than anyone walks to a switch, and too many to mine on a Pi for nothing.
MAX_CHANGES_A_DAY: Final = 60
MAX_AUTO_OFF_SECONDS: Final = 12 * HOUR
# Two things that change within this of each other, both with no cause, are on one switch plate.
SAME_PLATE_SECONDS: Final = 2 * LAG_SECONDS

_ON_A_PLATE: Final = frozenset({"cover", "fan", "group", "light", "switch"})
_WENT: Final = {
    "on": "wall_went_on",
    "off": "wall_went_off",
    "open": "wall_went_open",
    "closed": "wall_went_closed",
}
_SUN: Final = {Shape.SUNSET: "wall_with_sunset", Shape.SUNRISE: "wall_with_sunrise"}

type Cues = Mapping[tuple[str, str], Sequence[float]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Supposed:
    """The ledger as a yes would leave it, and the changes that would have become presses."""

    ledger: LedgerView
    unattributed: Cues
    # The entities that mostly change with no call: on a wall switch, or a group of such.
    uncalled: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True, kw_only=True)
class Suspect:
    """An entity that may be on a wall switch, and the routine that a yes would bring."""

    entity_id: str
    state: str
    # The unattributed changes that make the habit.
    times: tuple[float, ...]
    candidate: Candidate
    question: Message


def suppose(
    changes: Iterable[Change], ledger: LedgerView, options: Options, entity_ids: Collection[str]
) -> Supposed:
    """Read the ledger as if some entities were operated by hand."""
    rows, reading = Columns.of(changes), Reading(options)
    unattributed = rows.grouped(
        lambda c: c[1:3] if not c.echo and reading.cause(c) is Cause.UNATTRIBUTED else None
    )
    balance: Counter[str] = Counter()
    for row, count in rows.counts.items():
        kind = rows.kind(row)
        balance[kind.entity_id] += count if kind.cause is Cause.UNATTRIBUTED else -count
    counts: Counter[str] = Counter()
    for (entity_id, _), times in unattributed.items():
        counts[entity_id] += len(times)
    most = MAX_CHANGES_A_DAY * ledger.seconds_seen / DAY
    chosen = tuple(
        e for e, count in counts.items() if e in entity_ids and MIN_DAYS <= count <= most
    )
    if not chosen:
        return Supposed(ledger=ledger, unattributed={})
    after = replace(options, hand_operated_entities=(*options.hand_operated_entities, *chosen))
    undone = {(move.entity_id, move.undone_at) for move in overrides(rows, Reading(after), ())}
    view = LedgerView.of(rows, ledger.seen, ledger.heard_since, after).without(undone)
    return Supposed(
        ledger=view.only(chosen), unattributed=unattributed, uncalled=frozenset(+balance)
    )


def suspects(
    supposed: Supposed,
    entities: Mapping[str, EntityInfo],
    automated: Mapping[tuple[str, str], Collection[str]],
    zone: tzinfo,
    now: float,
    surroundings: Surroundings,
) -> list[Suspect]:
    """Return the habits that nothing known explains, strongest first."""
    if not supposed.unattributed:
        return []
    mined = routines.mine(
        supposed.ledger, entities, automated, zone, now, surroundings, explain=False
    )
    found = []
    for candidate in mined.candidates:
        habit = candidate.habit
        assert habit is not None
        fired = firings(habit, surroundings, zone, Span(moment_of(habit.first_day, 0, zone), now))
        for effect in habit.effects:
            seen = supposed.ledger.seen_for(effect.entity_id)
            occasions = [ts for ts in fired if covers(seen, ts, ts)]
            own = supposed.unattributed.get((effect.entity_id, effect.state), ())
            times = tuple(_nearest(own, occasions, habit))
            # With fewer, the habit is made of presses that count already.
            if len(times) < max(MIN_DAYS, len(occasions) / 3):
                continue
            suspect = Suspect(
                entity_id=effect.entity_id,
                state=effect.state,
                times=times,
                candidate=candidate,
                question=_question(habit, effect, len(times), len(occasions), entities),
            )
            if not is_scheduled(times, surroundings.sun.values()) and not is_driven(
                suspect, surroundings.cues, supposed.uncalled
            ):
                found.append(suspect)
    return found


def is_driven(suspect: Suspect, cues: Cues, uncalled: Collection[str] = ()) -> bool:
    """Tell whether a habit's changes come a fixed time after something else, or its own start."""
    for (entity_id, state), moments in cues.items():
        if entity_id == suspect.entity_id:
            driven = state != suspect.state and follows(
                suspect.times, moments, most=MAX_AUTO_OFF_SECONDS
            )
        elif entity_id in uncalled and domain_of(entity_id) in _ON_A_PLATE:
            driven = follows(suspect.times, moments, least=SAME_PLATE_SECONDS)
        else:
            driven = follows(suspect.times, moments)
        if driven:
            return True
    return False


def _nearest(times: Sequence[float], occasions: Iterable[float], habit: Habit) -> Iterator[float]:
    """Yield the change that agrees best with each firing that has one."""
    before, after = window(habit)
    for ts in occasions:
        if near := times[bisect_left(times, ts - before) : bisect_right(times, ts + after)]:
            yield min((abs(at - ts), at) for at in near)[1]


def _question(
    habit: Habit, effect: Effect, hits: int, occasions: int, entities: Mapping[str, EntityInfo]
) -> Message:
    days = Message(DAYS[habit.days])
    if habit.shape is Shape.CLOCK:
        moment = Message.of("wall_at_time", time=clock_text(habit.minute))
    elif habit.shape in _SUN:
        moment = Message(_SUN[habit.shape])
    else:
        key = "wall_after_cue" if habit.shape is Shape.AFTER else "wall_after_interval"
        moment = Message.of(key, cue=cue_words(habit.trigger, entities))
    return Message.of(
        "wall_question",
        name=name_of(effect.entity_id, entities),
        went=Message(_WENT[effect.state]),
        moment=moment,
        often=Message.of(
            "wall_occasions" if habit.is_cued else "wall_days", hits=hits, of=occasions, days=days
        ),
    )
