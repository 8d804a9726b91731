"""What the user chose in the options flow."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Final, Self

# These hold entity ids and patterns of them.
PATTERN_OPTIONS: Final = ("protected_entities", "hand_operated_entities")


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """Each field is an option of the same name, with its default."""

    protected_entities: tuple[str, ...] = ("lock.*", "alarm_control_panel.*")
    hand_operated_entities: tuple[str, ...] = ()
    ignored_users: tuple[str, ...] = ()
    checks_interval_hours: float = 6
    outdoor_temperature_entity: str | None = None
    disabled_checks: tuple[str, ...] = ()
    notify_service: str | None = None
    notify_min_severity: str = "serious"
    quiet_hours_start: str = "22:00:00"
    quiet_hours_end: str = "07:00:00"
    model: str | None = None
    ai_task_entity: str | None = None
    daily_token_limit: int = 200_000
    analyst_interval_hours: float = 0
    # It changes without a reload, so `Captures.enabled` is what to ask.
    capture: bool = False

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        """Read a config entry's options."""
        chosen = {field.name: stored[field.name] for field in fields(cls) if field.name in stored}
        values: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in chosen.items()
        }
        return cls(**values)
