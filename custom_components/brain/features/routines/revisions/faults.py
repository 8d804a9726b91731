"""Whether an accepted routine has stopped fitting, and what would mend it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Final

from ..const import DAY, MINUTE
from ..model.clock import MINUTES_PER_DAY
from ..model.habit import Habit, Shape
from ..model.revision import Manner, Remedy
from .aftermath import Occasion
from .chance import binomial_tail
from .firings import window

MIN_DAYS: Final = 4
MIN_SHARE: Final = 0.6
LAST_SEEN_DAYS: Final = 8
# It is still going on while half of this many latest occasions show it.
LATEST: Final = 4
MAX_CHANCE: Final = 0.001
# How often a sound rule is taken to miss, and to miss on given days of the week.
MISSES_ANYWAY: Final = 0.25
MISSES_ON_A_DAY: Final = 0.15
# A press is off its time beyond this many times the habit's own scatter.
SCATTERS: Final = 1.25
# A new time is the middle of this many latest presses, so that it keeps up with a slow drift.
NEW_TIME_FROM: Final = 7
SINGLE_DAY_WEEKS: Final = 5
SINGLE_DAY_MISSES: Final = 3
SINGLE_DAY_SHARE: Final = 0.75
HALVES: Final = (frozenset(range(5)), frozenset({5, 6}))

type _Test = Callable[[Occasion], bool]


@dataclass(frozen=True, slots=True, kw_only=True)
class Misfit:
    """The latest occasions that show a fault, and its remedy."""

    remedy: Remedy
    occasions: int
    misses: int
    expected_agreement: float
    # For another time: the seconds to move by, and the occasions on which it was done about then.
    shift: int = 0
    near: int = 0
    # For fewer days: which go, and the same counts for those that stay.
    weekdays: frozenset[int] = frozenset()
    other_occasions: int = 0
    other_misses: int = 0


def misfit(
    habit: Habit, occasions: Sequence[Occasion], manner: Manner, now: float
) -> Misfit | None:
    """Return what is wrong with a routine, unless chance and scatter could explain it."""
    margin = max(window(habit)[1], SCATTERS * manner.scatter)

    def is_early(occasion: Occasion) -> bool:
        return occasion.wanted is not None and occasion.wanted < -margin

    def is_unwanted(occasion: Occasion) -> bool:
        return occasion.undone and (occasion.wanted is None or occasion.wanted > margin)

    if fewer := _fewer_days(habit, occasions, is_unwanted, now):
        return fewer
    if run := _all_week(habit, occasions, is_unwanted, now):
        misses = sum(map(is_unwanted, run))
        return _retimed(habit, run, is_unwanted) or Misfit(
            remedy=Remedy.REMOVE,
            occasions=len(run),
            misses=misses,
            expected_agreement=_odds(len(run) - misses, len(run)),
        )
    if habit.shape is not Shape.AFTER and (run := _all_week(habit, occasions, is_early, now)):
        return _retimed(habit, run, is_early)
    return None


def shifted(habit: Habit, seconds: int) -> Habit:
    """Return a habit at another time."""
    if habit.shape is Shape.INTERVAL:
        return habit._replace(offset=habit.offset + seconds)
    offset = 0 if habit.shape is Shape.CLOCK else habit.offset + seconds
    return habit._replace(minute=habit.minute + seconds // MINUTE, offset=offset)


def _run(
    occasions: Sequence[Occasion], missed: _Test, anyway: float, now: float
) -> Sequence[Occasion]:
    """Return the latest stretch of occasions that chance explains least, if it does not."""
    flags = list(map(missed, occasions))
    days = [occasion.day for occasion in occasions]
    last = max((o.due for o in occasions if missed(o)), default=0)
    if now - last > LAST_SEEN_DAYS * DAY or 2 * sum(flags[-LATEST:]) < LATEST:
        return ()
    best, first, misses, total, bad_days = MAX_CHANCE, len(flags), 0, sum(flags), set()
    for start in reversed(range(len(flags))):
        if not flags[start]:
            continue
        misses, count = misses + 1, len(flags) - start
        bad_days.add(days[start])
        if len(bad_days) < MIN_DAYS or misses < MIN_SHARE * count:
            continue
        # A rule that has always missed now and then needs a longer run.
        usual = anyway + (total - misses) / max(start, 1) / 2
        if (chance := binomial_tail(count, misses, usual)) <= best:
            best, first = chance, start
    return occasions[first:]


def _all_week(
    habit: Habit, occasions: Sequence[Occasion], missed: _Test, now: float
) -> Sequence[Occasion]:
    """Return a run of misses that holds in each half of the week in which the rule is due."""
    run = _run(occasions, missed, MISSES_ANYWAY, now)
    for half in HALVES:
        own = _on(run, half)
        # Before its first weekend, a daily rule has yet to show what it does there.
        is_due = _on(occasions, half) or (
            habit.days.holds(min(half) + 1) and run and now - occasions[0].due < 7 * DAY
        )
        if is_due and 2 * sum(map(missed, own)) < max(len(own), 1):
            return ()
    return run


def _fewer_days(
    habit: Habit, occasions: Sequence[Occasion], missed: _Test, now: float
) -> Misfit | None:
    for weekdays in _suspects(habit, occasions, missed, now):
        others = [o for o in occasions if o.weekday not in weekdays]
        usual = MISSES_ON_A_DAY + sum(map(missed, others)) / max(len(others), 1)
        run = _run(_on(occasions, weekdays), missed, min(usual, 0.5), now)
        if not run or any(_share(_on(run, {o.weekday}), missed) < MIN_SHARE for o in run):
            continue
        others = [o for o in others if o.due > run[0].due]
        if len(others) >= 2 and _share(others, missed) <= MISSES_ANYWAY:
            other_misses = sum(map(missed, others))
            return Misfit(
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
    habit: Habit, occasions: Sequence[Occasion], missed: _Test, now: float
) -> Iterator[frozenset[int]]:
    """Yield the sets of days that might go: a half of the week, then single days."""
    yield from HALVES
    if habit.is_cued:
        return
    lately = [o for o in occasions if now - o.due <= SINGLE_DAY_WEEKS * 7 * DAY]
    yield frozenset(
        day
        for day in range(7)
        if sum(map(missed, own := _on(lately, {day}))) >= SINGLE_DAY_MISSES
        and _share(own, missed) >= SINGLE_DAY_SHARE
    )


def _retimed(habit: Habit, run: Sequence[Occasion], missed: _Test) -> Misfit | None:
    """Return the time that the presses have moved to, if they keep to one."""
    timed = [o for o in run if o.wanted is not None][-NEW_TIME_FROM:]
    if len(timed) < 2:
        return None
    shift = round(median(o.wanted or 0 for o in timed) / MINUTE) * MINUTE
    moved = shifted(habit, shift)
    possible = moved.offset > 0 or habit.shape is not Shape.INTERVAL
    if abs(shift) < window(habit)[1] or not possible or not 0 <= moved.minute < MINUTES_PER_DAY:
        return None
    leeway, misses = window(moved)[1], list(filter(missed, run))
    latest = misses[-NEW_TIME_FROM:]
    if sum(is_near(o, shift, 2 * leeway) for o in latest) < MIN_SHARE * len(latest):
        return None
    # Each occasion is graded against the time that the others give, so none flatters itself.
    agreed = sum(is_near(o, median(t.wanted or 0 for t in timed if t != o), leeway) for o in run)
    return Misfit(
        remedy=Remedy.LATER if shift > 0 else Remedy.EARLIER,
        occasions=len(run),
        misses=len(misses),
        expected_agreement=_odds(agreed, len(run)),
        shift=shift,
        near=sum(is_near(o, shift, leeway) for o in run),
    )


def is_near(occasion: Occasion, shift: float, leeway: float) -> bool:
    """Tell whether it was done about so many seconds from when it was due."""
    return occasion.wanted is not None and abs(occasion.wanted - shift) <= leeway


def _on(occasions: Sequence[Occasion], weekdays: Collection[int]) -> list[Occasion]:
    return [occasion for occasion in occasions if occasion.weekday in weekdays]


def _share(occasions: Sequence[Occasion], missed: _Test) -> float:
    return sum(map(missed, occasions)) / max(len(occasions), 1)


def _odds(agreed: int, count: int) -> float:
    return round((agreed + 1) / (count + 2), 2)
