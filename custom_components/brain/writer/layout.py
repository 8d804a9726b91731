"""Finds where the entries of a YAML list stand in its text."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
import re
from typing import Any, Final

import yaml

_FAST: Final = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NEWLINE: Final = re.compile(r"\r\n|\r|\n")
_OPENS: Final = (
    yaml.BlockSequenceStartToken,
    yaml.BlockMappingStartToken,
    yaml.FlowSequenceStartToken,
    yaml.FlowMappingStartToken,
)
_CLOSES: Final = (yaml.BlockEndToken, yaml.FlowSequenceEndToken, yaml.FlowMappingEndToken)
_FRAME: Final = (
    yaml.StreamStartToken,
    yaml.StreamEndToken,
    yaml.DirectiveToken,
    yaml.DocumentStartToken,
    yaml.DocumentEndToken,
)

type Span = tuple[int, int]


class Style(Enum):
    """How the top level of a file is written."""

    BLOCK = auto()
    FLOW = auto()
    # Nothing, or a way of saying so: `[]`, `{}` or `null`.
    EMPTY = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Layout:
    """Positions in a text without its BOM, counted in characters."""

    style: Style
    # The tokens of each entry, its dash included.
    entries: tuple[tuple[Span, ...], ...]
    # The list's own brackets and commas, or the word for an empty list.
    marks: tuple[Span, ...]
    # Where the document ends: at `...`, or with the text.
    end: int
    newline: str


def as_core_reads[T](read: Callable[[Any], T]) -> T:
    """Read with libyaml and then, as Core does, with the Python loader, which accepts more."""
    try:
        return read(_FAST)
    except yaml.YAMLError:
        return read(yaml.SafeLoader)


def layout_of(text: str) -> Layout:
    """Scan a text that is known to be one valid YAML document."""
    tokens = as_core_reads(lambda loader: list(yaml.scan(text, Loader=loader)))
    ends = [t.start_mark.index for t in tokens if isinstance(t, yaml.DocumentEndToken)]
    body = [token for token in tokens if not isinstance(token, _FRAME)]
    style = _style(body)
    entries: list[list[Span]] = []
    marks: list[Span] = []
    depth = 0
    for token in body:
        span = (token.start_mark.index, token.end_mark.index)
        depth -= isinstance(token, _CLOSES)
        if depth == 1 and isinstance(token, yaml.BlockEntryToken):
            entries.append([span])
        elif depth == 0 or (depth == 1 and isinstance(token, yaml.FlowEntryToken)):
            marks.append(span)
            entries.append([])
        elif span[0] < span[1]:
            entries[-1].append(span)
        depth += isinstance(token, _OPENS)
    newline = _NEWLINE.search(text)
    return Layout(
        style=style,
        entries=tuple(tuple(entry) for entry in entries if entry),
        marks=tuple(marks),
        end=ends[0] if ends else len(text),
        newline=newline.group() if newline else "\n",
    )


def lines_of(text: str) -> list[str]:
    """Return a text's lines, without their endings."""
    lines = _NEWLINE.split(text)
    return lines if lines[-1] else lines[:-1]


def line_start(text: str, index: int) -> int:
    """Return where the line holding a position starts."""
    return max(text.rfind("\n", 0, index), text.rfind("\r", 0, index)) + 1


def line_end(text: str, index: int) -> int:
    """Return where the line after a position starts."""
    newline = _NEWLINE.search(text, index)
    return newline.end() if newline else len(text)


def _style(body: list[Any]) -> Style:
    kinds = [type(t) for t in body if not isinstance(t, yaml.AnchorToken | yaml.TagToken)]
    if kinds[:1] == [yaml.BlockSequenceStartToken]:
        return Style.BLOCK
    if kinds[:1] == [yaml.FlowSequenceStartToken] and len(kinds) > 2:
        return Style.FLOW
    tagged = len(kinds) < len(body)
    return Style.EMPTY if len(kinds) <= 2 and not tagged else Style.OTHER
