"""Sets the readings against the targets."""

from collections.abc import Iterator, Mapping
from statistics import fmean
from typing import Any, NamedTuple

type Readings = Mapping[str, Any]


class Row(NamedTuple):
    """A figure and its target, which is a ceiling unless it is a floor."""

    work: str
    figure: float
    target: float
    unit: str = "x"
    is_floor: bool = False

    @property
    def miss(self) -> float:
        """Return by what share of the target the figure misses it, or 0."""
        over = self.figure / self.target - 1
        return max(0, -over if self.is_floor else over)


def rows(readings: Readings) -> Iterator[Row]:
    """Yield the figures of one house."""
    cpu = _seconds(readings)
    logbook = cpu["Core's logbook"]
    both = logbook + cpu["Core's statistics"]
    yield Row("Logbook / backfill", logbook / cpu["backfill"], 6, is_floor=True)
    yield Row("Install and first pass / logbook and statistics", cpu["first pass"] / both, 0.5)
    yield Row("Dearest later pass / logbook and statistics", cpu["later pass"] / both, 0.1)
    for kind in ("ordinary rules", "chattiest sensor"):
        ratio = cpu[f"replay, {kind}"] / cpu[f"Core's history, {kind}"]
        yield Row(f"Replay / history, {kind}", ratio, 1)
    yield Row("Unwatched change / async_set without brAIn", readings["set_ratio"], 1.1)
    own = (cost for name, cost in readings["costs"].items() if not name.startswith("Core"))
    yield Row("Longest stall", 1000 * max(cost["stall"] for cost in own), 50, " ms")
    yield Row("Peak memory over idle", readings["megabytes"], 100, " MB")


def growth(big: Readings, tenfold: Readings) -> Iterator[Row]:
    """Yield what ten times the rows cost."""
    before, after = _seconds(big), _seconds(tenfold)
    for name in before:
        if not name.startswith(("Core", "later pass ", "reload")):
            yield Row(f"Time: {name}", after[name] / before[name], 12)
    yield Row("Memory", tenfold["megabytes"] / big["megabytes"], 2)


def against(readings: Readings, baseline: Readings, times: int = 1) -> Iterator[Row]:
    """Yield what the later passes cost, against those of another run."""
    own, other = _later(readings), _later(baseline)
    yield Row("Dearest later pass", max(own) / max(other), times)
    yield Row("Mean later pass", fmean(own) / fmean(other), times)


def table(title: str, figures: list[Row]) -> str:
    """Lay some figures out, each with its target and verdict."""
    lines = [f"\n{title}"]
    for row in figures:
        target = f"at {'least' if row.is_floor else 'most'} {row.target:g}{row.unit}"
        verdict = f"MISSED by {row.miss:.0%}" if row.miss else "met"
        lines.append(f"  {row.work:50}{row.figure:8.2f}{row.unit:5}{target:17}{verdict}")
    return "\n".join(lines)


def _seconds(readings: Readings) -> dict[str, float]:
    cpu = {name: cost["cpu"] for name, cost in readings["costs"].items()}
    return cpu | {"later pass": max(_later(readings))}


def _later(readings: Readings) -> list[float]:
    return [
        cost["cpu"] for name, cost in readings["costs"].items() if name.startswith("later pass")
    ]
