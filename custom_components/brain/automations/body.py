"""What an automation or a script does, apart from its names and its spelling."""

from collections.abc import Mapping
from hashlib import sha256
import json
from typing import Any, Final

from .actions import is_enabled
from .config import Config, actions_of, as_list, conditions_of, triggers_of

_NAMES: Final = frozenset({"alias", "description", "metadata", "note", "enabled"})
_SPELLINGS: Final = {"platform": "trigger", "service": "action", "data_template": "data"}
# What these hold is the user's own data, in which no key is a name or a spelling.
_DATA: Final = frozenset({"data", "event_data", "variables", "trigger_variables"})
_SETS: Final = frozenset({"entity_id", "device_id", "area_id", "weekday"})


def canonical(part: Any) -> str:
    """Return a text that is the same for parts of configs that differ only in how they read."""
    return json.dumps(_plain(part), sort_keys=True)


def fingerprint(config: Config) -> str:
    """Return a short text that changes when an edit changes what a config does."""
    body = {
        "triggers": sorted(map(canonical, triggers_of(config))),
        "conditions": sorted(map(canonical, conditions_of(config))),
        "actions": actions_of(config) or as_list(config.get("sequence")),
        "mode": config.get("mode", "single"),
        "variables": config.get("variables"),
        "trigger_variables": config.get("trigger_variables"),
    }
    return sha256(canonical(body).encode()).hexdigest()[:16]


def _plain(value: Any, *, is_data: bool = False) -> Any:
    if isinstance(value, list | tuple):
        items = [_plain(item, is_data=is_data) for item in value]
        return items[0] if len(items) == 1 and not is_data else items
    if not isinstance(value, Mapping):
        return value if value is None or isinstance(value, str | int | float) else str(value)
    if is_data:
        return {str(key): _plain(item, is_data=True) for key, item in value.items()}
    return _plain_part(value) if is_enabled(value) else None


def _plain_part(part: Config) -> dict[str, Any]:
    plain: dict[str, Any] = {}
    for written, item in part.items():
        key = _SPELLINGS.get(written, str(written))
        if key == "enabled" and isinstance(item, str):
            plain[key] = item
        elif key in _SETS:
            plain[key] = sorted(map(str, as_list(item)))
        elif key not in _NAMES and item not in ({}, []):
            plain[key] = _plain(item, is_data=key in _DATA)
    if "action" in plain and "entity_id" in plain and "target" not in plain:
        plain["target"] = {"entity_id": plain.pop("entity_id")}
    return plain
