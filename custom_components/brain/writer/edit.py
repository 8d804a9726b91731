"""A change that brAIn made to one of the user's files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class Operation(StrEnum):
    """What an edit did to its entries."""

    ADD = "add"
    CHANGE = "change"
    REMOVE = "remove"


@dataclass(frozen=True, slots=True, kw_only=True)
class Edit:
    """One line of the journal. `origin` is the caller's own JSON, kept as given."""

    id: str
    at: float
    file: str
    operation: Operation
    title: str
    entry_ids: tuple[str, ...]
    entity_ids: tuple[str, ...] = ()
    origin: Mapping[str, Any] = field(default_factory=dict)
    undone: bool = False
    # It did not take effect, and is listed only because it could not be taken out of the file.
    failed: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ConditionEdit:
    """An automation without and with one more condition, as JSON. A secret is `!secret name`."""

    before: Mapping[str, Any]
    after: Mapping[str, Any]
    diff: str
