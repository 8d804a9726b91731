"""What is true of this home: one document of dated lines, which its owner may edit."""

from dataclasses import dataclass

from ..base.store.file import ValueStore


@dataclass(slots=True, kw_only=True)
class MemoryData:
    """What the file holds. The revision grows with each change, so a stale edit can be refused."""

    text: str = ""
    revision: int = 0


class MemoryStore(ValueStore[MemoryData]):
    """Holds the document."""

    name = "memory"
    kind = MemoryData
