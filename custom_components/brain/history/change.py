"""A change of state in the house, and what caused it."""

from enum import StrEnum
from typing import Final, NamedTuple

# Domains whose state somebody or something sets. Sensors report, and have no cause to record.
LEDGER_DOMAINS: Final = frozenset(
    {
        "climate",
        "cover",
        "fan",
        "group",
        "humidifier",
        "input_boolean",
        "light",
        "lock",
        "media_player",
        "switch",
        "valve",
        "water_heater",
    }
)
# The `by` of a program that may only have passed a press on, as a Matter bridge does.
BRIDGE: Final = "bridge"


class Cause(StrEnum):
    """Who or what made a change."""

    PERSON = "person"
    VOICE = "voice"
    AUTOMATION = "automation"
    SCRIPT = "script"
    SCENE = "scene"
    PROGRAM = "program"
    BRAIN = "brain"
    UNATTRIBUTED = "unattributed"


class Change(NamedTuple):
    """One row of the ledger."""

    ts: float
    entity_id: str
    state: str
    cause: Cause
    # The user id, the automation, script or scene, the voice assistant, or `BRIDGE`.
    by: str = ""
    # It only followed another entity, as a group follows its member, so it is no second press.
    echo: bool = False
    # 1 to 255, when the call named one. The recorder keeps it nowhere else.
    brightness: int | None = None
    # Whole seconds since the run began, for a change that a run made after a wait.
    lag: int = 0


class Move(NamedTuple):
    """A change that an automation made, and when a person put it back, if one did."""

    ts: float
    automation: str
    entity_id: str
    undone_at: float | None
    lag: int = 0

    @property
    def run_at(self) -> float:
        """Return when the run began, which is when its conditions were asked."""
        return self.ts - self.lag
