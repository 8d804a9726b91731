"""Tells a rule that should keep happening from something to do once."""

import re
from typing import Final

from ..words import Word, joined
from .names import Names

_DAY: Final = r"(?:mon|tues|wednes|thurs|fri|satur|sun|week|work)day|weekend|weeknight"
_PERIOD: Final = rf"{_DAY}|day|morning|afternoon|evening|night|hour|minute|week|month|year"
# These stand where "when" would.
_OPENER: Final = re.compile(r"whenever|(?:every|each|any) ?(?:single )?time")
_ADVERB: Final = re.compile(
    r"always|daily|nightly|hourly|weekly|monthly|everyday|from now on|in future|as a rule"
    r"|going forward|permanently|routinely"
    rf"|(?:every|each) (?:\w+ )?(?:{_PERIOD}|sunset|sunrise)s?"
    rf"|(?:(?:on|at|in) )?(?:{_DAY}|morning|afternoon|evening|night)s"
)
_LONGEST_MARK: Final = 3
_LONGEST_NAME: Final = 8


def without_marks(words: list[Word], names: Names) -> list[Word] | None:
    """Return a standing rule as it would be said of one time, or None if it is not one."""
    rest, index = list[Word](), 0
    while index < len(words):
        end = next(
            (
                end
                for end in range(min(index + _LONGEST_MARK, len(words)), index, -1)
                if _is_mark(joined(words[index:end])) and not _in_name(words, index, end, names)
            ),
            None,
        )
        if end is None:
            rest.append(words[index])
        elif _OPENER.fullmatch(joined(words[index:end])):
            rest.append(words[index]._replace(text="when"))
        index = end or index + 1
    return None if rest == words else rest


def _is_mark(said: str) -> bool:
    return bool(_OPENER.fullmatch(said) or _ADVERB.fullmatch(said))


def _in_name(words: list[Word], start: int, end: int, names: Names) -> bool:
    """Tell whether a mark is only a part of a name, such as "Daily energy"."""
    return any(
        last - first > end - start and names.knows(joined(words[first:last]))
        for first in range(max(0, end - _LONGEST_NAME), start + 1)
        for last in range(end, min(first + _LONGEST_NAME, len(words)) + 1)
    )
