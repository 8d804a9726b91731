"""brAIn's own learner, given a log in place of a house."""

from collections.abc import Sequence

from custom_components.brain.const import DAY
from custom_components.brain.model.change import LEDGER_DAYS, Cause, Change
from custom_components.brain.model.entity import EntityInfo
from custom_components.brain.model.habit import Habit, Shape
from custom_components.brain.model.ledger import LedgerView
from custom_components.brain.model.options import Options
from custom_components.brain.model.span import Span
from custom_components.brain.model.surroundings import Surroundings
from custom_components.brain.producers.routines import mine

from .entities import device_class_of, is_lamp, is_motion_sensor
from .log import Log
from .looks import Offer
from .sun import sun_event


class Brain:
    """Sees every lamp, as it would in the house, and is not told which are graded."""

    def __init__(self, log: Log, graded: Sequence[str]) -> None:
        self._log = log
        self._entities = {one: EntityInfo(one, device_class_of(one)) for one in log.opening}
        self._automated: dict[tuple[str, str], list[str]] = {}

    def look(self, now: float) -> list[Offer]:
        """Take each routine, and mine again without what is then automated."""
        past = self._log.between(now - LEDGER_DAYS * DAY, now)
        ledger, around = _ledger(past), _surroundings(past)
        offers = []
        while found := mine(
            ledger, self._entities, self._automated, past.zone, now, around, explain=False
        ).candidates:
            for candidate in found:
                assert candidate.habit is not None
                title = _title(candidate.habit)
                offers.append(Offer(candidate.body, title, candidate.expected_agreement))
                for effect in candidate.habit.effects:
                    self._automated[effect.entity_id, effect.state] = [title]
        return offers


def _ledger(past: Log) -> LedgerView:
    cause, by = (Cause.PERSON, "owner") if past.attributed else (Cause.UNATTRIBUTED, "")
    changes = [Change(*row, cause, by) for row in past.rows if is_lamp(row.entity_id)]
    return LedgerView.of(changes, [Span(past.start, past.end)], {}, Options())


def _surroundings(past: Log) -> Surroundings:
    cues: dict[tuple[str, str], list[float]] = {}
    for ts, entity_id, state in past.rows:
        if not entity_id.startswith("sensor.") and not is_motion_sensor(entity_id):
            cues.setdefault((entity_id, state), []).append(ts)
    first, last = past.day_of(past.start), past.day_of(past.end)
    sun = {
        shape: {
            day: at
            for day in range(first.toordinal() - 1, last.toordinal() + 2)
            if (at := sun_event(past.place, shape.value, first.fromordinal(day))) is not None
        }
        for shape in (Shape.SUNRISE, Shape.SUNSET)
    }
    return Surroundings(sun=sun, cues=cues, cues_seen=(Span(past.start, past.end),))


def _title(habit: Habit) -> str:
    does = ", ".join(f"{effect.entity_id} {effect.state}" for effect in habit.effects)
    cue = f" {habit.cue.entity_id} {habit.cue.state}" if habit.cue else ""
    return f"{does}: {habit.shape}{cue}"
