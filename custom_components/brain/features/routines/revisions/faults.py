"""Whether a step of an accepted routine has stopped fitting, and what would mend it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Final

from ....const import DAY, MINUTE
from ..floors import MIN_WANTED
from ..grading import EARLY, PATIENCE
from ..kind import Remedy
from ..past import Past
from ..routine import HandTiming, Step
from ..triggers import TRIGGERS, is_timed
from . import timing
from .occasions import Occasion
from .streaks import MIN_SHARE, Test, share, streak

# How often a sound rule is taken to miss, to miss on given days of the week, and to darken a room
# that someone is in.
MISSES_ANYWAY: Final = 0.25
MISSES_ON_A_DAY: Final = 0.15
DARKENS_ANYWAY: Final = 0.15
# A press is off its time beyond this many times the habit's own scatter.
SCATTERS: Final = 1.25
# A new time is from this many latest presses, so that it keeps up with a slow drift.
NEW_TIME_FROM: Final = 7
SINGLE_DAY_WEEKS: Final = 5
SINGLE_DAY_MISSES: Final = 3
SINGLE_DAY_SHARE: Final = 0.75
# Nobody can tell how long someone would have sat still, so a wait doubles, by this at the least.
MIN_LONGER: Final = 5 * MINUTE


@dataclass(frozen=True, slots=True, kw_only=True)
class Fault:
    """The latest occasions on which a step did not fit, and the remedy."""

    step: Step
    remedy: Remedy
    occasions: int
    misses: int
    expected_agreement: float
    # For another moment: the seconds to move by, those from the present one to the usual press,
    # and the occasions on which it was done about the new one.
    shift: int = 0
    usual: int = 0
    near: int = 0
    # For fewer days: which go, and the same counts for those that stay.
    weekdays: frozenset[int] = frozenset()
    other_occasions: int = 0
    other_misses: int = 0


def fault_of(
    step: Step, occasions: Sequence[Occasion], hand_timing: HandTiming, past: Past
) -> Fault | None:
    """Return what is wrong with a step, unless chance and scatter could explain it."""
    margin = max(timing.leeway(step), SCATTERS * hand_timing.scatter)

    def is_early(occasion: Occasion) -> bool:
        return occasion.wanted is not None and occasion.wanted - hand_timing.lead < -margin

    def is_unwanted(occasion: Occasion) -> bool:
        wanted = occasion.wanted
        return occasion.undone and (wanted is None or wanted - hand_timing.lead > margin)

    if found := _longer_wait(step, occasions, past) or _fewer_days(
        step, occasions, is_unwanted, past
    ):
        return found
    if run := _all_week(step, occasions, is_unwanted, past):
        misses = sum(map(is_unwanted, run))
        return _retimed(step, run, is_unwanted, hand_timing, past) or Fault(
            step=step,
            remedy=Remedy.REMOVE,
            occasions=len(run),
            misses=misses,
            expected_agreement=_odds(len(run) - misses, len(run)),
        )
    if timing.follows_presses(step) and (run := _all_week(step, occasions, is_early, past)):
        return _retimed(step, run, is_early, hand_timing, past)
    return None


def is_served(occasion: Occasion, shift: float, moved: Step) -> bool:
    """Tell whether a step that was moved by some seconds would have made an occasion's press."""
    if not is_timed(moved):
        return _is_near(occasion, shift, timing.leeway(moved))
    patience = PATIENCE[moved.effects[0].state]
    return occasion.wanted is not None and -patience <= occasion.wanted - shift <= EARLY


def is_prevented(occasion: Occasion, shift: float) -> bool:
    """Tell whether a still room's run would not have come, had the wait been so much longer."""
    return occasion.undone or occasion.next_motion < shift


def _longer_wait(step: Step, occasions: Sequence[Occasion], past: Past) -> Fault | None:
    trigger = TRIGGERS[step.trigger.kind]
    if not (trigger.is_vacancy and trigger.adjustment):
        return None
    (wait,) = step.trigger.numbers
    shift = int(min(max(wait, MIN_LONGER), trigger.adjustment.most - wait))
    run = streak(occasions, lambda o: o.undone, past.now, DARKENS_ANYWAY, 1 - MIN_WANTED)
    if shift <= 0 or not run:
        return None
    misses = sum(occasion.undone for occasion in run)
    return Fault(
        step=step,
        remedy=Remedy.LONGER_WAIT,
        occasions=len(run),
        misses=misses,
        expected_agreement=_odds(misses, sum(is_prevented(o, shift) for o in run)),
        shift=shift,
    )


def _all_week(
    step: Step, occasions: Sequence[Occasion], missed: Test, past: Past
) -> Sequence[Occasion]:
    """Return a streak of misses that holds in each half of the week in which the rule is due."""
    run = streak(occasions, missed, past.now, MISSES_ANYWAY)
    for half in timing.HALVES:
        own = _on(run, half)
        # Before its first weekend, a daily rule has yet to show what it does there.
        is_due = _on(occasions, half) or (
            half & timing.days_of(step, past) and run and past.now - occasions[0].due < 7 * DAY
        )
        if is_due and 2 * sum(map(missed, own)) < max(len(own), 1):
            return ()
    return run


def _fewer_days(
    step: Step, occasions: Sequence[Occasion], missed: Test, past: Past
) -> Fault | None:
    for weekdays in _suspects(step, occasions, missed, past.now):
        others = [o for o in occasions if o.weekday not in weekdays]
        usual = min(MISSES_ON_A_DAY + share(others, missed), 0.5)
        run = streak(_on(occasions, weekdays), missed, past.now, usual)
        days = {occasion.weekday for occasion in run}
        if not run or any(share(_on(run, {day}), missed) < MIN_SHARE for day in days):
            continue
        others = [o for o in others if o.due > run[0].due]
        if len(others) >= 2 and share(others, missed) <= MISSES_ANYWAY:
            other_misses = sum(map(missed, others))
            return Fault(
                step=step,
                remedy=Remedy.FEWER_DAYS,
                occasions=len(run),
                misses=sum(map(missed, run)),
                expected_agreement=_odds(len(others) - other_misses, len(others)),
                weekdays=weekdays,
                other_occasions=len(others),
                other_misses=other_misses,
            )
    return None


def _suspects(
    step: Step, occasions: Sequence[Occasion], missed: Test, now: float
) -> Iterator[frozenset[int]]:
    """Yield the sets of days that might go: a half of the week, then single days."""
    yield from timing.HALVES
    if not is_timed(step):
        return
    lately = [o for o in occasions if now - o.due <= SINGLE_DAY_WEEKS * 7 * DAY]
    yield frozenset(
        day
        for day in timing.WEEK
        if sum(map(missed, own := _on(lately, {day}))) >= SINGLE_DAY_MISSES
        and share(own, missed) >= SINGLE_DAY_SHARE
    )


def _retimed(
    step: Step, run: Sequence[Occasion], missed: Test, hand_timing: HandTiming, past: Past
) -> Fault | None:
    """Return the moment that the presses have moved to, if they keep to one."""
    adjustment, state = TRIGGERS[step.trigger.kind].adjustment, step.effects[0].state
    minutes = {o: o.wanted / MINUTE for o in run if o.wanted is not None}
    timed = list(minutes)[-NEW_TIME_FROM:]
    if adjustment is None or len(timed) < 2:
        return None

    def aimed(without: Occasion | None = None) -> int:
        return adjustment.aim([minutes[o] for o in timed if o != without], state) * MINUTE

    shift, usual = aimed(), round(median(minutes[o] for o in timed)) * MINUTE
    moved = timing.moved(step, shift, past)
    if moved is None or shift * usual <= 0 or abs(usual - hand_timing.lead) < timing.leeway(step):
        return None
    leeway, misses = timing.leeway(moved), list(filter(missed, run))
    latest = misses[-NEW_TIME_FROM:]
    if sum(_is_near(o, usual, 2 * leeway) for o in latest) < MIN_SHARE * len(latest):
        return None
    return Fault(
        step=step,
        remedy=Remedy.LATER if shift > 0 else Remedy.EARLIER,
        occasions=len(run),
        misses=len(misses),
        # Each occasion is graded against the moment that the others give, so none flatters itself.
        expected_agreement=_odds(sum(is_served(o, aimed(o), moved) for o in run), len(run)),
        shift=shift,
        usual=usual,
        near=sum(_is_near(o, shift, leeway) for o in run),
    )


def _is_near(occasion: Occasion, shift: float, leeway: float) -> bool:
    return occasion.wanted is not None and abs(occasion.wanted - shift) <= leeway


def _on(occasions: Sequence[Occasion], weekdays: Collection[int]) -> list[Occasion]:
    return [occasion for occasion in occasions if occasion.weekday in weekdays]


def _odds(agreed: int, count: int) -> float:
    return round((agreed + 1) / (count + 2), 2)
