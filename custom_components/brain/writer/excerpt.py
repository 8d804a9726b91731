"""One entry's lines from a list file, so that a preview need not build all the others."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
import re
from typing import Any, Final

import yaml

from . import sizes
from .layout import Span, as_core_reads, line_start

_DASH: Final = re.compile(r" *- +")
# Nearer to the limit than this, only the whole file shows whether an edit would pass it.
_MAX_BYTES: Final = sizes.MAX_BYTES // 2


class _EntangledError(Exception):
    """The entries are too many, share lines, or may depend on each other."""


def around(content: bytes, entry_id: str) -> bytes:
    """Return a list of one entry, or the whole file if the entry cannot be read alone."""
    if len(content) > _MAX_BYTES or (span := _spans(content).get(entry_id)) is None:
        return content
    return content.decode("utf-8-sig")[slice(*span)].encode()


@lru_cache(maxsize=1)
def _spans(content: bytes) -> Mapping[str | None, Span]:
    """Return the lines of each entry whose id no other has."""
    try:
        text = content.decode("utf-8-sig")
        entries = as_core_reads(lambda loader: list(_entries(text, yaml.parse(text, loader))))
    except _EntangledError, yaml.YAMLError, ValueError, OverflowError:
        return {}
    spans: dict[str | None, list[Span]] = {}
    for (entry_id, start), (_, end) in pairwise([*entries, (None, len(text))]):
        spans.setdefault(entry_id, []).append((start, end))
    return {entry_id: own[0] for entry_id, own in spans.items() if len(own) == 1}


def _entries(text: str, events: Iterable[Any]) -> Iterator[tuple[str | None, int]]:
    """Yield each entry's id, and where its first line starts."""
    depth = start = 0
    # The open entry's keys and values in turn, with None for one that is no scalar.
    parts: list[str | None] = []
    for count, event in enumerate(events):
        ends_early = isinstance(event, yaml.DocumentEndEvent) and _is_before_more(text, event)
        too_large = depth >= sizes.MAX_DEPTH or count >= sizes.MAX_VALUES
        if ends_early or too_large or getattr(event, "anchor", None):
            raise _EntangledError
        if isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
            if depth == 1:
                yield dict(zip(parts[::2], parts[1::2], strict=True)).get("id"), start
        elif isinstance(event, yaml.NodeEvent):
            if depth == 1:
                start, parts = _start_of(text, event), []
            elif depth == 2:
                parts.append(getattr(event, "value", None))
            depth += isinstance(event, yaml.CollectionStartEvent)


def _start_of(text: str, event: Any) -> int:
    start = line_start(text, event.start_mark.index)
    dashed = _DASH.fullmatch(text, start, event.start_mark.index)
    if not (dashed and isinstance(event, yaml.MappingStartEvent)):
        raise _EntangledError
    return start


def _is_before_more(text: str, event: Any) -> bool:
    return text.startswith(("---", "..."), event.start_mark.index)
