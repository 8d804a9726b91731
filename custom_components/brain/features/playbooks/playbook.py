"""An automation for an emergency, as its card shows it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from ...base.message import Message
from ...house.kinds.detectors import Emergency


class Role(StrEnum):
    """What a playbook does with something, in the order shown."""

    DETECT = "detect"
    TELL = "tell"
    SIRENS = "sirens"
    SPEAKERS = "speakers"
    LIGHTS = "lights"
    CLIMATE = "climate"
    FANS = "fans"
    BLINDS = "blinds"
    VALVES = "valves"
    HEATERS = "heaters"
    STOPCOCKS = "stopcocks"


@dataclass(frozen=True, slots=True, kw_only=True)
class Target:
    """A detector, a notifier or a device. One that is skipped can never be ticked."""

    entity_id: str
    name: str
    role: Role
    # The action that is called on it. A detector has none.
    action: str | None = None
    ticked: bool = True
    skipped: Message | None = None
    # Why it starts unticked: it may not be what its class or its name says.
    doubt: Message | None = None
    # For a detector: its state in an alarm.
    alarm_state: str = "on"
    # For a speaker: the text-to-speech entity that talks through it.
    voice: str | None = None

    @property
    def is_used(self) -> bool:
        """Tell whether the automation names it."""
        return self.ticked and self.skipped is None


@dataclass(frozen=True, slots=True, kw_only=True)
class Playbook:
    """Everything that a playbook listens to or could act on."""

    emergency: Emergency
    targets: tuple[Target, ...]

    @property
    def detectors(self) -> frozenset[str]:
        """Return every detector, ticked or not."""
        return frozenset(t.entity_id for t in self.targets if t.role is Role.DETECT)

    @property
    def used(self) -> frozenset[str]:
        """Return all that the automation names."""
        return frozenset(target.entity_id for target in self.targets if target.is_used)

    @property
    def choices(self) -> dict[str, bool]:
        """Return the ticks."""
        return {t.entity_id: t.ticked for t in self.targets if t.skipped is None}

    def in_role(self, role: Role) -> list[Target]:
        """Return the targets of one role that the automation names."""
        return [target for target in self.targets if target.role is role and target.is_used]

    def choosing(self, choices: dict[str, bool]) -> Self:
        """Return the playbook with its owner's ticks."""
        chosen = (replace(t, ticked=choices.get(t.entity_id, t.ticked)) for t in self.targets)
        return replace(self, targets=tuple(chosen))
