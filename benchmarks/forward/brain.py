"""brAIn's own learner, given a log in place of a house."""

from collections.abc import Sequence
from datetime import date

from custom_components.brain.const import DAY
from custom_components.brain.features.routines.configs import body
from custom_components.brain.features.routines.mining import Miner
from custom_components.brain.features.routines.past import SUNRISE, SUNSET, Past
from custom_components.brain.features.routines.switched import Switches
from custom_components.brain.features.routines.together import in_one_go, with_twins
from custom_components.brain.model.change import LEDGER_DAYS, Cause, Change
from custom_components.brain.model.entity import EntityInfo
from custom_components.brain.model.ledger import LedgerView, Reading
from custom_components.brain.model.options import Options
from custom_components.brain.model.routine import Routine
from custom_components.brain.model.span import Span
from custom_components.brain.model.states import number
from custom_components.brain.model.track import AWAY, HOME, UNKNOWN, Track, lux_state

from .entities import area_of, device_class_of, domain_of, is_lamp
from .log import Log
from .looks import Offer
from .sun import sun_event


class Brain:
    """Sees every lamp, as it would in the house, and is not told which are graded."""

    def __init__(self, log: Log, graded: Sequence[str]) -> None:
        self._log, self._miner = log, Miner()
        self._taken: list[Routine] = []

    def look(self, now: float) -> list[Offer]:
        """Take each routine, and look again."""
        past, offers = past_of(self._log.between(now - LEDGER_DAYS * DAY, now)), []
        while mined := self._miner.mine(past, {}, self._taken).found:
            for found in in_one_go([with_twins(*pair, past, ()) for pair in mined], past):
                self._taken.append(found.routine)
                offers.append(Offer(body(found.routine), _title(found.routine)+f" {tuple(found.score)}", found.odds))
        return offers


def past_of(log: Log) -> Past:
    """Return what brAIn would know at the end of a log."""
    cause, by = (Cause.PERSON, "owner") if log.attributed else (Cause.UNATTRIBUTED, "")
    changes = [Change(*row, cause, by) for row in log.rows if is_lamp(row.entity_id)]
    days = range(log.day_of(log.start).toordinal() - 1, log.day_of(log.end).toordinal() + 2)
    return Past(
        zone=log.zone,
        now=log.end,
        ledger=LedgerView.of(changes, [Span(log.start, log.end)], {}, Options()),
        switches=Switches(changes, Reading(Options()).is_press),
        entities={
            one: EntityInfo(one, device_class_of(one), area_id=area_of(one), area_name=area_of(one))
            for one in log.opening
        },
        tracks={one: _track(log, one) for one in log.opening if not is_lamp(one)},
        sun={
            event: {
                day: at
                for day in days
                if (at := sun_event(log.place, event, date.fromordinal(day))) is not None
            }
            for event in (SUNRISE, SUNSET)
        },
    )


def _track(log: Log, entity_id: str) -> Track:
    rows = [(log.start, log.opening[entity_id]), *(row[::2] for row in log.series[entity_id])]
    kept = [(ts, _kept_state(entity_id, state)) for ts, state in rows]
    return Track().extended(kept, [Span(log.start, log.end)])


def _kept_state(entity_id: str, state: str) -> str:
    if state in ("unknown", "unavailable"):
        return UNKNOWN
    if domain_of(entity_id) == "sensor":
        return UNKNOWN if (lux := number(state)) is None else lux_state(lux)
    return AWAY if domain_of(entity_id) == "person" and state != HOME else state


def _title(routine: Routine) -> str:
    def t(term): return f"{term.kind}({','.join([*(e.split('.')[1] for e in term.entity_ids), term.state, *map(str,term.numbers)])})"
    return ",".join(e[6:] for e in routine.entity_ids) + " " + "; ".join(f"{s.effects[0].state}: " + " & ".join(map(t,(s.trigger,*s.conditions))) for s in routine.steps)
