"""Says, in presses, what a routine would have done lately and what to expect of it."""

from dataclasses import replace
from functools import reduce
from math import ceil
from typing import Final

from ...base.days import clock_text
from ...base.message import Message, Param
from ...base.span import Span
from ...base.wording import listed
from ...const import DAY, MINUTE
from .conditions.days import WEEKDAYS
from .firings import firings, seen_firings
from .grading import Score
from .outcome import Outcome
from .past import Past
from .routine import Routine, Step
from .spans import seconds_in
from .subject import Subject
from .titles import moment
from .together import usual_level
from .triggers import is_timed, minute_of, times
from .words import name_of, percent

_DID: Final = {
    "on": "routine_did_on",
    "off": "routine_did_off",
    "open": "routine_did_open",
    "closed": "routine_did_closed",
}
_PRESSES: Final = {
    "on": "routine_presses_on",
    "off": "routine_presses_off",
    "open": "routine_presses_open",
    "closed": "routine_presses_closed",
}


def evidence(routine: Routine, outcome: Outcome, odds: float | None, past: Past) -> Message:
    """Return a card's sentences."""
    usual = usual_time(routine, outcome, past)
    sentences = [
        *filter(None, [usual]),
        record(routine, outcome, past, names_span=usual is None),
        *_additions(routine, outcome, past),
    ]
    days_seen = seconds_in(past.seen(routine.graded[0]), outcome.span) / DAY
    score, weeks = outcome.score, max(1, days_seen) / 7
    if odds is not None and (weekly := round((score.saved + score.unwanted) * odds / weeks)):
        sentences.append(Message.of("routine_expect", count=weekly))
    return reduce(lambda a, b: Message.of("routine_sentences", first=a, then=b), sentences)


def record(routine: Routine, outcome: Outcome, past: Past, *, names_span: bool = True) -> Message:
    """Say how many presses it would have saved, and how often it would have been wrong."""
    (since, until), score = outcome.span, outcome.score
    first_seen = next((start for start, end in past.seen(routine.graded[0]) if end > since), since)
    days = ceil((until - max(since, first_seen)) / DAY)
    span = Message.of("routine_in_the_last", span=Message.of("empty_days", count=max(1, days)))
    # Only the presses to the states that it sets are counted.
    state, *others = {effect.state for effect in routine.effects}
    presses = "routine_presses" if others else _PRESSES[state]
    return Message.of(
        "routine_record",
        span=span if names_span else Message("routine_in_that_time"),
        saved=score.saved,
        presses=Message.of(presses, count=outcome.presses),
        wrong=wrong(score.unwanted),
    )


def wrong(count: int) -> Message:
    """Say how often it would have been wrong."""
    return Message.of("routine_wrong", count=count) if count else Message("routine_never_wrong")


def usual_time(routine: Routine, outcome: Outcome, past: Past) -> Message | None:
    """Say how a person kept to the time, for a routine that has one."""
    step = routine.steps[0]
    if not is_timed(step):
        return None
    entity_id, state, _ = step.effects[0]
    subject = Subject(past, entity_id, state, outcome.switched[entity_id])
    seen = seen_firings(step, subject, outcome.span)
    punctuality = times.punctuality(subject, seen)
    if not punctuality.hits:
        return None
    days = _days(step)
    if len(firings(step, past, Span(seen[0], outcome.span.end))) > len(seen):
        days = Message.of("routine_days_seen", days=days)
    figures: dict[str, Param] = {
        "did": Message.of(_DID[state], name=name_of(entity_id, past.entities)),
        "hits": punctuality.hits,
        "eligible": punctuality.days,
        "days": days,
        "count": max(1, round(punctuality.spread)),
    }
    trigger = step.trigger
    if trigger.kind == "clock":
        time = clock_text((minute_of(step, past) or 0) + punctuality.lag)
        return Message.of("routine_evidence", time=time, **figures)
    usual = replace(trigger, numbers=(trigger.numbers[0] + round(punctuality.lag) * MINUTE,))
    return Message.of("routine_evidence_sun", moment=moment(usual, {}), **figures)


def _days(step: Step) -> Message:
    days = Message("routine_days_daily")
    if term := step.condition("days"):
        is_weekdays = len(term.numbers) == len(WEEKDAYS)
        days = Message("routine_days_weekdays" if is_weekdays else "routine_days_weekends")
    if step.condition("someone_home"):
        return Message.of("routine_days_at_home", days=days)
    if any(term.kind != "days" for term in step.conditions):
        return Message.of("routine_days_it_applied", days=days)
    return days


def _additions(routine: Routine, outcome: Outcome, past: Past) -> list[Message]:
    first, *others = routine.graded
    sentences = []
    for entity_id, state, brightness in routine.steps[0].effects:
        saved = [one.press for one in outcome.graded.get(entity_id, ()) if one.state == state]
        if brightness and (level := usual_level(entity_id, list(filter(None, saved)), past)):
            name = name_of(entity_id, past.entities)
            figures = {"percent": percent(brightness), "hits": level.hits, "presses": level.presses}
            sentences.append(Message.of("routine_level", name=name, **figures))
    if others:
        members = [
            Message.of(
                "card_member",
                name=name_of(entity_id, past.entities),
                hits=score.saved,
                occasions=score.saved + score.unwanted,
            )
            for entity_id in others
            for score in (Score.of(outcome.graded[entity_id]),)
        ]
        sentences.append(Message.of("routine_one_go", members=listed(members)))
    if routine.twins:
        names = listed([name_of(name, past.entities) for name in (first, *routine.twins)])
        sentences.append(Message.of("routine_twins", names=names))
    return sentences
