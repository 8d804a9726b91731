"""The command line."""

import argparse
from collections.abc import Iterator, Mapping, Sequence
import json
from pathlib import Path
import subprocess
import sys
from tempfile import TemporaryDirectory
from typing import Final

from . import cache, folder, report
from .plan import PLANS

_ROOT: Final = Path(__file__).resolve().parents[2]
# Each house, and the one that is ten times its size.
_TENFOLD: Final = {"big": "tenfold", "habits": "habits_tenfold"}


def main(arguments: Sequence[str] | None = None) -> int:
    """Measure each house in a Core of its own. Return 1 if a target is missed."""
    parser = argparse.ArgumentParser(
        prog="scripts/bench", description="Measure brAIn against Core's own readers."
    )
    parser.add_argument("houses", nargs="*", choices=PLANS, help="default: all but small")
    parser.add_argument(
        "--rounds",
        type=int,
        choices=range(1, 10),
        default=3,
        metavar="1-9",
        help="take the best of so many, for work that can be repeated (default: 3)",
    )
    parser.add_argument("--cache", type=Path, default=cache.FOLDER, help="where databases are kept")
    parser.add_argument("--json", type=Path, help="also write the readings to this file")
    parser.add_argument(
        "--passes", action="store_true", help="measure only the passes, as in the houses of habits"
    )
    parser.add_argument(
        "--source", type=Path, default=_ROOT, help="the checkout to measure (default: this one)"
    )
    parser.add_argument(
        "--baseline", type=Path, help="hold the later passes to those in this file of readings"
    )
    options = parser.parse_args(arguments)
    if not (options.source / folder.INTEGRATION).is_dir():
        parser.error(f"{options.source} has no {folder.INTEGRATION}")
    try:
        baseline = json.loads(options.baseline.read_bytes()) if options.baseline else {}
    except (OSError, ValueError) as error:
        parser.error(f"the baseline cannot be read: {error}")
    readings, figures = {}, []

    def show(title: str, rows: list[report.Row]) -> None:
        figures.extend(rows)
        print(report.table(title, rows), flush=True)

    for name in options.houses or [name for pair in _TENFOLD.items() for name in pair]:
        rounds = 0 if options.passes or PLANS[name].flats else options.rounds
        readings[name] = _measure(name, options.cache.resolve(), options.source, rounds)
        if rounds:
            show(f"The {name} house: targets", list(report.rows(readings[name])))
    for title, rows in _comparisons(readings, baseline):
        show(title, list(rows))
    if options.json:
        options.json.write_text(json.dumps(readings, indent=2), encoding="utf-8")
    return int(any(row.miss for row in figures))


def _comparisons(
    readings: Mapping[str, report.Readings], baseline: Mapping[str, report.Readings]
) -> Iterator[tuple[str, Iterator[report.Row]]]:
    for name, tenfold in _TENFOLD.items():
        if name in readings and tenfold in readings:
            yield f"Ten times the {name} house", report.growth(readings[name], readings[tenfold])
        for own, times in ((name, 1), (tenfold, 12)):
            if own in readings and name in baseline:
                title = f"The {own} house, against the baseline's {name} house"
                yield title, report.against(readings[own], baseline[name], times)


def _measure(name: str, kept: Path, source: Path, rounds: int) -> report.Readings:
    database = cache.database_of(name, kept)
    # Beside the cache, which is on a disk: the system's temporary folder may be in memory.
    with TemporaryDirectory(dir=kept, prefix="run-") as config:
        folder.write(Path(config), PLANS[name], database, source)
        print(f"\nThe {name} house: costs", flush=True)
        command = [sys.executable, "-m", f"{__package__}.core", config, name, str(rounds)]
        core = subprocess.run(command, cwd=_ROOT, stderr=subprocess.PIPE, text=True, check=False)
        if not (result := Path(config, "readings.json")).exists():
            sys.exit(f"The {name} house could not be measured:\n{core.stderr[-6000:]}")
        readings: report.Readings = json.loads(result.read_text(encoding="utf-8"))
        return readings
