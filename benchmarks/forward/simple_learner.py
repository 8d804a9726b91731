"""A yardstick: for each lamp and state, the best trigger with up to two conditions.

It knows no rooms, and judges ons and offs apart. A set of a trigger's firings is the bits of an
integer, the oldest lowest, so that a rule is scored in a few operations.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from itertools import groupby, pairwise
from typing import Any, Final, NamedTuple

from .entities import device_class_of, domain_of, is_motion_sensor
from .log import UNKNOWN, Log
from .looks import Offer
from .person import COUNTED_ONCE_IN, EARLY, PATIENCE

HISTORY: Final = timedelta(days=56).total_seconds()
UNWANTED_COST: Final = 3
CONDITION_COST: Final = 4
RULE_COST: Final = 4
STILL_MINUTES: Final = (2, 5, 10, 15, 20, 30, 45, 60)
LIGHT_LEVELS: Final = (3, 10, 30, 100, 300, 1000)
HOURS_STEP: Final = 2
# A second condition is tried only beside the few that do best alone.
BEST_FIRSTS: Final = 5


class _Part(NamedTuple):
    config: dict[str, Any]
    words: str


class _Rule(NamedTuple):
    score: int
    trigger: _Part
    conditions: Sequence[_Part]


class _Groups(NamedTuple):
    """Runs of firings, each of which counts once however many of its firings a rule keeps."""

    lasts: int
    others: int

    @classmethod
    def of(cls, runs: Iterable[tuple[int, int]]) -> _Groups:
        lasts = others = 0
        for low, high in runs:
            if low < high:
                lasts |= 1 << (high - 1)
                others |= _bits(low, high - 1)
        return cls(lasts, others)

    def hit_by(self, firings: int) -> int:
        # Adding a run's other bits carries into its last one if any of them is kept.
        return ((((firings & self.others) + self.others) | firings) & self.lasts).bit_count()


class SimpleLearner:
    """Keeps the first rule that it takes for a lamp and state."""

    def __init__(self, log: Log, graded: Sequence[str]) -> None:
        self._log = log
        self._open = [(lamp, state) for lamp in graded for state in ("on", "off")]

    def look(self, now: float) -> list[Offer]:
        """Offer each best rule that scores above nothing."""
        past = self._log.between(now - HISTORY, now)
        best: dict[tuple[str, str], _Rule] = {}
        for trigger, times in _triggers(past) if self._open else ():
            conditions = _conditions(past, times, trigger.config["entity_id"])
            for target in self._open:
                floor = best[target].score if target in best else 0
                if rule := _best_rule(trigger, conditions, *_outcomes(past, times, *target), floor):
                    best[target] = rule
        self._open = [target for target in self._open if target not in best]
        return [_offer(rule, *target) for target, rule in sorted(best.items())]


def _bits(low: int, high: int) -> int:
    return (1 << high) - (1 << low)


def _is_cue(entity_id: str) -> bool:
    return domain_of(entity_id) in ("binary_sensor", "person")


def _triggers(past: Log) -> Iterator[tuple[_Part, list[float]]]:
    for entity_id in filter(_is_cue, past.opening):
        rows = past.series[entity_id]
        ends = [*(row.ts for row in rows[1:]), past.end]
        for state in sorted({row.state for row in rows}):
            config = {"trigger": "state", "entity_id": entity_id, "to": state}
            spells = [(row.ts, ends[at]) for at, row in enumerate(rows) if row.state == state]
            yield _Part(config, f"{entity_id} turns {state}"), [start for start, _ in spells]
            for minutes in STILL_MINUTES if state == "off" and is_motion_sensor(entity_id) else ():
                wait = minutes * 60
                still = _Part(config | {"for": wait}, f"{entity_id} is still for {minutes} min")
                yield still, [start + wait for start, end in spells if start + wait < end]


def _by_value(values: Iterable[str]) -> dict[str, int]:
    firings: defaultdict[str, int] = defaultdict(int)
    low = 0
    for value, run in groupby(values):
        high = low + len(list(run))
        firings[value] |= _bits(low, high)
        low = high
    return firings


def _conditions(past: Log, times: Sequence[float], cue: str) -> list[tuple[_Part, int]]:
    """Return each condition, and the firings at which it held."""
    found = list(_hours(past, times))
    for entity_id, rows in past.series.items():
        is_level = domain_of(entity_id) == "sensor" and device_class_of(entity_id) == "illuminance"
        if entity_id == cue or not (is_level or _is_cue(entity_id)):
            continue
        changes = [row.ts for row in rows]
        states = [past.opening[entity_id], *(row.state for row in rows)]
        held = _by_value(states[bisect_left(changes, ts)] for ts in times)
        held.pop(UNKNOWN, None)
        found += _levels(entity_id, held) if is_level else _states(entity_id, held)
    return found


def _hours(past: Log, times: Sequence[float]) -> Iterator[tuple[_Part, int]]:
    held = _by_value(str(datetime.fromtimestamp(ts, past.zone).hour) for ts in times)
    for start in range(0, 24, HOURS_STEP):
        for length in range(HOURS_STEP, 24, HOURS_STEP):
            after, before = f"{start:02}:00", f"{(start + length) % 24:02}:00"
            config = {"condition": "time", "after": after, "before": before}
            firings = sum(held[str(hour % 24)] for hour in range(start, start + length))
            yield _Part(config, f"from {after} to {before}"), firings


def _states(entity_id: str, held: dict[str, int]) -> Iterator[tuple[_Part, int]]:
    for state, firings in held.items():
        config = {"condition": "state", "entity_id": entity_id, "state": state}
        yield _Part(config, f"{entity_id} is {state}"), firings


def _levels(entity_id: str, held: dict[str, int]) -> Iterator[tuple[_Part, int]]:
    read = [(float(lux), bits) for lux, bits in held.items() if lux.replace(".", "", 1).isdecimal()]
    for level in LIGHT_LEVELS:
        for side, sign in (("below", -1), ("above", 1)):
            config = {"condition": "numeric_state", "entity_id": entity_id, side: level}
            firings = sum(bits for lux, bits in read if sign * (lux - level) > 0)
            yield _Part(config, f"{entity_id} is {side} {level}"), firings


def _outcomes(past: Log, times: Sequence[float], lamp: str, state: str) -> tuple[_Groups, _Groups]:
    """Return the firings that would have saved each press, and those that were unwanted."""
    edges = [past.start, *(row.ts for row in past.series[lamp]), past.end, past.end]
    saved: list[tuple[int, int]] = []
    unwanted: list[tuple[int, int]] = []
    for at in range(int(past.opening[lamp] == state), len(edges) - 2, 2):
        start, press, undone = edges[at : at + 3]
        low, early = (bisect_left(times, ts) for ts in (start, max(start, press - EARLY)))
        if press < past.end:
            saved.append((early, bisect_left(times, min(press + PATIENCE[state], undone))))
        cuts = [low]
        while cuts[-1] < early:
            cuts.append(min(early, bisect_right(times, times[cuts[-1]] + COUNTED_ONCE_IN)))
        unwanted += pairwise(cuts)
    return _Groups.of(saved), _Groups.of(unwanted)


def _best_rule(
    trigger: _Part,
    conditions: Sequence[tuple[_Part, int]],
    saved: _Groups,
    unwanted: _Groups,
    floor: int,
) -> _Rule | None:
    def rule(firings: int, *parts: _Part) -> _Rule:
        worth = saved.hit_by(firings) - UNWANTED_COST * unwanted.hit_by(firings)
        return _Rule(worth - CONDITION_COST * len(parts) - RULE_COST, trigger, parts)

    if saved.lasts.bit_count() - RULE_COST <= floor:
        return None
    useful = [
        one for one in conditions if saved.hit_by(one[1]) - CONDITION_COST - RULE_COST > floor
    ]
    firsts = sorted(useful, key=lambda one: -rule(one[1]).score)[:BEST_FIRSTS]
    rules = [
        rule(saved.lasts | saved.others | unwanted.lasts | unwanted.others),
        *(rule(firings, part) for part, firings in firsts),
        *(rule(some & more, first, second) for first, some in firsts for second, more in useful),
    ]
    best = max(rules, key=lambda one: one.score)
    return best if best.score > floor else None


def _offer(rule: _Rule, lamp: str, state: str) -> Offer:
    config = {
        "triggers": [rule.trigger.config],
        "conditions": [part.config for part in rule.conditions],
        "actions": [{"action": f"homeassistant.turn_{state}", "target": {"entity_id": lamp}}],
    }
    words = ", ".join(part.words for part in (rule.trigger, *rule.conditions))
    return Offer(config, f"{lamp} {state} when {words}")
