"""What the checks on trial have seen. It is a file of its own, so that it can hide no real row."""

from dataclasses import dataclass, field

from ..base.store.file import ValueStore


@dataclass(slots=True, kw_only=True)
class ShadowRecord:
    """One check's rows by subject, each with what it is about, and the days on which it had any."""

    rows: dict[str, tuple[str, ...]] = field(default_factory=dict)
    days: list[str] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class ShadowData:
    """What the file holds."""

    checks: dict[str, ShadowRecord] = field(default_factory=dict)


class ShadowStore(ValueStore[ShadowData]):
    """Holds a record per check."""

    name = "shadow"
    kind = ShadowData
