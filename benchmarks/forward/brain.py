"""brAIn's own learner, given a log in place of a house."""

from collections.abc import Sequence
from datetime import date
from typing import Final

from custom_components.brain.base.days import clock_text
from custom_components.brain.base.message import Message
from custom_components.brain.base.options import Options
from custom_components.brain.base.span import Span
from custom_components.brain.base.states import number
from custom_components.brain.const import DAY, LEDGER_DAYS
from custom_components.brain.features.routines import cards
from custom_components.brain.features.routines.clashes import reactions_of
from custom_components.brain.features.routines.configs import body
from custom_components.brain.features.routines.kind import ROUTINE, Habit
from custom_components.brain.features.routines.learner import Found
from custom_components.brain.features.routines.mining import Miner
from custom_components.brain.features.routines.offering import choose
from custom_components.brain.features.routines.past import SUNRISE, SUNSET, Past
from custom_components.brain.features.routines.routine import Routine, Term
from custom_components.brain.features.routines.switched import Switches
from custom_components.brain.history.change import Cause, Change
from custom_components.brain.history.ledger import LedgerView, PressFilter
from custom_components.brain.history.tracks.track import AWAY, HOME, UNKNOWN, Track, lux_state
from custom_components.brain.house.entity_info import EntityInfo
from custom_components.brain.proposals.admission import MAX_WAITING, Settled
from custom_components.brain.proposals.answer import Answer, Outcome
from custom_components.brain.proposals.key import Key

from .entities import area_of, device_class_of, domain_of, is_lamp
from .log import Log
from .looks import Offer
from .sun import sun_event

_NO_WORDS: Final = Message("sentence_unknown")


class Brain:
    """Sees every lamp, as it would in the house, and is not told which are graded."""

    def __init__(self, log: Log, graded: Sequence[str]) -> None:
        self._log, self._miner = log, Miner()
        self._answers: list[Answer] = []

    def look(self, now: float) -> list[Offer]:
        """Take each routine, and look again."""
        past, offers = past_of(self._log.between(now - LEDGER_DAYS * DAY, now)), []
        while chosen := self._on_offer(past):
            for found in chosen:
                key, routine = cards.key(found.routine, past), found.routine
                self._answers.append(_accepted(key, routine, now))
                offers.append(Offer(body(routine), _title(routine), found.odds))
        return offers

    def _on_offer(self, past: Past) -> list[Found]:
        """Return what the list would hold, as `Routines.async_propose` works it out."""
        taken = [answer.payload.routine for answer in self._answers]
        mined, settled = self._miner.mine(past, {}, taken).found, Settled(self._answers)

        def is_open(found: Found) -> bool:
            return settled.answer_to(cards.key(found.routine, past)) is None

        held = {one for _, found in mined for one in (found, *found.halves) if not is_open(one)}
        reactions = [own for routine in taken for own in reactions_of(routine, _NO_WORDS)]
        chosen = choose(mined, past, held=held, reactions=reactions).found
        return list(filter(is_open, chosen))[:MAX_WAITING]


def _accepted(key: Key, routine: Routine, now: float) -> Answer:
    return Answer(
        proposal_id="",
        kind=ROUTINE,
        key=key,
        title=_NO_WORDS,
        at=now,
        outcome=Outcome.ACCEPTED,
        payload=Habit(routine),
    )


def past_of(log: Log) -> Past:
    """Return what brAIn would know at the end of a log."""
    cause, by = (Cause.PERSON, "owner") if log.attributed else (Cause.UNATTRIBUTED, "")
    changes = [Change(*row, cause, by) for row in log.rows if is_lamp(row.entity_id)]
    days = range(log.day_of(log.start).toordinal() - 1, log.day_of(log.end).toordinal() + 2)
    return Past(
        zone=log.zone,
        now=log.end,
        ledger=LedgerView.of(changes, [Span(log.start, log.end)], {}, Options()),
        switches=Switches(changes, PressFilter(Options()).is_press),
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
    steps = (
        f"{step.effects[0].state} by " + " and ".join(map(_term, (step.trigger, *step.conditions)))
        for step in routine.steps
    )
    return f"{', '.join(routine.entity_ids)}: {'; '.join(steps)}"


def _term(term: Term) -> str:
    is_clock = term.kind in ("clock", "hours")
    numbers = map(clock_text if is_clock else str, term.numbers)
    return f"{term.kind}({' '.join(filter(None, (*term.entity_ids, term.state, *numbers)))})"
