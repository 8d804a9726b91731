"""The moves of an automation that a person put back, and the hours in which they do."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Final

from ..base.days import Days, day_and_minute
from ..const import DAY, MINUTE
from ..house.rule import Band
from .change import Cause, Change, Move
from .columns import Columns
from .ledger import PressFilter

OVERRIDE_SECONDS: Final = 15 * MINUTE
# A routine that follows a cue runs where people come and go, so a later press is the next visit.
CUED_OVERRIDE_SECONDS: Final = 3 * MINUTE
LOOK_BACK_DAYS: Final = 30
MIN_OVERRIDES: Final = 4
MIN_DAYS: Final = 3
LAST_SEEN_DAYS: Final = 7
BAND_HOURS: Final = 4
MIN_IN_BAND: Final = 0.75
# One stray Saturday among many weekdays does not take a pattern's shape away.
MIN_IN_HALF_OF_WEEK: Final = 0.9


@dataclass(frozen=True, slots=True, kw_only=True)
class Pattern:
    """One automation's overrides. The band is None when they keep to no hours."""

    overrides: tuple[Move, ...]
    days: int
    band: Band | None
    in_band: int


def moves(
    changes: Iterable[Change], by_hand: PressFilter, follow_presence: Collection[str]
) -> Iterator[Move]:
    """Yield every automation's moves. Only the next change of that entity can undo one."""
    standing: dict[str, Change] = {}
    for change in changes:
        if move := standing.pop(change.entity_id, None):
            is_cued = move.cause is Cause.BRAIN and move.by in follow_presence
            undone = (
                change.ts - move.ts <= (CUED_OVERRIDE_SECONDS if is_cued else OVERRIDE_SECONDS)
                and change.state != move.state
                and by_hand.is_press(change)
                and not (move.by in follow_presence and change.state == "off")
            )
            yield Move(move.ts, move.by, move.entity_id, change.ts if undone else None, move.lag)
        if _is_move(change):
            standing[change.entity_id] = change
    yield from (
        Move(move.ts, move.by, move.entity_id, None, move.lag) for move in standing.values()
    )


def overrides(
    changes: Iterable[Change], by_hand: PressFilter, follow_presence: Collection[str]
) -> list[Move]:
    """Return the moves that were undone, oldest first."""
    pairs = _pressed_soon_after(Columns.of(changes), by_hand)
    return sorted(move for move in moves(pairs, by_hand, follow_presence) if move.undone_at)


def _is_move(change: Change) -> bool:
    return change.cause is Cause.AUTOMATION or change.cause is Cause.BRAIN


def _pressed_soon_after(columns: Columns, by_hand: PressFilter) -> Iterator[Change]:
    """Yield the few rows that may be overrides: a move, then the press that followed it."""
    times, rows = columns.times, columns.rows
    entity_ids = columns.each_kind(lambda change: change.entity_id)
    is_press, is_move = columns.each_kind(by_hand.is_press), columns.each_kind(_is_move)
    latest: dict[str, int] = {}
    for place, row in enumerate(rows):
        if (
            is_press[row]
            and (before := latest.get(entity_ids[row])) is not None
            and is_move[rows[before]]
            and times[place] - times[before] <= OVERRIDE_SECONDS
        ):
            yield from map(columns.at, (before, place))
        latest[entity_ids[row]] = place


def patterns(undone: Iterable[Move], zone: tzinfo, now: float) -> dict[str, Pattern]:
    """Return the automations that are overridden often, and still, the most overridden first."""
    by_automation: dict[str, list[Move]] = {}
    for move in undone:
        if now - move.ts <= LOOK_BACK_DAYS * DAY:
            by_automation.setdefault(move.automation, []).append(move)
    return {
        automation: _pattern(own, zone)
        for automation, own in sorted(by_automation.items(), key=lambda item: -len(item[1]))
        if _is_enough(own, zone, now)
    }


def _is_enough(undone: Sequence[Move], zone: tzinfo, now: float) -> bool:
    return (
        len(undone) >= MIN_OVERRIDES
        and _days(undone, zone) >= MIN_DAYS
        and now - (undone[-1].undone_at or 0) <= LAST_SEEN_DAYS * DAY
    )


def _days(undone: Iterable[Move], zone: tzinfo) -> int:
    return len({day_and_minute(move.ts, zone)[0] for move in undone})


def _pattern(undone: Sequence[Move], zone: tzinfo) -> Pattern:
    band = _busiest_hours(undone, zone)
    days = [day for move in undone if (day := band.day_of(move.run_at, zone)) is not None]
    for half in (Days.WEEKDAYS, Days.WEEKENDS):
        if sum(map(half.holds, days)) >= MIN_IN_HALF_OF_WEEK * len(days):
            band = band._replace(days=half)
    inside = [move for move in undone if band.holds(move.run_at, zone)]
    keeps_to_it = len(inside) >= MIN_IN_BAND * len(undone)
    return Pattern(
        overrides=tuple(undone),
        days=_days(undone, zone),
        band=band if keeps_to_it else None,
        in_band=len(inside),
    )


def _busiest_hours(undone: Iterable[Move], zone: tzinfo) -> Band:
    """Return the window with the most runs that were undone, cut to the hours that they occupy."""
    counts = Counter(datetime.fromtimestamp(move.run_at, zone).hour for move in undone)

    def window(start: int) -> tuple[int, int, int]:
        steps = [step for step in range(BAND_HOURS) if counts[(start + step) % 24]]
        return sum(counts[(start + step) % 24] for step in steps), -steps[-1], start

    _, reach, start = max(map(window, sorted(counts)))
    return Band(start, 1 - reach, Days.DAILY)
