"""The command line."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from astral import Observer

from . import noordwijk
from .figures import Figures, breakdown
from .grading import FORTNIGHT_DAYS, fortnights, live
from .log import Log, LogError
from .miners import Product
from .plain import plain
from .report import offer_line, table


def main(arguments: Sequence[str] | None = None) -> None:
    """Live a log, and print the figures."""
    parser = _parser()
    options = parser.parse_args(arguments)
    if max(abs(options.place[0]) / 90, abs(options.place[1]) / 180) > 1:
        parser.error("--place takes a latitude within 90 degrees and a longitude within 180")
    try:
        log = _log(options)
    except (LogError, OSError, UnicodeDecodeError) as error:
        parser.error(str(error))
    phases = sorted(set(options.phase))
    count = sum(len(fortnights(log, phase)) for phase in phases)
    if not count:
        parser.error("too few days: it takes a fortnight to learn from and one to grade")
    ours = [one for phase in phases for one in live(log, Product(fresh=options.fresh), phase)]
    theirs = [one for phase in phases for one in live(log, plain, phase)]
    if options.offers:
        print(*(offer_line(one, log) for one in ours), "", sep="\n")
    first, last = log.day_of(log.span.start), log.day_of(log.span.end - 1)
    print(f"{options.log.name}, {first} to {last}: {len(log.changes)} presses, {count} fortnights")
    lines = {f"brAIn, {name}": figures for name, figures in breakdown(ours, count).items()}
    print(table(lines | {"plain miner": Figures.of(theirs, count)}))


def _log(options: Namespace) -> Log:
    log = Log.read(options.log, options.zone, Observer(*options.place), options.without)
    start = log.midnight(options.since) if options.since else log.span.start
    end = log.midnight(options.until + timedelta(days=1)) if options.until else log.span.end + 1
    log = log.between(start, end)
    middle = sum(log.span) / 2
    if options.half == "first":
        return log.between(start, middle)
    return log.between(middle, end) if options.half else log


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except ZoneInfoNotFoundError:
        raise ArgumentTypeError(f"{name} is not a time zone") from None


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="scripts/forward",
        description="Grade each fortnight's routines on the fortnight after. The defaults are the"
        " Noordwijk house's. docs/habit-figures.md has the method.",
    )
    add = parser.add_argument
    add("log", nargs="?", type=Path, default=noordwijk.PATH, help="CSV: time, entity_id, state")
    add("--zone", type=_zone, default=noordwijk.ZONE, help="the log's time zone")
    add(
        "--place",
        nargs=2,
        type=float,
        default=(noordwijk.PLACE.latitude, noordwijk.PLACE.longitude),
        metavar=("NORTH", "EAST"),
        help="the house's latitude and longitude",
    )
    add(
        "--without",
        nargs="*",
        default=noordwijk.TIMERS,
        metavar="WORD",
        help=f"leave out entities with a word in their id (default: {' '.join(noordwijk.TIMERS)})",
    )
    add("--since", type=date.fromisoformat, metavar="DATE", help="the first day to live")
    add("--until", type=date.fromisoformat, metavar="DATE", help="the last day to live")
    add("--half", choices=("first", "second"), help="live only half of the days")
    add(
        "--phase",
        nargs="+",
        type=int,
        choices=range(FORTNIGHT_DAYS),
        default=[0],
        metavar="DAYS",
        help="begin the fortnights 0 to 13 days later; several phases are pooled",
    )
    add("--fresh", action="store_true", help="start each look from an empty list")
    add("--offers", action="store_true", help="list each of brAIn's offers and its outcome")
    return parser
