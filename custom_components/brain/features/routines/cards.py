"""Turns a routine into a card: its key, its words and its config."""

from ...base.days import MINUTES_PER_DAY
from ...base.message import Message
from ...const import MINUTE
from ...proposals.key import Key
from ...proposals.proposal import Candidate, NearMiss
from .configs import body
from .kind import ROUTINE, Habit
from .learner import Found
from .past import Past
from .routine import Routine
from .titles import title
from .triggers import is_timed, minute_of


def candidate(found: Found, evidence: Message, past: Past) -> Candidate[Habit]:
    """Return what would be offered for a routine."""
    routine = found.routine
    return Candidate(
        kind=ROUTINE,
        payload=Habit(routine),
        key=key(routine, past),
        title=title(routine, past.entities),
        evidence=evidence,
        body=body(routine),
        entity_ids=routine.entity_ids,
        expected_agreement=round(found.odds, 2),
    )


def near_miss(routine: Routine, reason: Message, past: Past) -> NearMiss:
    """Say why a routine is not on offer."""
    words = title(routine, past.entities)
    return NearMiss(entity_id=routine.entity_ids[0], title=words, reason=reason)


def key(routine: Routine, past: Past) -> Key:
    """Name the entities, their states and the time of day, which a change of shape leaves alone."""
    subject, *others = (f"routine:{entity_id}:{state}" for entity_id, state, _ in routine.effects)
    step, also = routine.steps[0], " ".join(others)
    trigger = step.trigger
    if is_timed(step):
        timed = Key(subject, minute_of(step, past), also=also)
        if trigger.kind == "sun":
            return timed._replace(sun=trigger.state, offset=trigger.numbers[0] // MINUTE)
        return timed
    hours = step.condition("hours")
    start, end = hours.numbers if hours and len(routine.steps) == 1 else (0, MINUTES_PER_DAY)
    cue = " ".join((trigger.kind, *trigger.entity_ids, trigger.state))
    return Key(
        subject, (start + end) // 2 % MINUTES_PER_DAY, (end - start) // 2, also=also, cue=cue
    )
