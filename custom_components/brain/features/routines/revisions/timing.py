"""When a step runs, and the same step at another moment or on other days."""

from collections.abc import Collection
from dataclasses import replace
from typing import Final

from ....base.days import is_after_midnight
from ..conditions import CONDITIONS
from ..conditions.days import WEEKDAYS, WEEKENDS, on_days
from ..past import Past
from ..routine import Step
from ..triggers import TRIGGERS, minute_of
from ..triggers.changes import SOON

WEEK: Final = frozenset(range(7))
HALVES: Final = (frozenset(WEEKDAYS), frozenset(WEEKENDS))


def follows_presses(step: Step) -> bool:
    """Tell whether presses can show a better moment for it, as for a time or an interval."""
    trigger = TRIGGERS[step.trigger.kind]
    return trigger.adjustment is not None and not trigger.is_vacancy


def leeway(step: Step) -> float:
    """Return the seconds by which a press may miss its moment."""
    adjustment = TRIGGERS[step.trigger.kind].adjustment
    return adjustment.leeway(step.trigger) if adjustment else SOON


def days_of(step: Step, past: Past) -> frozenset[int]:
    """Return its days of the week. A time after midnight belongs to the evening before."""
    term, is_late = step.condition("days"), is_after_midnight(minute_of(step, past) or 0)
    return frozenset((day - is_late) % 7 for day in term.numbers) if term else WEEK


def only_on(step: Step, weekdays: Collection[int], past: Past) -> Step:
    """Return it on just some days."""
    terms = [term for term in step.conditions if term.kind != "days"]
    if len(weekdays) < len(WEEK):
        terms.append(on_days(sorted(weekdays), minute_of(step, past) or 0))
    order = list(CONDITIONS)
    return replace(step, conditions=tuple(sorted(terms, key=lambda t: order.index(t.kind))))


def moved(step: Step, seconds: int, past: Past) -> Step | None:
    """Return it so much later, if it can be. A time that crosses midnight takes its days along."""
    if (adjustment := TRIGGERS[step.trigger.kind].adjustment) is None:
        return None
    number = step.trigger.numbers[0] + seconds // adjustment.unit
    if not adjustment.least <= number <= adjustment.most:
        return None
    later = replace(step, trigger=replace(step.trigger, numbers=(number,)))
    return only_on(later, days_of(step, past), past) if step.condition("days") else later


def seconds_between(step: Step, later: Step) -> int:
    """Return by how much a step was moved."""
    adjustment = TRIGGERS[step.trigger.kind].adjustment
    return (
        (later.trigger.numbers[0] - step.trigger.numbers[0]) * adjustment.unit if adjustment else 0
    )
