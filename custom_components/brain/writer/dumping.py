"""Turns new entries into YAML that Core reads back as the same values."""

from collections.abc import Mapping, Sequence
import json
import math
from typing import Any

from homeassistant.util.yaml import dump
import yaml

from ..automations.config import Config


def plain(value: Any) -> Any:
    """Return a deep copy in JSON's types. Nothing in it is shared, so it dumps without anchors."""
    return json.loads(json.dumps(value, allow_nan=False, default=_as_dict))


def storable(value: Any) -> Any:
    """Return what a user's YAML holds as JSON gives it back: dates and keys become text."""
    if isinstance(value, Mapping):
        return {storable(str(key)): storable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [storable(item) for item in value]
    if (
        value is None
        or isinstance(value, int)
        or (isinstance(value, float) and math.isfinite(value))
    ):
        return value
    # An emoji typed as two escapes is read as two halves, which Core's stores reject.
    return str(value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def in_flow(value: Any) -> str:
    """Return a value on one line, for a place inside brackets."""
    return json.dumps(value, ensure_ascii=False)


def preview(configs: Sequence[Config]) -> str:
    """Return the YAML that is appended for some entries."""
    entries = plain(configs)
    text = dump(entries)
    if yaml.safe_load(text) == entries:
        return text
    # Core's dumper deletes ": null" at the end of a line, even inside someone's text.
    return yaml.safe_dump(entries, sort_keys=False)


def _as_dict(value: Any) -> dict[Any, Any]:
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{type(value).__name__} is not a YAML value")
