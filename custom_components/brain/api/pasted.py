"""Reads a pasted automation. Nothing in the text can reach a file, a secret or the environment."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final

import yaml

from ..automations.config import Config
from ..base.errors import RefusedError

MAX_CHARACTERS: Final = 100_000
MAX_DEPTH: Final = 60
# Counted as if every alias were written out, which is how validation walks them.
MAX_VALUES: Final = 20_000

_PLAIN_TAGS: Final = frozenset(
    f"tag:yaml.org,2002:{name}" for name in ("bool", "float", "int", "map", "null", "seq", "str")
)
# A trigger has keys of these names too, and Core reports a trigger's faults without their place.
_AMBIGUOUS_KEYS: Final = ("alias", "id", "variables")
# These take text, and YAML reads a bare `on` as true and a bare `7:30` as 450.
_TEXT_KEYS: Final = ("to", "from", "not_to", "not_from", "state", "at", "after", "before")
_NOT_TEXT: Final = frozenset(f"tag:yaml.org,2002:{name}" for name in ("bool", "float", "int"))


@dataclass(frozen=True, slots=True)
class Pasted:
    """An automation's config, and where its parts stand in the text."""

    config: Config
    node: yaml.Node

    def line_of(self, path: Sequence[Hashable]) -> int | None:
        """Return the line of the deepest part of a validation error's path that the text has."""
        if not path or path[0] in _AMBIGUOUS_KEYS:
            return None
        if line := _line_within(self.node, path):
            return line
        lines = [line for node in self._triggers() if (line := _line_within(node, path))]
        return lines[0] if len(lines) == 1 else None

    def unquoted(self, path: Sequence[Hashable]) -> tuple[int, str] | None:
        """Return the line and the text of a value that failed because it has no quotes."""
        key = next((step for step in reversed(path) if isinstance(step, str)), None)
        if key not in _TEXT_KEYS:
            return None
        within = self._triggers() if path[0] == key else [self.node]
        bare = (value for node in within for value in _values(node, key) if value.tag in _NOT_TEXT)
        return next(((_line(value.start_mark), value.value) for value in bare), None)

    def _triggers(self) -> list[yaml.Node]:
        listed = (node for key, node in self.node.value if key.value in ("trigger", "triggers"))
        return [trigger for node in listed for trigger in _items(node)]


def _line_within(node: yaml.Node, path: Sequence[Hashable]) -> int | None:
    line = None
    for step in path:
        if isinstance(node, yaml.SequenceNode) and step in range(len(node.value)):
            node = node.value[step]
            line = _line(node.start_mark)
        elif isinstance(node, yaml.MappingNode) and step != 0:
            # Core renames `trigger` to `triggers`, and likewise the other two.
            pairs = [pair for pair in node.value if step in (pair[0].value, f"{pair[0].value}s")]
            if not pairs:
                break
            key, node = pairs[-1]
            line = _line(key.start_mark)
    return line


def _items(node: yaml.Node) -> list[yaml.Node]:
    return node.value if isinstance(node, yaml.SequenceNode) else [node]


def _values(node: yaml.Node, key: str) -> Iterator[yaml.Node]:
    """Return a key's values at any depth, but not an attribute's or a call's, which may be any."""
    for item in _items(node):
        pairs = item.value if isinstance(item, yaml.MappingNode) else []
        if all(name.value != "attribute" for name, _ in pairs):
            for name, value in pairs:
                if name.value == key:
                    yield from _items(value)
                elif name.value not in ("data", "event_data", "variables"):
                    yield from _values(value, key)


def parse(text: str) -> Pasted:
    """Read one automation, or a list of one. This takes too long for the event loop."""
    if len(text) > MAX_CHARACTERS:
        raise RefusedError("pasted_too_long", most=MAX_CHARACTERS)
    try:
        return _read_as_core_does(text)
    except yaml.reader.ReaderError as error:
        line = str(text.count("\n", 0, error.position) + 1)
        raise RefusedError("pasted_broken", line=line, reason=error.reason) from error
    except yaml.MarkedYAMLError as error:
        line, reason = str(_line(error.problem_mark)), str(error.problem)
        if error.context_mark and (since := str(_line(error.context_mark))) != line:
            raise RefusedError(
                "pasted_broken_since", line=line, reason=reason, since=since
            ) from error
        raise RefusedError("pasted_broken", line=line, reason=reason) from error


def _read_as_core_does(text: str) -> Pasted:
    """Try libyaml, which allows tabs between values, and then PyYAML's own parser."""
    try:
        return _read(_Loader(text, yaml.CSafeLoader))
    except (yaml.YAMLError, UnicodeError) as first:
        try:
            return _read(_Loader(text, yaml.SafeLoader))
        except yaml.MarkedYAMLError as second:
            # The one that read further has found the real fault.
            mark = getattr(first, "problem_mark", None)
            if mark and _line(mark) > _line(second.problem_mark):
                raise first from second
            raise


def _read(loader: _Loader) -> Pasted:
    node = _only_automation(loader.get_single_node())
    return Pasted(loader.construct_object(node, deep=True), node)


def _only_automation(node: yaml.Node | None) -> yaml.Node:
    entries = node.value if isinstance(node, yaml.SequenceNode) else [node] if node else []
    if not entries:
        raise RefusedError("pasted_empty")
    first: yaml.Node = entries[0]
    if not isinstance(first, yaml.MappingNode):
        raise RefusedError("pasted_not_an_automation", line=str(_line(first.start_mark)))
    if len(entries) > 1:
        raise RefusedError("pasted_several", line=str(_line(entries[1].start_mark)))
    return first


def _line(mark: Any) -> int:
    return int(mark.line) + 1


class _Loader(yaml.SafeLoader):
    """Counts values and levels as it reads, and takes plain YAML only."""

    def __init__(self, text: str, parser: Callable[[str], Any]) -> None:
        super().__init__("")
        self._events = parser(text)
        self._values = self._depth = self._deepest = 0
        # Per finished anchor: its values, and its levels.
        self._sizes: dict[str, tuple[int, int]] = {}

    def check_event(self, *choices: Any) -> Any:
        return self._events.check_event(*choices)

    def peek_event(self) -> Any:
        return self._events.peek_event()

    def get_event(self) -> Any:
        return self._events.get_event()

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        event = self.peek_event()
        line = str(_line(event.start_mark))
        if isinstance(event, yaml.AliasEvent):
            node = super().compose_node(parent, index)
            if event.anchor not in self._sizes:
                raise RefusedError("pasted_circular", line=line)
            self._count(*self._sizes[event.anchor], line)
            return node
        if event.tag is not None and event.tag not in _PLAIN_TAGS:
            raise RefusedError("pasted_tag", line=line, tag=event.tag)
        values, deepest, self._deepest = self._values, self._deepest, 0
        self._count(1, 1, line)
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        if event.anchor:
            self._sizes[event.anchor] = self._values - values, self._deepest - self._depth
        self._deepest = max(self._deepest, deepest)
        return node

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        # An impossible date, or `!!bool maybe`, escapes PyYAML without its place.
        except (ValueError, LookupError, OverflowError) as error:
            line = str(_line(node.start_mark))
            raise RefusedError("pasted_broken", line=line, reason=str(error)) from error

    def _count(self, values: int, levels: int, line: str) -> None:
        self._values += values
        self._deepest = max(self._deepest, self._depth + levels)
        if self._deepest > MAX_DEPTH:
            raise RefusedError("pasted_too_deep", line=line, most=MAX_DEPTH)
        if self._values > MAX_VALUES:
            raise RefusedError("pasted_too_many_values", line=line, most=MAX_VALUES)
