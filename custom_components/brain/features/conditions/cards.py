"""Offers the condition that would end a fight between a person and an automation."""

from collections.abc import Iterable
from datetime import tzinfo
from typing import Any, Final

from ...base.days import DAY_TURNS_AT, MINUTES_PER_DAY, Days
from ...base.message import Message
from ...base.wording import when
from ...history.change import Move
from ...history.overrides import LOOK_BACK_DAYS, OVERRIDE_SECONDS, Pattern
from ...house.rule import Band, Rule
from ...proposals.key import Key
from ...proposals.proposal import Candidate, NearMiss, Replacement
from ...proposals.trial import Tally
from ...writer.edit import ConditionEdit
from .hours import is_stopped_during, unreadable_time, with_condition
from .kind import CONDITION, OffHours

# Moves this close together belong to one run.
RUN_SECONDS: Final = 60


def refusal(rule: Rule, pattern: Pattern) -> Message | None:
    """Return why no condition is offered for an overridden automation, if none is."""
    band = pattern.band
    if band is None:
        return Message("condition_no_hours")
    if band.days is Days.DAILY:
        return Message("condition_no_shape")
    if rule.from_blueprint:
        return Message("condition_blueprint")
    if rule.entry_id is None:
        return Message("condition_no_id")
    if named := unreadable_time(rule.config):
        return Message.of("condition_time_entity", entity_id=named)
    return Message("condition_already") if is_stopped_during(rule.config, band) else None


def refused(rule: Rule, pattern: Pattern, reason: Message) -> NearMiss:
    """Name an overridden automation that gets no card."""
    title = Message.of(
        "condition_overridden", name=rule.name, count=len(pattern.overrides), days=pattern.days
    )
    return NearMiss(entity_id=rule.entity_id, title=title, reason=reason)


def condition_for(band: Band) -> dict[str, Any]:
    """Return the condition. Negated, it leaves every other hour and day as it was."""
    return {
        "condition": "not",
        "conditions": [
            {
                "condition": "time",
                "after": f"{start:02}:00:00",
                "before": f"{end % 24:02}:00:00",
                "weekday": weekdays,
            }
            for start, end, weekdays in band.parts()
        ],
    }


def candidate(rule: Rule, pattern: Pattern, edit: ConditionEdit) -> Candidate[OffHours]:
    """Return the offer for a pattern that `refusal` lets through."""
    band = pattern.band
    assert band is not None
    assert rule.entry_id is not None
    condition = condition_for(band)
    first_minute = (band.start * 60 - DAY_TURNS_AT) % MINUTES_PER_DAY
    middle = (first_minute + band.hours * 30) % MINUTES_PER_DAY
    return Candidate(
        kind=CONDITION,
        payload=OffHours(band=band, condition=condition),
        key=Key(f"condition:{rule.entry_id}:{band.days}", middle),
        title=Message.of(
            "condition_title",
            name=rule.name,
            start=f"{band.start:02}:00",
            end=f"{band.end:02}:00",
            when=when(
                band.days, first_minute if band.start + band.hours <= DAY_TURNS_AT // 60 else 0
            ),
        ),
        evidence=Message.of(
            "condition_evidence",
            name=rule.name,
            count=len(pattern.overrides),
            days=pattern.days,
            look_back=LOOK_BACK_DAYS,
            minutes=OVERRIDE_SECONDS // 60,
            in_band=pattern.in_band,
        ),
        body=with_condition(rule.config, condition),
        baseline=rule.config,
        written=edit.after,
        entity_ids=(rule.entity_id,),
        replaces=Replacement(
            entity_id=rule.entity_id,
            name=rule.name,
            entry_id=rule.entry_id,
            before=edit.before,
            diff=edit.diff,
        ),
    )


def tally(automation: str, band: Band, moves: Iterable[Move], zone: tzinfo, now: float) -> Tally:
    """Grade the runs that the condition would have stopped: one that was undone agrees with it."""
    runs: list[list[Move]] = []
    own = (m for m in moves if m.automation == automation and band.holds(m.run_at, zone))
    for move in sorted(own, key=lambda move: move.run_at):
        if runs and move.run_at - runs[-1][0].run_at <= RUN_SECONDS:
            runs[-1].append(move)
        else:
            runs.append([move])
    left = [run[-1].ts for run in runs if not any(move.undone_at for move in run)]
    pending = sum(now - ts < OVERRIDE_SECONDS for ts in left)
    return Tally(agreed=len(runs) - len(left), nothing=len(left) - pending, pending=pending)
