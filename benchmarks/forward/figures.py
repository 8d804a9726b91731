"""The figures for a set of graded offers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Final, Self

from custom_components.brain.model.habit import Shape

from .grading import Graded

CUED: Final = frozenset({Shape.AFTER, Shape.INTERVAL})


@dataclass(frozen=True, slots=True, kw_only=True)
class Figures:
    """Shares are 0 to 1, and None when nothing fired. A gap above zero flatters."""

    offers: int
    per_fortnight: float
    # Offers that never fired, which have no outcome and are in none of the shares.
    unfired: int
    firings: int
    agreement: float | None = None
    opposite: float | None = None
    mean_agreement: float | None = None
    stated: float | None = None
    gap: float | None = None
    mean_gap: float | None = None
    absolute_gap: float | None = None

    @classmethod
    def of(cls, graded: Sequence[Graded], fortnights: int) -> Self:
        """Sum up some offers, made over so many fortnights."""
        fired = [one for one in graded if one.firings]
        firings = sum(one.firings for one in fired)
        counts = cls(
            offers=len(graded),
            per_fortnight=len(graded) / fortnights,
            unfired=len(graded) - len(fired),
            firings=firings,
        )
        if not fired:
            return counts
        agreement = sum(one.agreed for one in fired) / firings
        stated = sum(one.offer.stated * one.firings for one in fired) / firings
        gaps = [one.offer.stated - one.agreed / one.firings for one in fired]
        return replace(
            counts,
            agreement=agreement,
            opposite=sum(one.opposite for one in fired) / firings,
            mean_agreement=fmean(one.agreed / one.firings for one in fired),
            stated=stated,
            gap=stated - agreement,
            mean_gap=fmean(gaps),
            absolute_gap=fmean(map(abs, gaps)),
        )


def breakdown(graded: Sequence[Graded], fortnights: int) -> dict[str, Figures]:
    """Return the figures in total, for the timed shapes, and for each shape that was offered."""

    def shaped(shapes: Iterable[Shape]) -> list[Graded]:
        wanted = set(shapes)
        return [one for one in graded if one.offer.habit.shape in wanted]

    lines = {"all": list(graded), "timed": shaped(set(Shape) - CUED)}
    if shaped(CUED):
        lines["all, 15 min"] = _plainly(graded)
    for shape in Shape:
        if own := shaped([shape]):
            lines[shape.value] = own
            if shape in CUED:
                lines[f"{shape.value}, 15 min"] = _plainly(own)
    return {name: Figures.of(own, fortnights) for name, own in lines.items()}


def _plainly(graded: Sequence[Graded]) -> list[Graded]:
    return [
        replace(one, agreed=one.agreed_plainly, opposite=one.opposite_plainly) for one in graded
    ]
