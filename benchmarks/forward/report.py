"""The figures and the offers as text."""

from collections.abc import Mapping

from custom_components.brain.const import MINUTE
from custom_components.brain.model.clock import clock_text
from custom_components.brain.model.habit import Shape

from .figures import Figures
from .grading import Graded
from .log import Log

_HEADINGS = (
    *("offers", "a fortnight", "unfired", "firings", "agreed", "opposite", "stated", "gap"),
    *("mean agreed", "mean gap", "mean |gap|"),
)


def table(lines: Mapping[str, Figures]) -> str:
    """Return a line for each set of figures. Shares are percentages, and gaps are points."""
    rows = [("", *_HEADINGS), *((name, *_cells(figures)) for name, figures in lines.items())]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join((name.ljust(first), *map(str.rjust, cells, widths, strict=True)))
        for name, *cells in rows
    )


def offer_line(graded: Graded, log: Log) -> str:
    """Return one offer, and how it fared."""
    habit = graded.offer.habit
    when = clock_text(habit.minute)
    if habit.shape is not Shape.CLOCK:
        cue = f" {habit.cue.entity_id} {habit.cue.state}" if habit.cue else ""
        when = f"{habit.shape}{cue} {habit.offset / MINUTE:+.1f} min ({when} ±{habit.reach})"
    does = ", ".join(f"{effect.entity_id} {effect.state}" for effect in habit.effects)
    outcome = graded.agreed / graded.firings if graded.firings else None
    return (
        f"{log.day_of(graded.fortnight.start)}  stated {_share(graded.offer.stated):>5}"
        f"  agreed {_share(outcome):>5} {graded.agreed:>3}/{graded.firings:<3}"
        f"  {does}: {when}, {habit.days}"
    )


def _cells(figures: Figures) -> tuple[str, ...]:
    return (
        str(figures.offers),
        f"{figures.per_fortnight:.2f}",
        str(figures.unfired),
        str(figures.firings),
        _share(figures.agreement),
        _share(figures.opposite),
        _share(figures.stated),
        _share(figures.gap, "+"),
        _share(figures.mean_agreement),
        _share(figures.mean_gap, "+"),
        _share(figures.absolute_gap),
    )


def _share(value: float | None, sign: str = "") -> str:
    return "-" if value is None else f"{value * 100:{sign}.1f}"
