"""Reads the values of a config, and refuses what is not understood."""

from collections.abc import Callable, Mapping
from datetime import time, timedelta
import math
from typing import Any, Final

from ..sun import EVENTS
from .world import World

type Config = Mapping[str, Any]

_NO_READING: Final = ("unavailable", "unknown")


class UnsupportedError(ValueError):
    """A config that says more than the benchmark can run."""


def only(config: Config, *keys: str) -> None:
    """Refuse a config with any other key than these and its `alias`."""
    if others := sorted(config.keys() - {*keys, "alias"}):
        raise UnsupportedError(f"{', '.join(others)} is not supported in {dict(config)}")


def required(config: Config, key: str) -> Any:
    """Return a value that must be there."""
    if key not in config:
        raise UnsupportedError(f"{key} is missing from {dict(config)}")
    return config[key]


def pick[T](kinds: Mapping[str, T], config: Config, key: str) -> T:
    """Return whatever handles a config's kind."""
    if not isinstance(config, Mapping) or config.get(key) not in kinds:
        raise UnsupportedError(f"this {key} is not supported: {config}")
    return kinds[config[key]]


def listed(value: Any) -> list[Any]:
    """Return a list for one value, several or none."""
    if value is None:
        return []
    return list(value) if isinstance(value, list | tuple) else [value]


def words(value: Any) -> frozenset[str]:
    """Return one state or several."""
    if not all(isinstance(word, str) for word in listed(value)):
        raise UnsupportedError(f"a state must be text, and {value!r} is not")
    return frozenset(listed(value))


def entity_ids(config: Config, world: World) -> list[str]:
    """Return the entities that a config names."""
    names: list[str] = listed(required(config, "entity_id"))
    if absent := [name for name in names if name not in world.states]:
        raise UnsupportedError(f"the log has no {', '.join(absent)}")
    return names


def seconds(value: Any) -> float:
    """Return a period that is given as seconds, as `[-]HH:MM[:SS]` or by its units."""
    try:
        if isinstance(value, Mapping):
            return timedelta(**value).total_seconds()
        if not isinstance(value, str) or ":" not in value:
            return float(value)
        hours, minutes, *rest = map(float, value.lstrip("+-").split(":", 2))
    except TypeError, ValueError:
        raise UnsupportedError(f"{value!r} is not a period") from None
    return (-1 if value.startswith("-") else 1) * (hours * 3600 + minutes * 60 + sum(rest))


def clock(value: Any) -> time:
    """Return a time of day."""
    try:
        hour, minute, *rest = map(int, value.split(":", 2))
        return time(hour, minute, sum(rest))
    except AttributeError, ValueError:
        raise UnsupportedError(f"{value!r} is not a time of day") from None


def sun_event_name(value: Any) -> str:
    """Return `sunrise` or `sunset`."""
    if value not in EVENTS:
        raise UnsupportedError(f"{value!r} is neither sunrise nor sunset")
    return str(value)


def in_range(config: Config) -> Callable[[str], bool | None]:
    """Return the test of `above` and `below`. It gives None where Core's would raise."""
    above, below = config.get("above", -math.inf), config.get("below", math.inf)
    numbers = isinstance(above, int | float) and isinstance(below, int | float)
    if not numbers or not config.keys() & {"above", "below"}:
        raise UnsupportedError(f"above or below must be a number in {dict(config)}")

    def test(state: str) -> bool | None:
        try:
            return bool(above < float(state) < below)
        except ValueError:
            return False if state in _NO_READING else None

    return test
