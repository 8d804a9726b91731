"""Adds entries to a YAML list's text, or cuts one out, leaving the rest as it was typed."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from .layout import Layout, Span, Style, line_end, line_start, lines_of


def indented(lines: str, column: int, newline: str) -> str:
    """Return lines moved to a column, each with a file's line ending."""
    return "".join((" " * column + line if line else "") + newline for line in lines_of(lines))


def insertions(text: str, layout: Layout, entries: str) -> Iterator[tuple[int, str]]:
    """Yield ways to add entries in the file's style, best first, with the index they would take."""
    count = len(layout.entries)
    if layout.style is Style.FLOW:
        at = layout.entries[-1][-1][1]
        yield count, f"{text[:at]}, {entries}{text[at:]}"
        return
    head, tail = text[: layout.end], text[layout.end :]
    indent = 0
    if layout.style is Style.BLOCK:
        dash = layout.entries[0][0][0]
        indent = dash - line_start(text, dash)
    else:
        head = _without_marks(head, layout.marks)
    block = indented(entries, indent, layout.newline)
    ended = not head or head.endswith(("\n", "\r"))
    yield count, head + ("" if ended else layout.newline) + block + tail
    if layout.style is Style.BLOCK:
        # Ending the last line of a block scalar would change its value, so go above that entry.
        at = _lines(text, layout.entries[-2])[1] if count > 1 else line_start(text, dash)
        yield count - 1, text[:at] + block + text[at:]


def span_of(text: str, layout: Layout, index: int) -> Span:
    """Return an entry's whole lines or, in a flow list, the entry alone."""
    tokens = layout.entries[index]
    return _lines(text, tokens) if layout.style is Style.BLOCK else (tokens[0][0], tokens[-1][1])


def reach_of(text: str, layout: Layout, index: int) -> Span:
    """Return an entry's span, with the blank lines that a block scalar at its end takes in."""
    start, end = span_of(text, layout, index)
    return start, max(end, layout.entries[index][-1][1])


def lifted(text: str, layout: Layout, index: int, style: Style) -> str:
    """Return an entry as it was typed, to go into a list of some style."""
    start, end = reach_of(text, layout, index)
    if layout.style is Style.FLOW:
        return text[start:end] if style is Style.FLOW else f"- {text[start:end]}"
    indent = layout.entries[index][0][0] - start
    lines = lines_of(text[start:end])
    return "".join(line.removeprefix(" " * indent) + "\n" for line in lines)


def cut(text: str, layout: Layout, index: int) -> str:
    """Return the text without one entry. Comments and blank lines around it stay."""
    spans = _extent(text, layout, index)
    for start, end in reversed(spans):
        text = text[:start] + text[end:]
    return text


def has_comment(text: str, layout: Layout, index: int) -> bool:
    """Tell whether cutting an entry would take a comment with it."""
    return has_comment_in(text, layout.entries[index], *span_of(text, layout, index))


def has_comment_in(text: str, tokens: Sequence[Span], start: int, end: int) -> bool:
    """Tell whether there is a comment between two positions in an entry."""
    # A block scalar's first line can hold one.
    quoted = [(line_end(text, a) if text[a] in "|>" else a, b) for a, b in tokens]
    gaps = pairwise([(start, start), *quoted, (end, end)])
    return any("#" in text[max(before[1], start) : min(after[0], end)] for before, after in gaps)


def _extent(text: str, layout: Layout, index: int) -> list[Span]:
    start, end = span_of(text, layout, index)
    commas = [mark for mark in layout.marks if text[slice(*mark)] == ","]
    if not commas:
        return [(start, end)]
    comma = commas[max(index - 1, 0)]
    if text[comma[1] : start] == " ":
        start = comma[1]
    return sorted([comma, (start, end)])


def _lines(text: str, tokens: Sequence[Span]) -> Span:
    """Return the whole lines of an entry. A block scalar's token takes in the blank lines after."""
    start, end = tokens[0][0], tokens[-1][1]
    last = start + len(text[start:end].rstrip(" \t\r\n"))
    return line_start(text, start), line_end(text, last)


def _without_marks(text: str, marks: Sequence[Span]) -> str:
    """Remove `[]` or `null`, which no entry can follow, and its line if it stood alone."""
    for start, end in reversed(marks):
        first, last = line_start(text, start), line_end(text, end)
        alone = not (text[first:start] + text[end:last]).strip()
        text = text[:first] + text[last:] if alone else text[:start] + text[end:]
    return text
