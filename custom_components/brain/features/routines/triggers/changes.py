"""What the triggers on a change of state share. A term's one number, if any, is a wait."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any, Final

from ....base.message import Message
from ....base.span import Span
from ....base.states import NO_READING, OPPOSITE, domain_of
from ....const import MINUTE
from .. import chance, machines
from ..floors import MIN_DAYS, MIN_SHARE
from ..grading import PATIENCE
from ..past import Past
from ..routine import Step, Term
from ..subject import Subject, within
from ..words import Entities, duration, length, name_of
from .trigger import Case, Parts, Trigger

# A press that answers a change comes within this.
SOON: Final = 5 * MINUTE
# Of what is in other areas, only so many are tried: those that the presses gather around most.
_MOST_FROM_ELSEWHERE: Final = 2
_JUST_BEGUN: Final = 30
# No lamp opens one of these.
OPENINGS: Final = ("door", "garage_door", "opening", "window")
# A sensor or a player may take this long to show that its power has come or gone.
_REPORTED: Final = 10 * MINUTE
_BUCKET: Final = 2 * MINUTE

_OFF: Final = ("off", "standby")
# Where several of Core's states are one of the ledger's: those that the entity leaves.
_LEAVES: Final = {
    ("media_player", "on"): _OFF,
    ("person", "not_home"): ("home",),
}
# Or those that it enters.
_ENTERS: Final = {
    ("media_player", "off"): _OFF,
    ("lock", "locked"): ("locked", "locking"),
    ("lock", "unlocked"): ("unlocked", "unlocking"),
}
# A motor's move counts as it starts, also from half way. Coming to rest is no second move.
_HEADINGS: Final = {"open": "opening", "closed": "closing"}
_HAPPENINGS: Final = {
    "on": "card_cue_on",
    "off": "card_cue_off",
    "open": "card_cue_open",
    "closed": "card_cue_closed",
    "home": "card_cue_home",
    "not_home": "card_cue_not_home",
    "locked": "card_cue_locked",
    "unlocked": "card_cue_unlocked",
}


def likely(
    kind: str, cues: Iterable[tuple[str, str]], subject: Subject, span: Span
) -> Iterator[Step]:
    """Yield a step for each of some entities and states that is worth a closer look."""
    past, presses = subject.past, subject.presses_in(span)
    around = _buckets(past, presses)
    around |= around << 1 | around >> 1 | around >> 2
    low, high = (int(ts - past.start_of(past.days.start)) // _BUCKET for ts in span)
    during, ranked = (2 << high + 2) - (1 << max(0, low - 2)), []
    for entity_id, state in cues:
        if (
            entity_id == subject.entity_id
            or entity_id in subject.related
            or entity_id not in past.entities
        ):
            continue
        own = past.buckets.get((entity_id, state))
        if own is None:
            own = past.buckets[entity_id, state] = _buckets(past, past.entered(entity_id, state))
        if (met := (own & around).bit_count()) < MIN_DAYS // 2:
            continue
        if subject.is_near(entity_id):
            yield subject.step(Term(kind, (entity_id,), state))
        elif met >= MIN_SHARE * max(count := (own & during).bit_count(), len(presses)):
            ranked.append((-met * met / count, entity_id, state))
    for _, entity_id, state in sorted(ranked)[:_MOST_FROM_ELSEWHERE]:
        yield subject.step(Term(kind, (entity_id,), state))


def _buckets(past: Past, times: Iterable[float]) -> int:
    """Return a bit for each two minutes that hold one of some moments."""
    start = past.start_of(past.days.start)
    bits = bytearray(int(past.now - start) // _BUCKET // 8 + 1)
    for bucket in {int(ts - start) // _BUCKET for ts in times if start <= ts <= past.now}:
        bits[bucket >> 3] |= 1 << (bucket & 7)
    return int.from_bytes(bits, "little")


def wait_of(term: Term) -> int:
    """Return the seconds for which the state has to last."""
    return term.numbers[0] if term.numbers else 0


def origins(term: Term, past: Past) -> list[float]:
    """Return when any of a term's entities went into its state."""
    each = [past.entered(entity_id, term.state) for entity_id in term.entity_ids]
    return each[0] if len(each) == 1 else sorted(chain(*each))


def firings(term: Term, past: Past) -> list[float]:
    """Return when it fired. Core drops a wait as soon as the state is left."""
    starts = origins(term, past)
    if not (wait := wait_of(term)) or not starts:
        return starts
    (entity_id,) = term.entity_ids
    times = (past.tracks.get(entity_id) or past.switches.of(entity_id)).times
    return [ts + wait for ts in starts if bisect_right(times, ts + wait) == bisect_right(times, ts)]


def config(term: Term) -> Parts:
    """Match a move into the state, but not a return from being unavailable."""
    first, *others = term.entity_ids
    held = {"for": duration(wait)} if (wait := wait_of(term)) else {}
    entity_id = list(term.entity_ids) if others else first
    moves = {"trigger": "state", "entity_id": entity_id, **_moving(first, term.state), **held}
    return Parts(moves, _not_stopped(term.state) if term.state in _HEADINGS else ())


def _not_stopped(state: str) -> tuple[dict[str, Any]]:
    """Leave out a blind that is stopped on its way down, which then says that it is open."""
    move, other = "[trigger.from_state.state, trigger.to_state.state]", _HEADINGS[OPPOSITE[state]]
    return ({"condition": "template", "value_template": f"{{{{ {move} != {[other, state]} }}}}"},)


def _moving(entity_id: str, state: str) -> dict[str, Any]:
    kind = domain_of(entity_id), state
    if left := _LEAVES.get(kind):
        return {"from": list(left), "not_to": [*left, *NO_READING]}
    if entered := _ENTERS.get(kind):
        return {"not_from": [*entered, *NO_READING], "to": list(entered)}
    if heading := _HEADINGS.get(state):
        return {"not_from": [heading, *NO_READING], "to": [state, heading]}
    if state in ("on", "off"):
        return {"from": "off" if state == "on" else "on", "to": state}
    return {"not_from": list(NO_READING), "to": state}


def words(term: Term, entities: Entities) -> Message:
    """Say what happens, as in "when Hall lamp comes on"."""
    name = name_of(term.entity_ids[0], entities)
    key = _HAPPENINGS.get(term.state, "card_cue_other")
    return when(term, Message.of(key, name=name, state=term.state))


def when(term: Term, happening: Message) -> Message:
    """Put what happens into a title, with the wait if there is one."""
    if wait := wait_of(term):
        return Message.of("card_after_cue", span=length(wait), cue=happening)
    return Message.of("card_when", cue=happening)


def doubt(case: Case, soon: float = SOON, before: float = MINUTE) -> Message | None:
    """Doubt presses that could follow the change by chance, or that keep a machine's lag."""
    subject = case.subject
    if _is_its_effect(case):
        return Message("miss_its_effect")
    cues = origins(case.step.trigger, subject.past)
    return doubt_around(case, cues, -min(before, PATIENCE[subject.state]), soon)


def _is_its_effect(case: Case) -> bool:
    """Tell whether the cue only reports the subject, both ways, as a TV does behind its plug."""
    subject, past, term = case.subject, case.subject.past, case.step.trigger
    if term.state not in OPPOSITE or past.info(term.entity_ids[0]).device_class in OPENINGS:
        return False
    for cue, own in ((term.state, subject.state), (OPPOSITE[term.state], OPPOSITE[subject.state])):
        cues = within(origins(replace(term, state=cue), past), case.span)
        if chance.hits(subject.switched.entered(own), cues, -_REPORTED, 0) <= 0.7 * len(cues):
            return False
    return True


def _cuts_short(case: Case) -> bool:
    """Tell whether the cue comes just as the thing is put to use, so that it would end that use."""
    switched = case.subject.switched
    began = [switched.times[max(0, switched.row_at(ts) - 1)] for ts in case.saved]
    return 2 * chance.hits(case.firings, began, 0, _JUST_BEGUN) > len(began)


def _goes_with_a_person(entity_id: str, past: Past) -> bool:
    return entity_id in past.people or past.info(entity_id).device_class == "battery_charging"


def doubt_around(
    case: Case, cues: Sequence[float], start: float, end: float, *, sudden: bool = True
) -> Message | None:
    """Hold a case to the floors, where a press belongs in a window around each firing.

    A trigger that is not `sudden` has no one moment for the presses to stand out at.
    """
    subject, past = case.subject, case.subject.past
    if (days := len(set(map(past.day_of, case.saved)))) < MIN_DAYS:
        return Message.of("miss_days", hits=days, needed=MIN_DAYS)
    if sudden and not subject.begins and _cuts_short(case):
        return Message("miss_own_doing")
    pairs = case.tries * (len(past.tracks) + len(past.switches.entity_ids))
    allowed = chance.HOUSE_CHANCE / pairs
    named = case.step.trigger.entity_ids
    if all(subject.is_near(name) or _goes_with_a_person(name, past) for name in named):
        allowed = chance.ROOM_CHANCE
    is_watched = set(named) <= set(subject.room) and subject.is_watched
    if (
        not is_watched
        and chance.of_following(subject.presses, case.firings, start, end, beside=sudden) > allowed
    ):
        return Message.of("miss_by_chance", saved=len(case.saved))
    presses = case.saved if sudden else subject.presses_in(case.span)
    return Message("miss_machine") if machines.follows(presses, cues) else None


# A trigger on a plain change of state. Each gives its kind, its steps and whatever else differs.
trigger: Final = partial(Trigger, firings=firings, config=config, words=words, doubt=doubt)
