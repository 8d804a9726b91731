"""Adds to habits what comes with them: the usual brightness, and what is done in the same go."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import inf
from operator import attrgetter
from statistics import fmean, median_low
from typing import Final

from ...const import MINUTE
from ...measures.firings import window
from ...model.change import Press
from ...model.entity import EntityInfo
from ...model.habit import Habit, Shape
from ...model.ledger import LedgerView
from ...model.message import Message
from ...model.states import domain_of
from ...model.trial import Verdict
from ...scoring import verdict
from ..wording import listed
from .cards import name_of, percent
from .found import Found

ONE_GO_SECONDS: Final = 2 * MINUTE
MIN_TOGETHER: Final = 2 / 3
# Above five days in seven, so that a weekday habit is not carried into the weekend.
MIN_TOGETHER_ON_OTHER_DAYS: Final = 0.8
# A slider is not set to the same step twice. This is a tenth of its travel.
LEVEL_TOLERANCE: Final = 26
MIN_STEADY: Final = 0.75
# The sentences that this module puts around a habit's own evidence.
_ADDITIONS: Final = ("card_evidence_level", "card_evidence_together")


def enrich(
    found: Sequence[Found],
    ledger: LedgerView,
    entities: Mapping[str, EntityInfo],
    apart: Callable[[Habit], bool] = lambda _: False,
) -> list[Found]:
    """Return one habit for each go, in the order given. Those kept `apart` share no card."""
    own = [_agreeing(one, ledger) for one in found]
    levelled = [
        _with_level(one, presses, entities) for one, presses in zip(found, own, strict=True)
    ]
    free = [i for i, one in enumerate(found) if not apart(one.habit)]
    # What merely follows another press joins that press's card, and cannot lead it.
    pressed = {(one.habit.entity_id, one.habit.state) for one in found}
    free.sort(key=lambda i: _follows(found[i].habit) in pressed)
    cards = dict(enumerate(levelled))
    while free:
        leader = free.pop(0)
        go, taken = [leader], {found[leader].habit.entity_id}
        if cue := _follows(found[leader].habit):
            taken.add(cue[0])
        for other in list(free):
            entity_id = found[other].habit.entity_id
            alike = found[other].habit.days is found[leader].habit.days
            share = MIN_TOGETHER if alike else MIN_TOGETHER_ON_OTHER_DAYS
            if entity_id not in taken and _is_one_go(own[leader], own[other], share):
                go.append(other)
                taken.add(entity_id)
                free.remove(other)
        if len(go) > 1:
            first, *others = (cards.pop(i) for i in go)
            cards[min(go)] = _joined(first, others, ledger, entities)
    return [cards[i] for i in sorted(cards)]


def with_own_evidence(evidence: Message, restate: Callable[[Message], Message]) -> Message:
    """Change a habit's own evidence, and keep what was added to it."""
    if evidence.key not in _ADDITIONS:
        return restate(evidence)
    inner = evidence.params["evidence"]
    assert isinstance(inner, Message)
    return Message(evidence.key, {**evidence.params, "evidence": with_own_evidence(inner, restate)})


def _follows(habit: Habit) -> tuple[str, str] | None:
    return habit.trigger[:2] if habit.shape is Shape.AFTER else None


def _agreeing(found: Found, ledger: LedgerView) -> list[Press]:
    """Return the press behind each occasion that was agreed."""
    habit = found.habit
    presses = [p for p in ledger.presses.get(habit.entity_id, ()) if p.state == habit.state]
    before, after = window(habit)
    chosen = (
        min(near, key=lambda press: abs(press.ts - ts))
        for ts, agreed in found.occasions
        if agreed and (near := _between(presses, ts - before, ts + after))
    )
    return list(dict.fromkeys(chosen))


def _between(presses: Sequence[Press], start: float, end: float) -> Sequence[Press]:
    key = attrgetter("ts")
    return presses[bisect_left(presses, start, key=key) : bisect_right(presses, end, key=key)]


def _with_level(
    found: Found, presses: Sequence[Press], entities: Mapping[str, EntityInfo]
) -> Found:
    """Add a light's brightness if it is steady. A press that named none counts against it."""
    habit = found.habit
    levels = [press.brightness for press in presses if press.brightness]
    if not levels or (domain_of(habit.entity_id), habit.state) != ("light", "on"):
        return found
    usual = median_low(levels)
    hits = sum(abs(level - usual) <= LEVEL_TOLERANCE for level in levels)
    if hits < MIN_STEADY * len(presses):
        return found
    evidence = Message.of(
        "card_evidence_level",
        evidence=found.evidence,
        percent=percent(usual),
        name=name_of(habit.entity_id, entities),
        hits=hits,
        presses=len(presses),
    )
    return replace(found, habit=habit._replace(brightness=usual), evidence=evidence)


def _is_one_go(ours: Sequence[Press], theirs: Sequence[Press], share: float) -> bool:
    """Tell whether each habit's presses come with the other's, since both were measured."""
    if not (ours and theirs):
        return False
    since = max(ours[0].ts, theirs[0].ts) - ONE_GO_SECONDS
    for some, others in ((ours, theirs), (theirs, ours)):
        recent = _between(some, since, inf)
        met = sum(
            bool(_between(others, press.ts - ONE_GO_SECONDS, press.ts + ONE_GO_SECONDS))
            for press in recent
        )
        if not met or met < share * len(recent):
            return False
    return True


def _joined(
    leader: Found, others: Sequence[Found], ledger: LedgerView, entities: Mapping[str, EntityInfo]
) -> Found:
    """Put habits on the leader's card. Each is measured again at the leader's moments."""
    companions = tuple(other.habit.effects[0] for other in others)
    reach, agreed = window(leader.habit), sum(agreed for _, agreed in leader.occasions)
    hits = [
        sum(
            verdict(ts, ledger.presses[entity_id], state, inf, reach) is Verdict.AGREED
            for ts, _ in leader.occasions
        )
        for entity_id, state, _ in companions
    ]
    members = [
        Message.of(
            "card_member",
            name=name_of(effect.entity_id, entities),
            hits=count,
            occasions=len(leader.occasions),
        )
        for effect, count in zip(companions, hits, strict=True)
    ]
    return replace(
        leader,
        habit=leader.habit._replace(companions=companions),
        expected_agreement=leader.expected_agreement
        * fmean([1, *(min(1, count / agreed) for count in hits)]),
        chance=min(one.chance for one in (leader, *others)),
        evidence=Message.of(
            "card_evidence_together", evidence=leader.evidence, members=listed(members)
        ),
    )
