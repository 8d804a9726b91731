"""Turns a fault into a card: its key and its words."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, Final

from ....base.days import MINUTES_PER_DAY, Days, is_after_midnight
from ....base.message import Message
from ....base.wording import listed, when
from ....const import MINUTE
from ....proposals.key import Key
from ....proposals.proposal import Candidate, Replacement
from ..conditions.days import NAMES
from ..kind import REVISION, Remedy, Revision
from ..past import Past
from ..routine import Step
from ..titles import title
from ..triggers import is_timed, minute_of
from . import timing
from .faults import Fault
from .versions import Version

_HALVES: Final = dict(zip(timing.HALVES, (Days.WEEKDAYS, Days.WEEKENDS), strict=True))
# The title, then the evidence.
_MOVED: Final = {
    Remedy.EARLIER: ("revision_title_earlier", "revision_evidence_earlier"),
    Remedy.LATER: ("revision_title_later", "revision_evidence_later"),
}
_RESIZED: Final = {
    Remedy.EARLIER: ("revision_title_shorter", "revision_evidence_earlier"),
    Remedy.LATER: ("revision_title_longer", "revision_evidence_longer"),
}


def key(version: Version, fault: Fault) -> Key:
    """Name a change. A declined change of time stays declined within an hour of it."""
    half = f":{fault.step.effects[0].state}" if len(version.routine.steps) > 1 else ""
    minutes = fault.shift // MINUTE
    subject = f"{version.subject}{fault.remedy}{half}"
    return Key(subject, minutes % MINUTES_PER_DAY if minutes else None)


def candidate(
    version: Version,
    fault: Fault,
    change: Revision,
    replaces: Replacement,
    written: Mapping[str, Any],
    past: Past,
) -> Candidate[Revision]:
    """Return the offer."""
    words, evidence = _words(version, fault, replaces.name, past)
    return Candidate(
        kind=REVISION,
        payload=change,
        key=key(version, fault),
        title=words,
        evidence=evidence,
        body=written,
        written=written,
        entity_ids=version.routine.entity_ids,
        replaces=replaces,
        expected_agreement=fault.expected_agreement,
    )


def alias(change: Revision, past: Past) -> Message:
    """Name the changed routine, whose old name may state the old time."""
    routine, step = change.routine, change.routine.steps[0]
    days = timing.days_of(step, past)
    whole = next(part for part in (*timing.HALVES, timing.WEEK) if days <= part)
    if days == whole or not is_timed(step):
        return title(routine, past.entities)
    words = title(replace(routine, steps=(timing.only_on(step, whole, past),)), past.entities)
    return Message.of("revision_except", title=words, days=_on_days(whole - days, step, past))


def _words(version: Version, fault: Fault, name: str, past: Past) -> tuple[Message, Message]:
    counts, step = {"misses": fault.misses, "occasions": fault.occasions}, fault.step
    state, span = step.effects[0].state, _minutes(fault.shift)
    match fault.remedy:
        case Remedy.REMOVE:
            words = Message.of("revision_title_remove", name=name)
            return words, Message.of("revision_evidence_remove", **counts)
        case Remedy.REMOVE_HALF:
            words = Message.of("revision_title_half", name=name, switching=_switching(state))
            return words, Message.of("revision_evidence_half", **counts)
        case Remedy.LONGER_WAIT:
            words = Message.of("revision_title_longer", name=name, span=span)
            return words, Message.of("revision_evidence_still", **counts)
        case Remedy.FEWER_DAYS:
            days = _on_days(fault.weekdays, step, past)
            words = Message.of("revision_title_days", name=name, days=days)
            if len(version.routine.steps) > 1:
                words = Message.of(
                    "revision_title_half_days", name=name, switching=_switching(state), days=days
                )
            others = {"other_misses": fault.other_misses, "other_occasions": fault.other_occasions}
            return words, Message.of("revision_evidence_days", days=days, **counts, **others)
    heading, evidence = (_MOVED if is_timed(step) else _RESIZED)[fault.remedy]
    leeway = _minutes(timing.leeway(timing.moved(step, fault.shift, past) or step))
    return Message.of(heading, name=name, span=span), Message.of(
        evidence, span=_minutes(fault.usual), near=fault.near, leeway=leeway, **counts
    )


def _switching(state: str) -> Message:
    return Message("revision_switching_on" if state in ("on", "open") else "revision_switching_off")


def _minutes(seconds: float) -> Message:
    return Message.of("card_minutes", count=round(abs(seconds) / MINUTE))


def _on_days(weekdays: Collection[int], step: Step, past: Past) -> Message:
    minute = minute_of(step, past) or 0
    if half := _HALVES.get(frozenset(weekdays)):
        return when(half, minute)
    days = listed([Message(NAMES[day]) for day in sorted(weekdays)])
    is_late = is_after_midnight(minute)
    return Message.of("revision_on_nights" if is_late else "revision_on_days", days=days)
