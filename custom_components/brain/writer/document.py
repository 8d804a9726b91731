"""A file's entries as Core reads them, and changes that are proved to touch nothing else."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from io import StringIO
from pathlib import Path
import re
from typing import Any, Final, NoReturn, Self

from homeassistant.util.yaml import Secrets, parse_yaml
import yaml

from ..automations.config import Config, as_list
from ..base.errors import RefusedError
from . import sizes, splice
from .dumping import in_flow, preview, storable
from .items import EntryText
from .layout import Layout, Style, layout_of
from .outline import Shape, outline_of

_BOM: Final = "\ufeff"
_ENV_VAR: Final = re.compile(r"(?<=[\s\[{,])!env_var ")


class _SecretNames(Secrets):
    """Answers with a secret's name in place of its value."""

    def get(self, requester_path: str, secret: str) -> str:
        """Return the tag as it was typed."""
        return f"!secret {secret}"


@dataclass(frozen=True)
class Document:
    """The content of a list file. Parsing blocks: it follows `!secret` and `!include`."""

    path: Path
    bom: str
    text: str
    entries: list[Any]

    @classmethod
    def parse(cls, path: Path, content: bytes) -> Self:
        """Read content as Core would read it at a path in the config folder."""
        sizes.require_short(path.name, content)
        try:
            whole = content.decode()
        except UnicodeDecodeError as error:
            line = content.count(b"\n", 0, error.start) + 1
            raise RefusedError("writer_not_utf8", file=path.name, line=str(line)) from error
        sizes.require_plain(path.name, whole)
        loaded = _load(path, whole, Secrets(path.parent))
        entries = [] if loaded in (None, {}) else loaded
        if not isinstance(entries, list) or not all(isinstance(e, dict) for e in entries):
            raise RefusedError("writer_not_a_list", file=path.name)
        text = whole.removeprefix(_BOM)
        return cls(path, _BOM if text != whole else "", text, list(entries))

    @property
    def content(self) -> bytes:
        """Return the bytes of the file."""
        return (self.bom + self.text).encode()

    @cached_property
    def _layout(self) -> Layout:
        with self._scanning():
            layout = layout_of(self.text)
        if layout.style is Style.OTHER or len(layout.entries) != len(self.entries):
            raise RefusedError("writer_not_a_list", file=self.path.name)
        return layout

    @cached_property
    def _masked(self) -> Any:
        if "!" not in self.text:
            return self.entries
        # An environment variable is as private as a secret, so it is read as one, by its name.
        text = _ENV_VAR.sub("!secret ", self.text)
        return _load(self.path, text, _SecretNames(self.path.parent))

    def indexes_of(self, entry_id: str) -> list[int]:
        """Return where the entries with an id stand."""
        return [i for i, entry in enumerate(self.entries) if str(entry.get("id")) == entry_id]

    def index_of(self, entry_id: str) -> int:
        """Return where the one entry with an id stands, or refuse."""
        indexes = self.indexes_of(entry_id)
        if not indexes:
            raise RefusedError("writer_no_entry", file=self.path.name, id=entry_id)
        if len(indexes) > 1:
            raise RefusedError("writer_id_twice", file=self.path.name, id=entry_id)
        return indexes[0]

    def having(self, entry_ids: Sequence[str]) -> list[Config]:
        """Return the entries with some ids, secrets and all."""
        return [self.entries[i] for entry_id in entry_ids for i in self.indexes_of(entry_id)]

    def shown(self, index: int) -> Config:
        """Return an entry in the form that may be stored and shown: JSON, without its secrets."""
        with self._scanning():
            entry = storable(self._masked[index])
        return entry if isinstance(entry, dict) else self._refuse()

    def text_of(self, index: int) -> str:
        """Return an entry as it was typed."""
        start, end = splice.reach_of(self.text, self._layout, index)
        return self.text[start:end]

    def adding(self, configs: Sequence[Config]) -> Self:
        """Return the document with more entries."""
        flow = self._layout.style is Style.FLOW
        text = ", ".join(map(in_flow, configs)) if flow else preview(configs)
        return self._inserting(text, configs) or self._refuse()

    def adding_from(self, other: Self, index: int) -> Self:
        """Return the document with another's entry, typed as it is there if that can be done."""
        text = splice.lifted(other.text, other._layout, index, self._layout.style)
        if changed := self._inserting(text, [other.entries[index]]):
            return changed
        # Written afresh, an entry would spell its secrets out.
        if other.shown(index) != other.entries[index]:
            self._refuse()
        return self.adding([other.shown(index)])

    def without(self, config: Config) -> Self:
        """Return the document without an entry, provided that it is still as it was written."""
        indexes = self.indexes_of(config["id"])
        if not indexes:
            return self
        index = indexes[0]
        if (
            len(indexes) > 1
            or self.entries[index] != config
            or splice.has_comment(self.text, self._layout, index)
        ):
            raise RefusedError("writer_entry_edited", file=self.path.name, id=config["id"])
        return self.cutting(index)

    def cutting(self, index: int) -> Self:
        """Return the document without an entry, whatever that holds."""
        text = splice.cut(self.text, self._layout, index)
        changed = self._proved(text, self._replacing(index))
        # A document that ends with `...` has to hold something.
        if not changed and len(self.entries) == 1:
            changed = self.rewritten(index, f"[]{self._layout.newline}")
        return changed or self._refuse()

    def replacing(self, index: int, config: Config) -> Self:
        """Return the document with an entry written afresh, if that loses no comment or secret."""
        layout, entry = self._layout, self.entries[index]
        if splice.has_comment(self.text, layout, index) or self.shown(index) != entry:
            raise RefusedError("writer_entry_annotated", file=self.path.name, id=config["id"])
        if layout.style is Style.FLOW:
            text = in_flow(config)
        else:
            column = layout.entries[index][0][0] - splice.reach_of(self.text, layout, index)[0]
            text = splice.indented(preview([config]), column, layout.newline)
        return self.rewritten(index, text, config) or self._refuse()

    def rewritten(self, index: int, text: str, *entries: Config) -> Self | None:
        """Return the document with another text for an entry, if that reads as is expected."""
        start, end = splice.reach_of(self.text, self._layout, index)
        expected = self._replacing(index, *entries)
        return self._proved(self.text[:start] + text + self.text[end:], expected)

    def with_item(self, index: int, key: str, item: Config, *, above: str) -> Self:
        """Return the document with one more item at the end of a list in an entry."""
        entry = self.entries[index]
        expected = self._replacing(index, {**entry, key: [*as_list(entry.get(key)), item]})
        for text in self._inside(index).additions(key, entry.get(key), item, above=above):
            if changed := self._proved(text, expected):
                return changed
        raise RefusedError("writer_shared", file=self.path.name)

    def without_item(self, index: int, key: str, item: Config, *, keep_key: bool) -> Self | None:
        """Return the document without the last such item of a list in an entry, if that is safe."""
        entry = self.entries[index]
        items = as_list(entry[key])
        position = max(i for i, other in enumerate(items) if other == item)
        del items[position]
        inside = self._inside(index)
        rest = {**entry, key: items}
        if not (items or keep_key or inside.node.flow):
            del rest[key]
        text = inside.cut(key, position, keep_key=key in rest)
        return None if text is None else self._proved(text, self._replacing(index, rest))

    def _inside(self, index: int) -> EntryText:
        layout = self._layout
        with self._scanning():
            node = outline_of(self.text).children[index]
        if node.shape is not Shape.MAPPING:
            raise RefusedError("writer_shared", file=self.path.name)
        return EntryText(self.text, layout.newline, node, layout.entries[index])

    def _inserting(self, entries: str, configs: Sequence[Config]) -> Self | None:
        for index, text in splice.insertions(self.text, self._layout, entries):
            if changed := self._proved(
                text, [*self.entries[:index], *configs, *self.entries[index:]]
            ):
                return changed
        return None

    def _replacing(self, index: int, *entries: Config) -> list[Any]:
        return [*self.entries[:index], *entries, *self.entries[index + 1 :]]

    def _proved(self, text: str, expected: list[Any]) -> Self | None:
        try:
            changed = self.parse(self.path, (self.bom + text).encode())
            return changed if changed.entries == expected else None
        except sizes.TooLargeError as error:
            raise RefusedError("writer_would_outgrow", file=self.path.name) from error
        except RefusedError, UnicodeEncodeError, RecursionError:
            return None

    @contextmanager
    def _scanning(self) -> Iterator[None]:
        try:
            yield
        except yaml.YAMLError, RecursionError:
            self._refuse()

    def _refuse(self) -> NoReturn:
        raise RefusedError("writer_unsafe", file=self.path.name)


def _load(path: Path, text: str, secrets: Secrets) -> Any:
    stream = StringIO(text, newline=None)
    stream.name = str(path)
    try:
        return parse_yaml(stream, secrets)
    # Impossible dates, circular includes and misused tags escape the loader as they are.
    except Exception as error:
        reason = " ".join(str(error).replace(f"{path.parent}/", "").split())
        raise RefusedError("writer_broken_yaml", file=path.name, reason=reason) from error
