"""Two automations that work against each other."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Final

from ...automations.actions import Kind, steps_of
from ...automations.body import canonical
from ...automations.config import conditions_of
from ...automations.gates import live_triggers
from ...automations.targets import call_of
from ...base.message import Message
from ...base.states import OPPOSITE, asked_state
from ...house.snapshot import Snapshot
from ..check import Check
from ..configs import CONFIGS, Loaded
from ..hit import Hit
from .house import House, place
from .section import ON_OFF_PERIODS, REVERSALS, Reversal
from .triggers import Triggers

MIN_REVERSALS: Final = 2
AT_ONCE_SECONDS: Final = 5

_OPPOSITE: Final = OPPOSITE | {"locked": "unlocked", "unlocked": "locked"}


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    house = House(snapshot)
    # Of two hits about one pair the last is kept, and the cause says more than the symptom.
    yield from _seen(house)
    yield from _written(house)


def _written(house: House) -> Iterator[Hit]:
    alike: dict[str, dict[str, Loaded]] = {}
    for loaded in house.automations():
        conditions = sorted(map(canonical, conditions_of(loaded.config)))
        for trigger in live_triggers(loaded.config):
            occasion = canonical({key: item for key, item in trigger.items() if key != "id"})
            key = f"{occasion} {conditions}"
            # The same template, or trigger id, can mean something else in each of the two.
            if "{{" in key or "{%" in key:
                key += canonical(
                    {k: loaded.config.get(k) for k in ("variables", "trigger_variables")}
                )
            if '"condition": "trigger"' in "".join(conditions) or "trigger.id" in key:
                key += str(trigger.get("id"))
            alike.setdefault(key, {})[loaded.entity_id] = loaded
    for rules in alike.values():
        asked = [(loaded, _asked(house, loaded)) for loaded in rules.values() if len(rules) > 1]
        for (one, ones), (other, others) in combinations(asked, 2):
            fought = [
                target
                for target, state in ones.items()
                if state in _OPPOSITE and others.get(target) == _OPPOSITE[state]
            ]
            if fought:
                yield _hit(house, one, other, "automations_conflict_written", tuple(fought))


def _asked(house: House, loaded: Loaded) -> dict[str, str | None]:
    """Return the states that a run asks for before it first waits, tests or branches."""
    asked: dict[str, str | None] = {}
    for step in steps_of(loaded.config):
        if not step.enabled or step.kind in (Kind.VARIABLES, Kind.SEQUENCE, Kind.PARALLEL):
            continue
        if (call := call_of(step)) is None:
            break
        domain, _, service = (call.service or "").partition(".")
        areas = (f"{area} ({domain})" for area in call.target.areas)
        for target in (*map(house.resolve, call.target.entities), *areas):
            asked[target] = asked_state(service, call.data)
    return asked


def _seen(house: House) -> Iterator[Hit]:
    rules = {loaded.entity_id: loaded for loaded in house.automations()}
    fights: dict[tuple[str, str, str], list[Reversal]] = {}
    for reversal in house.snapshot[REVERSALS]:
        first, second = sorted((reversal.by, reversal.of))
        if first in rules and second in rules:
            fights.setdefault((first, second, reversal.entity_id), []).append(reversal)
    for (first, second, entity_id), reversals in fights.items():
        one, other = rules[first], rules[second]
        edited = max(house.edited(one), house.edited(other))
        recent = [reversal for reversal in reversals if reversal.ts >= edited]
        if count := _count(Triggers(house, one), Triggers(house, other), entity_id, recent):
            hit = _hit(house, one, other, "automations_conflict_seen", (entity_id,), count)
            yield replace(hit, happened=recent[-1].ts)


def _count(one: Triggers, other: Triggers, entity_id: str, reversals: list[Reversal]) -> int:
    """Return how often a pair fought, or 0 if that is too seldom or is how they share the work."""
    hands_over = (one.watched & other.watched) - {entity_id}
    if hands_over or any(triggers.is_button or triggers.is_timer for triggers in (one, other)):
        return 0
    if one.follows_presence and other.follows_presence:
        return 0
    takes_turns = (
        one.follows_presence
        or other.follows_presence
        or (one.is_own and other.is_own)
        or (one.follows_clock and other.follows_clock)
    )
    if takes_turns or len({reversal.by for reversal in reversals}) == 1:
        reversals = [
            reversal for reversal in reversals if reversal.after_seconds <= AT_ONCE_SECONDS
        ]
    return len(reversals) if len(reversals) >= MIN_REVERSALS else 0


def _hit(
    house: House, one: Loaded, other: Loaded, key: str, targets: tuple[str, ...], count: int = 0
) -> Hit:
    one, other = sorted((one, other), key=lambda loaded: loaded.entity_id)
    return house.hit(
        one,
        other,
        title=Message.of("automations_conflict_title", one=one.name, other=other.name),
        detail=Message.of(key, targets=targets, count=count, one=place(one), other=place(other)),
    )


CHECK: Final = Check(
    id="automations.conflict",
    label=Message("automations_conflict_label"),
    summary=Message("automations_conflict_summary"),
    run=_run,
    needs=(CONFIGS, ON_OFF_PERIODS, REVERSALS),
)
