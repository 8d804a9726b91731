"""Judges whether a value, or the one that a call would make, is too large for a template."""

from functools import lru_cache
from importlib import import_module
from math import comb, prod
import re
from typing import Any, Final, NoReturn

from ..base.errors import Unknowable

# Of one value, in characters or items.
MAX_SIZE: Final = 1_000_000
MAX_DIGITS: Final = 4_000
# The ways in which a regular expression may have to try its text.
MAX_TRIES: Final = 100_000_000

MAX_BITS: Final = MAX_DIGITS * 10 // 3
# The product of two sizes only bounds the result, which is then measured.
_MAX_PRODUCT: Final = 50 * MAX_SIZE
CONTAINERS: Final = frozenset({dict, frozenset, list, set, tuple})
# These can make something huge in one call, so they are judged by their arguments beforehand.
_PADS: Final = frozenset(
    {"batch", "center", "ljust", "rjust", "slice", "to_bytes", "zfill"}
    | {"expandtabs", "indent", "tojson"}
)
_FORMATS: Final = frozenset({"format", "format_map", "pack", "strftime", "timestamp_custom"})
_MULTIPLIES: Final = frozenset(
    {"expandtabs", "indent", "join", "regex_replace", "replace", "tojson", "translate", "wordwrap"}
)
_REGEX: Final = frozenset(
    {"match", "search"}
    | {"regex_findall", "regex_findall_index", "regex_match", "regex_replace", "regex_search"}
)
JUDGED: Final = _PADS | _FORMATS | _MULTIPLIES | _REGEX | {"round", "sum"}
_WIDE_FIELD: Final = re.compile(r"[%:][-+ #0<>^=.,_]{0,4}[1-9]\d{6}|\d{7}[spx]")


def too_large() -> NoReturn:
    """Refuse the replay."""
    raise Unknowable("replay_template_large", size=MAX_SIZE, digits=MAX_DIGITS)


def size_of(value: Any) -> int:
    """Return the characters and items in a value, counting a shared part each time."""
    size, pending = 0, [value]
    while pending:
        kind = type(item := pending.pop())
        if kind in CONTAINERS:
            size += len(item)
            pending.extend((*item, *item.values()) if kind is dict else item)
        elif issubclass(kind, str | bytes | range):
            size += len(item)
        if size > MAX_SIZE:
            too_large()
    return size


def judge_operator(operator: str, left: Any, right: Any) -> None:
    """Refuse a power, repetition or format that would be too large."""
    if operator == "**" and isinstance(left, int) and isinstance(right, int):
        if (left.bit_length() - 1) * right > MAX_BITS:
            too_large()
    elif operator == "*":
        for times, value in ((left, right), (right, left)):
            if isinstance(times, int) and times * size_of(value) > MAX_SIZE:
                too_large()
    elif operator == "%" and isinstance(left, str):
        judge("format", (left, *(right if isinstance(right, tuple) else (right,))))


def judge(name: str, args: tuple[Any, ...]) -> None:
    """Refuse a call whose arguments would have it build, or search, too much."""
    number = max((abs(arg) for arg in args if isinstance(arg, int)), default=0)
    texts = [arg for arg in args if isinstance(arg, str)]
    if name in _PADS and number > MAX_SIZE:
        too_large()
    if name == "round" and any(isinstance(a, int) and abs(a) > MAX_DIGITS for a in args[1:]):
        too_large()
    if name in _FORMATS:
        # `%*d` and `{:{}}` take their width from an argument.
        by_argument = number > MAX_SIZE and any("*" in t or ":{" in t for t in texts)
        if by_argument or any(map(_WIDE_FIELD.search, texts)):
            too_large()
    if name in _MULTIPLIES or name in _FORMATS:
        sizes = sorted([*map(size_of, args), number if name in _PADS else 1, 1])
        if prod(sizes[-2:]) > _MAX_PRODUCT:
            too_large()
    joins_lists = name == "sum" and any(type(arg) in CONTAINERS for arg in args[1:])
    if joins_lists and size_of(args[0]) ** 2 > _MAX_PRODUCT:
        too_large()
    if name in _REGEX and len(args) > 1 and isinstance(pattern := args[1], str):
        length, (repeats, nested) = len(str(args[0])), _repeats(pattern)
        if (2 ** min(length, 64) if nested else comb(length + repeats, repeats)) > MAX_TRIES:
            raise Unknowable("replay_template_regex", pattern=pattern[:80])


@lru_cache(maxsize=64)
def _repeats(pattern: str) -> tuple[int, bool]:
    """Return how many parts of a pattern vary in length, and whether one repeats another."""
    parser: Any = import_module("re._parser")
    repeats, nested = 0, False

    def walk(item: Any, repeated: bool) -> None:
        nonlocal repeats, nested
        if not isinstance(item, list | tuple | parser.SubPattern):
            return
        code = item[0] if isinstance(item, tuple) and item else None
        if code is parser.BRANCH:
            nested |= repeated
        elif code is parser.MAX_REPEAT or code is parser.MIN_REPEAT:
            least, most, _ = item[1]
            repeats += most - least > 1
            nested |= repeated and least != most
            repeated |= most > 3
        for inner in item:
            walk(inner, repeated)

    try:
        walk(parser.parse(pattern), False)
    except re.error:
        return 0, False
    return repeats, nested
