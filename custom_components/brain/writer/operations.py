"""The kinds of edit: what each does to a document, and how it is taken back. These block."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Final, override

from ..automations.config import Config, conditions_of
from ..base.errors import RefusedError
from .document import Document
from .domains import Domain
from .edit import Operation
from .vetting import require_unique

# Reads the file as it was before the edit, or returns None if the copy is lost.
type Original = Callable[[], Document | None]


@dataclass(frozen=True, slots=True)
class Append:
    """Adds whole entries."""

    kind: ClassVar[str] = "append"
    operation: ClassVar[Operation] = Operation.ADD

    configs: Sequence[Config]

    @property
    def entries(self) -> Sequence[Config]:
        """Return the entries that the edit is about."""
        return self.configs

    @property
    def new(self) -> Sequence[Config]:
        """Return what Core has yet to validate."""
        return self.configs

    def apply(self, document: Document, domain: Domain) -> Document:
        """Return the document with the edit."""
        taken = ((entry.get("id"), entry.get(domain.name_key)) for entry in document.entries)
        require_unique(domain, self.configs, taken)
        return document.adding(self.configs)

    def shows_in(self, document: Document) -> bool:
        """Tell whether a document holds the edit."""
        return any(document.indexes_of(config["id"]) for config in self.configs)

    def revert(self, document: Document, original: Original) -> Document:
        """Return the document without the edit."""
        for config in self.configs:
            document = document.without(config)
        return document


class AppendNamedById(Append):
    """Adds entries whose entities are named after their ids. The journal keeps it as any other."""


@dataclass(frozen=True, slots=True)
class Plant(Append):
    """Adds entries that are never the user's, and so go again whatever was done to them."""

    kind: ClassVar[str] = "plant"

    @override
    def revert(self, document: Document, original: Original) -> Document:
        """Return the document without any entry that has one of the ids."""
        for config in self.configs:
            for index in reversed(document.indexes_of(config["id"])):
                document = document.cutting(index)
        return document


@dataclass(frozen=True, slots=True)
class AddCondition:
    """Ends an automation's conditions with one more."""

    kind: ClassVar[str] = "add_condition"
    operation: ClassVar[Operation] = Operation.CHANGE

    expected: Config
    condition: Config

    @property
    def entries(self) -> Sequence[Config]:
        """Return the entry as the edit leaves it."""
        conditions = [*conditions_of(self.expected), self.condition]
        return [{**self.expected, _key(self.expected, "condition"): conditions}]

    @property
    def new(self) -> Sequence[Config]:
        """Return the condition alone: the rest is running, and its faults are not brAIn's."""
        return [{"id": self._id, "triggers": [], "conditions": [self.condition], "actions": []}]

    @property
    def _id(self) -> str:
        return str(self.expected["id"])

    def apply(self, document: Document, domain: Domain) -> Document:
        """Return the document with the edit."""
        index = _index_as_expected(document, self.expected)
        if "use_blueprint" in self.expected:
            raise RefusedError("writer_blueprint")
        return self._added(document, index)

    def shows_in(self, document: Document) -> bool:
        """Tell whether a document holds the edit."""
        earlier = conditions_of(self.expected).count(self.condition)
        return any(
            conditions_of(document.entries[index]).count(self.condition) > earlier
            for index in document.indexes_of(self._id)
        )

    def revert(self, document: Document, original: Original) -> Document:
        """Return the document without the condition, and with all else that has changed since."""
        if not document.indexes_of(self._id):
            return document
        index = document.index_of(self._id)
        if not self.shows_in(document):
            if conditions_of(document.shown(index)) == conditions_of(self.expected):
                return document
        elif reverted := self._as_it_was(document, index, original()) or self._cut(document, index):
            return reverted
        raise RefusedError("writer_condition_edited", file=document.path.name, id=self._id)

    def _added(self, document: Document, index: int) -> Document:
        key, above = _key(self.expected, "condition"), _key(self.expected, "action")
        return document.with_item(index, key, self.condition, above=above)

    def _as_it_was(self, document: Document, index: int, old: Document | None) -> Document | None:
        """Give back the entry's own bytes, if nobody has touched it since."""
        if old is None:
            return None
        old_index = old.index_of(self._id)
        if self._added(old, old_index).text_of(old_index) != document.text_of(index):
            return None
        return document.rewritten(index, old.text_of(old_index), old.entries[old_index])

    def _cut(self, document: Document, index: int) -> Document | None:
        key = _key(document.entries[index], "condition")
        had_key = "condition" in self.expected or "conditions" in self.expected
        return document.without_item(index, key, self.condition, keep_key=had_key)


@dataclass(frozen=True, slots=True)
class Replace:
    """Writes an entry afresh, in its place."""

    kind: ClassVar[str] = "replace"
    operation: ClassVar[Operation] = Operation.CHANGE

    expected: Config
    config: Config

    @property
    def entries(self) -> Sequence[Config]:
        """Return the entry as the edit leaves it."""
        return [self.config]

    @property
    def new(self) -> Sequence[Config]:
        """Return what Core has yet to validate."""
        return [self.config]

    def apply(self, document: Document, domain: Domain) -> Document:
        """Return the document with the edit."""
        return document.replacing(_index_as_expected(document, self.expected), self.config)

    def shows_in(self, document: Document) -> bool:
        """Tell whether a document holds the edit."""
        return self.config in document.having([self.config["id"]])

    def revert(self, document: Document, original: Original) -> Document:
        """Return the document with the earlier entry, unless the new one has been edited."""
        found = document.having([self.config["id"]])
        if not found or found == [self.expected]:
            return document
        if not self.shows_in(document):
            raise RefusedError("writer_entry_edited", file=document.path.name, id=self.config["id"])
        return document.replacing(document.index_of(self.config["id"]), self.expected)


@dataclass(frozen=True, slots=True)
class Narrow(Replace):
    """Writes an entry with fewer steps. The journal keeps it as any other replacement."""

    @property
    @override
    def new(self) -> Sequence[Config]:
        """Return nothing: a device that has gone since must not keep another's step in place."""
        return ()


@dataclass(frozen=True, slots=True)
class Remove:
    """Cuts a whole entry out."""

    kind: ClassVar[str] = "remove"
    operation: ClassVar[Operation] = Operation.REMOVE

    expected: Config

    @property
    def entries(self) -> Sequence[Config]:
        """Return the entry that goes."""
        return [self.expected]

    @property
    def new(self) -> Sequence[Config]:
        """Return nothing, since nothing is written."""
        return ()

    def apply(self, document: Document, domain: Domain) -> Document:
        """Return the document with the edit."""
        return document.cutting(_index_as_expected(document, self.expected))

    def shows_in(self, document: Document) -> bool:
        """Tell whether a document holds the edit."""
        return not document.indexes_of(self.expected["id"])

    def revert(self, document: Document, original: Original) -> Document:
        """Return the document with the entry at its end."""
        entry_id = self.expected["id"]
        if indexes := document.indexes_of(entry_id):
            if document.shown(indexes[0]) != self.expected:
                raise RefusedError("writer_duplicate_id", id=entry_id)
            return document
        if (old := original()) is None:
            raise RefusedError("writer_copy_lost", file=document.path.name)
        return document.adding_from(old, old.index_of(entry_id))


type Change = Append | AddCondition | Replace | Remove

KINDS: Final[dict[str, Any]] = {
    kind.kind: kind for kind in (Append, Plant, AddCondition, Replace, Remove)
}


def _index_as_expected(document: Document, expected: Config) -> int:
    index = document.index_of(expected["id"])
    if document.shown(index) != expected:
        raise RefusedError("writer_entry_changed", file=document.path.name, id=expected["id"])
    return index


def _key(entry: Config, singular: str) -> str:
    """Return the spelling of a key that an entry has, or else the one that goes with its others."""
    for key in (f"{singular}s", singular):
        if key in entry:
            return key
    return f"{singular}s" if "triggers" in entry or "actions" in entry else singular
