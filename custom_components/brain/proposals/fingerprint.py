"""Tells whether what a proposal would write has changed. The public API calls it `revision`."""

from collections.abc import Mapping
from hashlib import sha256
import json
from typing import Any

from .proposal import Proposal


def fingerprint(proposal: Proposal) -> str:
    """Return a digest of the entries and of what they replace, which a restart leaves the same."""
    edited = proposal.replaces
    substance = [
        [_undescribed(config) for config in proposal.configs],
        edited and _undescribed(edited.before),
        bool(edited and edited.removes),
    ]
    text = json.dumps(_plain(substance), sort_keys=True, default=str)
    return sha256(text.encode()).hexdigest()[:16]


def _undescribed(config: Mapping[str, Any]) -> dict[str, Any]:
    """Leave out the description, which quotes evidence that each pass measures again."""
    return {key: value for key, value in config.items() if key != "description"}


def _plain(value: Any) -> Any:
    """Make every key text, as storing does. YAML's may be numbers, which do not sort with it."""
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value
