"""The command line."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from .figures import Figures
from .homes import DEFAULT_RUNS, HOMES, Home
from .learners import LEARNERS
from .log import Log, LogError
from .looks import look_times
from .report import measured_line, offer_lines, published_line, table

_OF_THE_HOME = ("zone", "place", "graded", "driven", "without", "since", "until")


def main(arguments: Sequence[str] | None = None) -> None:
    """Live each log, and print the figures."""
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.place and not (abs(options.place[0]) <= 90 and abs(options.place[1]) <= 180):
        parser.error("--place takes a latitude within 90 degrees and a longitude within 180")
    given = {
        name: tuple(value) if isinstance(value, list) else value
        for name in _OF_THE_HOME
        if (value := getattr(options, name)) is not None
    }
    if given and not options.logs:
        parser.error(f"--{next(iter(given))} needs a LOG")
    for home in options.logs or DEFAULT_RUNS:
        chosen = replace(home, **given)
        try:
            log = chosen.read()
            graded = chosen.graded_in(log)
        except (LogError, OSError, EOFError, UnicodeDecodeError) as error:
            parser.error(str(error))
        if not look_times(log):
            parser.error(f"{home.name}: too few days: the first look follows 14 of lamp changes")
        _report(chosen, log, graded, options)


def _report(home: Home, log: Log, graded: Sequence[str], options: Namespace) -> None:
    days = f"{log.day_of(log.start)} to {log.day_of(log.end - 1)}"
    print(f"{home.name}, {days}: {len(look_times(log))} looks, {len(graded)} lamps graded")
    lines, offers = [], list[str]()
    for key in options.only:
        name, make, published = LEARNERS[key]
        figures = Figures.of(make, log, graded, home.driven)
        lines.append(measured_line(name, figures))
        if home in published:
            lines.append(published_line(published[home]))
        if options.offers:
            offers += offer_lines(name, figures, log)
    print(table(lines), *offers, "", sep="\n", flush=True)


def _home(text: str) -> Home:
    """Return a known home, by its name or its file's path, or else one that is only a file."""
    path = Path(text)
    known = (home for home in HOMES.values() if home.path.resolve() == path.resolve())
    return HOMES.get(text) or next(known, Home(path=path))


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except ZoneInfoNotFoundError:
        raise ArgumentTypeError(f"{name} is not a time zone") from None


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="scripts/forward",
        description="Count the presses that routines would have saved in real homes, beside two"
        " yardsticks. docs/method/learning.md has the method.",
    )
    add = parser.add_argument
    add(
        "logs",
        nargs="*",
        type=_home,
        metavar="LOG",
        help=f"{', '.join(HOMES)}, or a CSV file with the columns time, entity_id and state"
        " (default: all three, and the house's autumn)",
    )
    add("--zone", type=_zone, help="the log's time zone (default for a file: Europe/Amsterdam)")
    add(
        "--place",
        nargs=2,
        type=float,
        metavar=("NORTH", "EAST"),
        help="the home's latitude and longitude (default for a file: 52.24 4.44)",
    )
    add(
        "--graded",
        nargs="+",
        metavar="LAMP",
        help="the entity ids to grade (default for a file: one of each set that moves as one)",
    )
    add("--driven", nargs="*", metavar="LAMP", help="lamps that a hub drives: they follow the log")
    add("--without", nargs="*", metavar="WORD", help="leave out entities with a word in their id")
    add("--since", type=date.fromisoformat, metavar="DATE", help="the first day to live")
    add("--until", type=date.fromisoformat, metavar="DATE", help="the last day to live")
    add("--only", nargs="+", choices=LEARNERS, default=list(LEARNERS), help="the learners to run")
    add("--offers", action="store_true", help="list each offer and its outcome")
    return parser
