"""The house at one moment, in sections. Each holds its data or the reason it could not be read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from typing import Any, Final, Self
from zoneinfo import ZoneInfo

from ..base import codec
from ..base.message import Message
from ..base.store.migration import require_readable
from ..base.uptime import Uptime

VERSION: Final = 1


@dataclass(frozen=True, slots=True)
class Section[T]:
    """The name and the type of one part of a snapshot."""

    name: str
    kind: Any = field(compare=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class Snapshot:
    """All that a check may look at."""

    now: float
    time_zone: str
    # None when brAIn did not see Core start, as when it is added to a running house.
    started: float | None = None
    uptime: Uptime = field(default_factory=Uptime)
    data: Mapping[str, Any] = field(default_factory=dict)
    unread: Mapping[str, Message] = field(default_factory=dict)

    def __getitem__[T](self, section: Section[T]) -> T:
        value: T = self.data[section.name]
        return value

    def get[T](self, section: Section[T]) -> T | None:
        """Return a section that a check can do without."""
        return self.data.get(section.name)

    @property
    def zone(self) -> tzinfo:
        """Return the house's time zone."""
        return ZoneInfo(self.time_zone)

    def age(self, stamp: float) -> float:
        """Return how much time has passed since a stamp, whatever the clock has done."""
        return self.uptime.age(stamp, self.now)

    def obstacle(self, sections: Iterable[Section[Any]]) -> Message | None:
        """Return why one of some sections is missing, if any is."""
        for section in sections:
            if section.name not in self.data:
                absent = Message.of("section_absent", section=section.name)
                return self.unread.get(section.name, absent)
        return None

    def encode(self) -> dict[str, Any]:
        """Return the form that captures and the corpus hold."""
        encoded: dict[str, Any] = codec.encode(self)
        del encoded["uptime"]
        return {"version": VERSION, **encoded}

    @classmethod
    def decode(cls, data: Mapping[str, Any], sections: Iterable[Section[Any]]) -> Self:
        """Rebuild a snapshot, with those of its sections that are asked for."""
        require_readable(data["version"], VERSION)
        snapshot: Self = codec.decode(cls, data)
        held = snapshot.data
        asked = {s.name: codec.decode(s.kind, held[s.name]) for s in sections if s.name in held}
        return replace(snapshot, data=asked)
