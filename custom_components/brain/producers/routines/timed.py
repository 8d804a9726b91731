"""Words and grades the habits that keep to a time of day."""

from typing import Final

from ...measures.habits import Fit
from ...model.clock import Days, clock_text
from ...model.habit import Habit
from ...model.message import Message, Param
from .found import Found, Occasion

DEEDS: Final = {
    "on": "routine_did_on",
    "off": "routine_did_off",
    "open": "routine_did_open",
    "closed": "routine_did_closed",
}
DAYS: Final = {
    Days.WEEKDAYS: "routine_days_weekdays",
    Days.WEEKENDS: "routine_days_weekends",
    Days.DAILY: "routine_days_daily",
}


def found(entity_id: str, state: str, name: str, fit: Fit) -> Found:
    """Return a fit as a habit."""
    return Found(
        habit=Habit(entity_id, state, fit.days, fit.minute, fit.reach, fit.first_day),
        occasions=tuple(Occasion(*occasion) for occasion in fit.occasions),
        expected_agreement=fit.expected_agreement,
        chance=fit.chance,
        evidence=evidence(Message.of(DEEDS[state], name=name), fit),
    )


def evidence(did: Param, fit: Fit) -> Message:
    """Say on how many days it happened, and how near the time."""
    return Message.of(
        "routine_evidence",
        did=did,
        time=clock_text(fit.minute),
        hits=fit.hits,
        eligible=fit.eligible,
        days=Message(DAYS[fit.days]),
        count=max(1, round(fit.spread)),
    )
