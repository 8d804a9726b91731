"""What an automation's conditions say about the clock, and nothing else."""

from collections.abc import Iterator, Mapping
import re
from typing import Any, Final

from ...automations.config import Config, as_list, conditions_of
from ...automations.gates import LOGIC, read_condition
from ...house.rule import Band

_CLOCK: Final = re.compile(r"(\d{1,2}):(\d{1,2})(?::(\d{1,2}))?")


def unreadable_time(config: Config) -> str | None:
    """Return what a time condition names in place of a clock time, if any does."""
    for condition in _time_conditions(conditions_of(config)):
        for key in ("after", "before"):
            if key in condition and _minute(condition[key]) is None:
                return str(condition[key])
    return None


def is_stopped_during(config: Config, band: Band) -> bool:
    """Tell whether the clock alone already stops an automation all through a band."""
    return all(
        _combine("and", conditions_of(config), weekday, minute) is False
        for start, end, weekdays in band.parts()
        for weekday in weekdays
        for minute in range(start * 60, end * 60)
    )


def with_condition(config: Config, condition: Config) -> dict[str, Any]:
    """Return a config with one more condition, under the key that it already uses."""
    key = "condition" if "condition" in config else "conditions"
    return {**config, key: [*conditions_of(config), condition]}


def _enabled(conditions: list[Any]) -> list[Any]:
    return [c for c in conditions if not isinstance(c, Mapping) or c.get("enabled") is not False]


def _time_conditions(conditions: list[Any]) -> Iterator[Config]:
    for condition in _enabled(conditions):
        kind, _, inner = read_condition(condition)
        if kind == "time":
            yield condition
        yield from _time_conditions(inner)


def _combine(logic: str, conditions: list[Any], weekday: str, minute: float) -> bool | None:
    """Evaluate with three values: None depends on more than the clock."""
    results = {_passes(condition, weekday, minute) for condition in _enabled(conditions)}
    decisive = logic != "and"
    if decisive in results:
        return logic == "or"
    return None if None in results else logic != "or"


def _passes(condition: Any, weekday: str, minute: float) -> bool | None:
    kind, _, inner = read_condition(condition)
    if isinstance(condition, Mapping) and isinstance(condition.get("enabled"), str):
        return None
    if kind in LOGIC:
        return _combine(kind, inner, weekday, minute)
    if kind != "time":
        return None
    after, before = _minute(condition.get("after", "0:0")), _minute(condition.get("before", "24:0"))
    if after is None or before is None:
        return None
    inside = after <= minute < before if after < before else not before <= minute < after
    return inside and weekday in as_list(condition.get("weekday", weekday))


def _minute(value: Any) -> float | None:
    if (match := _CLOCK.fullmatch(str(value))) is None:
        return None
    hours, minutes, seconds = (int(part or 0) for part in match.groups())
    return hours * 60 + minutes + seconds / 60
