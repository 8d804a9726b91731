"""The top-level parts of an automation, in either key spelling."""

from collections.abc import Mapping
from typing import Any

type Config = Mapping[str, Any]


def as_list(value: Any) -> list[Any]:
    """Read one item, a list of items or nothing as a list."""
    if value is None:
        return []
    return list(value) if isinstance(value, list | tuple) else [value]


def triggers_of(config: Config) -> list[Config]:
    """Return the triggers, with nested `triggers:` lists flattened as Core does."""
    flat: list[Config] = []
    for item in as_list(config.get("triggers", config.get("trigger"))):
        nested = isinstance(item, Mapping) and set(item) == {"triggers"}
        flat.extend(as_list(item["triggers"]) if nested else [item])
    return flat


def conditions_of(config: Config) -> list[Any]:
    """Return the top-level conditions; a bare template is a string."""
    return as_list(config.get("conditions", config.get("condition")))


def actions_of(config: Config) -> list[Config]:
    """Return the top-level actions."""
    return as_list(config.get("actions", config.get("action")))


def trigger_kind(trigger: Config) -> str:
    """Return a trigger's kind, such as `state` or `light.turned_on`."""
    return str(trigger.get("trigger", trigger.get("platform")))
