"""Adds an item to a list inside one entry, or cuts one out, in the style that is there."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..automations.config import Config
from .dumping import in_flow, preview
from .layout import Span, line_end, line_start
from .outline import Node, Shape
from .splice import has_comment_in, indented

# What replaces the text between two positions.
type _Patch = tuple[int, int, str]


@dataclass(frozen=True, slots=True)
class EntryText:
    """One entry in a file's text. What it returns is a whole new text, yet to be proved."""

    text: str
    newline: str
    node: Node
    tokens: tuple[Span, ...]

    def additions(self, key: str, value: Any, item: Config, *, above: str) -> Iterator[str]:
        """Yield ways to end a key's list with an item. A new key goes above another if it can."""
        pair = self.node.pair(key)
        if pair is None:
            yield from map(self._patched, self._new_key(key, item, above))
        elif not pair[1].tagged:
            yield self._patched(self._extended(*pair, value, item))

    def cut(self, key: str, index: int, *, keep_key: bool) -> str | None:
        """Return the text without an item, or None if a comment would go with it."""
        pair = self.node.pair(key)
        if pair is None or pair[1].shape is not Shape.LIST:
            return None
        name, value = pair
        item, alone = value.children[index], len(value.children) == 1
        patches: list[_Patch] = []
        if alone and not keep_key and not self.node.flow:
            start, end = line_start(self.text, name.start), self._below(value)
        elif not value.flow:
            start, end = line_start(self.text, self._dash(item)), self._below(item)
            if alone:
                patches.append((self._colon(name), self._colon(name), " []"))
        elif index:
            start, end = value.children[index - 1].end, item.end
        else:
            start, end = item.start, value.end - 1 if alone else value.children[1].start
        return (
            None if self._has_comment(start, end) else self._patched([*patches, (start, end, "")])
        )

    def _new_key(self, key: str, item: Config, above: str) -> Iterator[list[_Patch]]:
        pairs = self.node.pairs()
        if self.node.flow:
            at = pairs[-1][1].end
            yield [(at, at, f", {key}: [{in_flow(item)}]")]
            return
        column = self._column(pairs[0][0].start)
        lines = indented(f"{key}:\n", column, self.newline) + self._item(item, self._list_column())
        words = [name.word for name, _ in pairs]
        if above in words[1:]:
            yield [self._after(pairs[words.index(above, 1) - 1][1], lines)]
        for _, value in reversed(pairs):
            yield [self._after(value, lines)]

    def _extended(self, name: Node, node: Node, value: Any, item: Config) -> list[_Patch]:
        if node.shape is Shape.LIST and node.children:
            last = node.children[-1]
            if node.flow:
                return [(last.end, last.end, f", {in_flow(item)}")]
            return [self._after(last, self._item(item, self._column(self._dash(last))))]
        if node.shape is Shape.LIST and (self.node.flow or self._has_comment(name.end, node.end)):
            return [(node.end - 1, node.end - 1, in_flow(item))]
        if self.node.flow and value is None:
            return [(self._colon(name), node.end, f" [{in_flow(item)}]")]
        if self.node.flow:
            return [(node.start, node.start, "["), (node.end, node.end, f", {in_flow(item)}]")]
        if value == [] and self.text[node.start] == "&":
            return [(node.end - 1, node.end - 1, in_flow(item))]
        if value in (None, []):
            start = len(self.text[: node.start].rstrip(" "))
            lines = self._item(item, self._list_column())
            return [(start, node.end, ""), self._after(node, lines)]
        column, patches = self._dashed(name, node)
        return [*patches, self._after(node, self._item(item, column))]

    def _dashed(self, name: Node, node: Node) -> tuple[int, list[_Patch]]:
        """Make a lone value the first item of a list, and return the column of its dash."""
        column = self._column(name.start)
        is_block = node.shape is Shape.MAPPING and not node.flow
        start = node.children[0].start if is_block else node.start
        line = line_start(self.text, start)
        if line <= name.start:
            # Under the key's first letter, a dash leaves a long text's other lines indented enough.
            colon = self._colon(name)
            return column, [(colon, colon, f"{self.newline}{' ' * column}-")]
        if start - line >= column + 2:
            column = start - line - 2 if is_block else column
            return column, [(line + column, line + column + 1, "-")]
        patches = [(line + column, line + column, "-")]
        while is_block and (line := line_end(self.text, line)) < node.end:
            if self.text[line] == " ":
                patches.append((line, line, " "))
        return column, patches

    def _list_column(self) -> int:
        """Return where the entry's other lists have their dashes."""
        for _, value in self.node.pairs():
            if value.shape is Shape.LIST and not value.flow:
                return self._column(self._dash(value.children[0]))
        return self._column(self.node.children[0].start)

    def _item(self, item: Config, column: int) -> str:
        return indented(preview([item]), column, self.newline)

    def _after(self, node: Node, lines: str) -> _Patch:
        at = self._below(node)
        if self.text[at - 1] not in "\r\n":
            lines = self.newline + lines.removesuffix(self.newline)
        return at, at, lines

    def _below(self, node: Node) -> int:
        # A block scalar ends with its own line break.
        return node.end if self.text[node.end - 1] in "\r\n" else line_end(self.text, node.end)

    def _column(self, index: int) -> int:
        return index - line_start(self.text, index)

    def _dash(self, item: Node) -> int:
        return max(start for start, end in self.tokens if end <= item.start)

    def _colon(self, name: Node) -> int:
        return min((end for start, end in self.tokens if start >= name.end), default=name.end)

    def _has_comment(self, start: int, end: int) -> bool:
        return has_comment_in(self.text, self.tokens, start, end)

    def _patched(self, patches: list[_Patch]) -> str:
        text = self.text
        for start, end, new in reversed(patches):
            text = text[:start] + new + text[end:]
        return text
