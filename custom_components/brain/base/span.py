"""Stretches of time, in Unix seconds."""

from collections.abc import Iterable
from typing import NamedTuple


class Span(NamedTuple):
    """The time from `start` to `end`."""

    start: float
    end: float


def merge(spans: Iterable[Span], *, bridge: float = 0) -> tuple[Span, ...]:
    """Join spans that overlap or lie within `bridge` seconds of each other."""
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.start - merged[-1].end <= bridge:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return tuple(merged)


def subtract(spans: Iterable[Span], holes: Iterable[Span]) -> tuple[Span, ...]:
    """Return the parts of `spans` that no hole touches."""
    cuts = merge(holes)
    left = []
    for start, end in merge(spans):
        cursor = start
        for hole in cuts:
            if hole.end <= cursor or hole.start >= end:
                continue
            if hole.start > cursor:
                left.append(Span(cursor, hole.start))
            cursor = hole.end
        if cursor < end:
            left.append(Span(cursor, end))
    return tuple(left)


def covers(spans: Iterable[Span], start: float, end: float) -> bool:
    """Tell whether one of the spans holds all of `start` to `end`."""
    return any(span.start <= start and end <= span.end for span in spans)
