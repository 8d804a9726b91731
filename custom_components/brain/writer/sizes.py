"""How large a file brAIn edits. A file is measured before anything is built from it."""

from contextlib import suppress
from typing import Any, Final

import yaml

from ..base.errors import RefusedError
from .layout import as_core_reads

MAX_MEGABYTES: Final = 2
MAX_BYTES: Final = MAX_MEGABYTES * 1_000_000
MAX_DEPTH: Final = 100
# Counted as if every alias were written out, which is how entries are compared.
MAX_VALUES: Final = 250_000


class TooLargeError(RefusedError):
    """A file is past a limit, or an edit would take it there."""


def require_short(name: str, content: bytes) -> None:
    """Refuse a file with too many bytes."""
    if len(content) > MAX_BYTES:
        raise TooLargeError("writer_too_large", file=name, most=MAX_MEGABYTES)


def require_plain(name: str, text: str | bytes) -> None:
    """Refuse YAML that is too deep or has too many values. The loader names any mistake."""
    with suppress(yaml.YAMLError, ValueError, OverflowError):
        as_core_reads(lambda loader: _measure(name, yaml.parse(text, Loader=loader)))


def _measure(name: str, events: Any) -> None:
    values = 0
    # Per open collection: its anchor, the values before it, and the deepest level inside it.
    opened: list[list[Any]] = [[None, 0, 0]]
    # Per anchor: its values and its levels. One that is still open has no end to either.
    sizes: dict[str | None, tuple[int, int] | None] = {}
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            anchor, before, deepest = opened.pop()
            sizes[anchor] = values - before, deepest - len(opened) + 1
        elif isinstance(event, yaml.NodeEvent):
            size = sizes.get(event.anchor, (1, 1)) if isinstance(event, yaml.AliasEvent) else (1, 1)
            if size is None:
                raise TooLargeError("writer_circular", file=name, line=_line(event))
            values, deepest = values + size[0], len(opened) - 1 + size[1]
            if deepest > MAX_DEPTH:
                raise TooLargeError("writer_too_deep", file=name, line=_line(event), most=MAX_DEPTH)
            if values > MAX_VALUES:
                raise TooLargeError(
                    "writer_too_many_values", file=name, line=_line(event), most=MAX_VALUES
                )
            if isinstance(event, yaml.CollectionStartEvent):
                sizes[event.anchor] = None
                opened.append([event.anchor, values - 1, deepest])
        else:
            continue
        opened[-1][2] = max(opened[-1][2], deepest)


def _line(event: Any) -> str:
    return str(event.start_mark.line + 1)
