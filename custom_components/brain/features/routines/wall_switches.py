"""Finds the entities that would have a routine if their unattributed changes were a person's."""

from collections.abc import Callable, Container, Iterator
from typing import Final

from ...base.states import OPPOSITE, domain_of
from ...const import DAY, HOUR
from ...history.change import Change
from . import machines
from .floors import MIN_DAYS
from .learner import Found
from .past import Past
from .switched import Switched

# More than anyone walks to a switch, and too many to mine on a Pi for nothing.
MAX_CHANGES_A_DAY: Final = 60
MAX_AUTO_OFF_SECONDS: Final = 12 * HOUR
# Two things that change within this of each other, both with no cause, are on one switch plate.
SAME_PLATE_SECONDS: Final = 6
# With more sensors than this, only those in the area or in none are held against a habit.
_SMALL_HOUSE: Final = 40
_ON_A_PLATE: Final = frozenset({"cover", "fan", "group", "light", "switch"})

type _Test = Callable[[Change], bool]


def suppose(past: Past, has_no_cause: _Test, askable: Container[str]) -> dict[str, Switched]:
    """Return some entities' changes as a yes would leave them."""
    switches, most = past.switches, MAX_CHANGES_A_DAY * past.ledger.seconds_seen / DAY
    return {
        name: switches.read(name, lambda kind: switches.is_press(kind) or has_no_cause(kind))
        for name, count in switches.counts(has_no_cause).items()
        if name in askable and MIN_DAYS <= count <= most
    }


def is_worth_asking(found: Found, past: Past, has_no_cause: _Test) -> bool:
    """Tell whether a routine rests on changes with no cause, which no machine explains."""
    entity_id = found.routine.entity_ids[0]
    counted = set(past.switches.of(entity_id).presses())
    saved = [ts for own in found.saved.values() for ts in own]
    # With fewer, the habit is made of presses that count already.
    if len(set(saved) - counted) < max(MIN_DAYS - 1, len(saved) / 3):
        return False
    uncaused = past.switches.counts(has_no_cause)
    for step in found.routine.steps:
        state = step.effects[0].state
        times = [ts for ts in found.saved.get(state, ()) if ts not in counted]
        if machines.is_scheduled(times, past.sun.values()):
            return False
        began = past.entered(entity_id, OPPOSITE[state])
        if machines.follows(times, began, most=MAX_AUTO_OFF_SECONDS):
            return False
        for name, cue in _cues(entity_id, past, step.trigger.entity_ids):
            on_a_plate = domain_of(name) in _ON_A_PLATE and name in uncaused
            least = SAME_PLATE_SECONDS if on_a_plate else machines.EARLIEST
            if machines.follows(times, past.entered(name, cue), least=least):
                return False
    return True


def _cues(entity_id: str, past: Past, named: Container[str]) -> Iterator[tuple[str, str]]:
    """Yield the changes that a hub might switch an entity by."""
    area_id = past.info(entity_id).area_id
    sensed = [(name, state) for name in past.tracked("binary_sensor") for state in ("on", "off")]
    for name, state in (*sensed, *past.switches.states):
        own = past.info(name).area_id
        is_near = name in named or own == area_id or None in (own, area_id)
        if name != entity_id and (is_near or len(past.tracks) <= _SMALL_HOUSE):
            yield name, state
