"""The bounds of each option, and what becomes of a stored value that is outside them."""

from collections.abc import Mapping
from dataclasses import asdict
from datetime import time
from math import isnan
from typing import Any, Final, NamedTuple

from .options import Options
from .severity import Severity


class Range(NamedTuple):
    """What a number may be, besides 0, which switches its feature off."""

    least: float
    most: float


RANGES: Final = {
    "checks_interval_hours": Range(0.1, 168),
    "analyst_interval_hours": Range(1, 720),
    "daily_token_limit": Range(1, 1_000_000_000),
}
# Core allows no longer entity id.
MAX_LENGTH: Final = 255
MAX_ITEMS: Final = 5_000
_DEFAULTS: Final = asdict(Options())


def mended(options: Mapping[str, Any]) -> dict[str, Any]:
    """Return options with each number at its nearest bound, and without what cannot be used."""
    values = {name: _mended(name, value) for name, value in options.items()}
    return {name: value for name, value in values.items() if value is not None}


def _mended(name: str, value: Any) -> Any:
    if name not in _DEFAULTS:
        return value
    if name in RANGES:
        return _number(value, RANGES[name])
    if isinstance(_DEFAULTS[name], tuple):
        # A long list is never cut, since that would lift a protection.
        return list(filter(_is_text, value)) if isinstance(value, list | tuple) else None
    if isinstance(_DEFAULTS[name], bool):
        return bool(value)
    return value if _is_text(value) and _is_known(name, value) else None


def _number(value: Any, bounds: Range) -> float | None:
    if not isinstance(value, int | float) or (isinstance(value, float) and isnan(value)):
        return None
    return min(max(value, bounds.least), bounds.most) if value > 0 else 0


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and len(value) <= MAX_LENGTH and value.isprintable()


def _is_known(name: str, text: str) -> bool:
    try:
        if name == "notify_min_severity":
            Severity(text)
        elif name.startswith("quiet_hours"):
            hour, minute, second = (*map(int, text.split(":")), 0)[:3]
            time(hour, minute, second)
    except ValueError, OverflowError:
        return False
    return True
