"""When a step runs, and the same step at another moment or on other days."""

from collections.abc import Collection
from dataclasses import replace
from typing import Final

from ....base.days import is_after_midnight
from ..conditions import CONDITIONS
from ..conditions.days import WEEKDAYS, WEEKENDS, on_days
from ..past import Past
from ..routine import Step
from ..triggers import TRIGGERS
from ..triggers.changes import SOON

WEEK: Final = frozenset(range(7))
HALVES: Final = (frozenset(WEEKDAYS), frozenset(WEEKENDS))


def is_timed(step: Step) -> bool:
    """Tell whether it keeps to the clock or the sun."""
    return TRIGGERS[step.trigger.kind].minute is not None


def follows_presses(step: Step) -> bool:
    """Tell whether presses can show a better moment for it, as for a time or an interval."""
    trigger = TRIGGERS[step.trigger.kind]
    return trigger.dial is not None and not trigger.has_gone


def leeway(step: Step) -> float:
    """Return the seconds by which a press may miss its moment."""
    dial = TRIGGERS[step.trigger.kind].dial
    return dial.leeway(step.trigger) if dial else SOON


def minute_of(step: Step, past: Past) -> int:
    """Return its minute of today, or 0 if it keeps to no time."""
    minute = TRIGGERS[step.trigger.kind].minute
    return (minute and minute(step.trigger, past)) or 0


def days_of(step: Step, past: Past) -> frozenset[int]:
    """Return its days of the week. A time after midnight belongs to the evening before."""
    term, is_late = step.condition("days"), is_after_midnight(minute_of(step, past))
    return frozenset((day - is_late) % 7 for day in term.numbers) if term else WEEK


def only_on(step: Step, weekdays: Collection[int], past: Past) -> Step:
    """Return it on just some days."""
    terms = [term for term in step.conditions if term.kind != "days"]
    if len(weekdays) < len(WEEK):
        terms.append(on_days(sorted(weekdays), minute_of(step, past)))
    order = list(CONDITIONS)
    return replace(step, conditions=tuple(sorted(terms, key=lambda t: order.index(t.kind))))


def moved(step: Step, seconds: int, past: Past) -> Step | None:
    """Return it so much later, if it can be. A time that crosses midnight takes its days along."""
    if (dial := TRIGGERS[step.trigger.kind].dial) is None:
        return None
    number = step.trigger.numbers[0] + seconds // dial.unit
    if not dial.least <= number <= dial.most:
        return None
    later = replace(step, trigger=replace(step.trigger, numbers=(number,)))
    return only_on(later, days_of(step, past), past) if step.condition("days") else later


def seconds_between(step: Step, later: Step) -> int:
    """Return by how much a step was moved."""
    dial = TRIGGERS[step.trigger.kind].dial
    return (later.trigger.numbers[0] - step.trigger.numbers[0]) * dial.unit if dial else 0
