"""A file's entries as Core reads them, and changes that are proved to touch nothing else."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from io import StringIO
from pathlib import Path
from typing import Any, Final, Self

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.yaml import Secrets, parse_yaml

from ..automations.config import Config
from ..errors import RefusedError
from . import splice
from .layout import Layout, Style, layout_of

_BOM: Final = "\ufeff"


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
        try:
            whole = content.decode()
        except UnicodeDecodeError as error:
            line = content.count(b"\n", 0, error.start) + 1
            raise RefusedError("writer_not_utf8", file=path.name, line=str(line)) from error
        stream = StringIO(whole, newline=None)
        stream.name = str(path)
        try:
            loaded: Any = parse_yaml(stream, Secrets(path.parent))
        # Impossible dates and circular includes escape the loader as they are.
        except (HomeAssistantError, ValueError, RecursionError) as error:
            reason = " ".join(str(error).replace(f"{path.parent}/", "").split())
            raise RefusedError("writer_broken_yaml", file=path.name, reason=reason) from error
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
        layout = layout_of(self.text)
        if layout.style is Style.OTHER or len(layout.entries) != len(self.entries):
            raise RefusedError("writer_not_a_list", file=self.path.name)
        return layout

    def indexes_of(self, entry_id: str) -> list[int]:
        """Return where the entries with an id stand."""
        return [i for i, entry in enumerate(self.entries) if str(entry.get("id")) == entry_id]

    def adding(self, configs: Sequence[Config]) -> Self:
        """Return the document with more entries."""
        for index, text in splice.insertions(self.text, self._layout, configs):
            if changed := self._proved(
                text, [*self.entries[:index], *configs, *self.entries[index:]]
            ):
                return changed
        raise RefusedError("writer_unsafe", file=self.path.name)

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
        text = splice.cut(self.text, self._layout, index)
        if changed := self._proved(text, self.entries[:index] + self.entries[index + 1 :]):
            return changed
        raise RefusedError("writer_unsafe", file=self.path.name)

    def _proved(self, text: str, expected: list[Any]) -> Self | None:
        with suppress(RefusedError):
            changed = self.parse(self.path, (self.bom + text).encode())
            if changed.entries == expected:
                return changed
        return None
