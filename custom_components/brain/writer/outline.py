"""Finds where the keys, values and items inside entries stand in the text."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

import yaml

from .layout import as_core_reads


class Shape(Enum):
    """What a node is. An alias counts as a scalar: it is one word in the text."""

    SCALAR = auto()
    LIST = auto()
    MAPPING = auto()


@dataclass(slots=True)
class Node:
    """A value's place. A mapping's children are its keys and values in turn."""

    shape: Shape
    start: int
    end: int
    flow: bool = False
    tagged: bool = False
    word: str | None = None
    children: list[Node] = field(default_factory=list)

    def pairs(self) -> list[tuple[Node, Node]]:
        """Return a mapping's keys with their values."""
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    def pair(self, word: str) -> tuple[Node, Node] | None:
        """Return a key and its value. As in Core, a repeated key's last wins."""
        return next((pair for pair in reversed(self.pairs()) if pair[0].word == word), None)


def outline_of(text: str) -> Node:
    """Return the top node of a text that is one YAML document."""
    stack = [Node(Shape.LIST, 0, 0)]
    events: list[Any] = as_core_reads(lambda loader: list(yaml.parse(text, Loader=loader)))
    for event in events:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.CollectionEndEvent):
            node = stack.pop()
            # A block ends where the next token starts, which is past any comments.
            node.end = end if node.flow else node.children[-1].end
        elif isinstance(event, yaml.NodeEvent):
            tagged = getattr(event, "tag", None) is not None
            node = Node(Shape.SCALAR, start, end, tagged=tagged, word=getattr(event, "value", None))
            stack[-1].children.append(node)
            if isinstance(event, yaml.CollectionStartEvent):
                is_list = isinstance(event, yaml.SequenceStartEvent)
                node.shape = Shape.LIST if is_list else Shape.MAPPING
                node.flow = bool(event.flow_style)
                stack.append(node)
    return stack[0].children[0]
