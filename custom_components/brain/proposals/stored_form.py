"""A proposal or an answer as JSON. Its kind is stored by name, and gives the payload's type."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any, Final, get_type_hints

from ..base import codec
from .answer import Answer
from .kind import ProposalKind
from .proposal import Proposal

_HINTS: Final[dict[type, dict[str, Any]]] = {cls: get_type_hints(cls) for cls in (Proposal, Answer)}


def to_row(held: Proposal | Answer) -> Any:
    """Return the stored form."""
    if isinstance(held, Proposal) and held.replay:
        held = replace(held, replay=held.replay.shortened())
    values = {field.name: getattr(held, field.name) for field in fields(held)}
    return codec.encode(values | {"kind": held.kind.name})


def from_row[T](cls: type[T], row: Mapping[str, Any], kinds: Mapping[str, ProposalKind]) -> T:
    """Rebuild either."""
    kind = kinds[row["kind"]]
    has_payload = cls is Proposal or kind.is_followed
    hints = _HINTS[cls] | {"kind": str, "payload": kind.payload if has_payload else Any}
    values = {name: codec.decode(hint, row[name]) for name, hint in hints.items() if name in row}
    return cls(**values | {"kind": kind})
