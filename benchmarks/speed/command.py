"""The command line."""

import argparse
from collections.abc import Sequence
import json
from pathlib import Path
import subprocess
import sys
from tempfile import TemporaryDirectory
from typing import Final

from . import cache, folder, report
from .plan import PLANS

_ROOT: Final = Path(__file__).resolve().parents[2]


def main(arguments: Sequence[str] | None = None) -> int:
    """Measure each house in a Core of its own. Return 1 if a target is missed."""
    parser = argparse.ArgumentParser(
        prog="scripts/bench", description="Measure brAIn against Core's own readers."
    )
    parser.add_argument("houses", nargs="*", choices=PLANS, help="default: big tenfold")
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
    options = parser.parse_args(arguments)
    readings, figures = {}, []

    def show(title: str, rows: list[report.Row]) -> None:
        figures.extend(rows)
        print(report.table(title, rows), flush=True)

    for name in options.houses or ("big", "tenfold"):
        readings[name] = _measure(name, options.cache.resolve(), options.rounds)
        show(f"The {name} house: targets", list(report.rows(readings[name])))
    if {"big", "tenfold"} <= readings.keys():
        show("Ten times the rows", list(report.growth(readings["big"], readings["tenfold"])))
    if options.json:
        options.json.write_text(json.dumps(readings, indent=2), encoding="utf-8")
    return int(any(row.miss for row in figures))


def _measure(name: str, kept: Path, rounds: int) -> report.Readings:
    database = cache.database_of(name, kept)
    # Beside the cache, which is on a disk: the system's temporary folder may be in memory.
    with TemporaryDirectory(dir=kept, prefix="run-") as config:
        folder.write(Path(config), PLANS[name], database)
        print(f"\nThe {name} house: costs", flush=True)
        command = [sys.executable, "-m", f"{__package__}.core", config, name, str(rounds)]
        core = subprocess.run(command, cwd=_ROOT, stderr=subprocess.PIPE, text=True, check=False)
        if not (result := Path(config, "readings.json")).exists():
            sys.exit(f"The {name} house could not be measured:\n{core.stderr[-6000:]}")
        readings: report.Readings = json.loads(result.read_text(encoding="utf-8"))
        return readings
