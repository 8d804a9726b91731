"""The figures and the offers as text. Shares are percentages, and the gap is in points."""

from collections.abc import Iterator, Sequence
from typing import Final

from .figures import Figures
from .learners import Published
from .log import Log

_HEADINGS: Final = ("", "offers", "presses", "saved", "unwanted", "net", "wanted", "stated", "gap")

type Line = tuple[str, ...]


def table(lines: Sequence[Line]) -> str:
    """Return some lines in columns, under their headings."""
    rows = [_HEADINGS, *lines]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join((name.ljust(first), *map(str.rjust, cells, widths, strict=True)))
        for name, *cells in rows
    )


def measured_line(name: str, figures: Figures) -> Line:
    """Return a learner's line."""
    counts = (len(figures.offers), figures.presses, figures.saved, figures.unwanted)
    return (
        name,
        *map(str, counts),
        _share(figures.net, "+"),
        _share(figures.wanted),
        _share(figures.stated),
        _share(figures.gap, "+"),
    )


def published_line(published: Published) -> Line:
    """Return the line that goes under a yardstick's own."""
    saved, unwanted, presses = published
    net, wanted = _share((saved - unwanted) / presses, "+"), _share(saved / (saved + unwanted))
    return ("  as published", "-", str(presses), str(saved), str(unwanted), net, wanted, "-", "-")


def offer_lines(name: str, figures: Figures, log: Log) -> Iterator[str]:
    """Yield each offer, and how it fared."""
    for (ts, offer), tally in figures.offers:
        yield (
            f"{log.day_of(ts)}  {name}  saved {tally.saved:>4}  unwanted {tally.unwanted:>4}"
            f"  stated {_share(offer.odds):>5}  {offer.title}"
        )


def _share(value: float | None, sign: str = "") -> str:
    return "-" if value is None else f"{value * 100:{sign}.1f}"
