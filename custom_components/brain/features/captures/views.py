"""The public shapes of the captures."""

from typing import Any

from homeassistant.core import HomeAssistant

from ...base.times import iso
from ...base.translation import render
from .workflow import Captures


def counts_view(captures: Captures) -> dict[str, Any]:
    """Return all that Diagnostics and its download say of the captures."""
    listed = captures.listed
    return {
        "enabled": captures.enabled,
        "files": len(listed),
        "labelled": sum(item.endings > 0 for item in listed),
    }


def list_view(hass: HomeAssistant, captures: Captures) -> dict[str, Any]:
    """Format the captures, newest first. One that cannot be read has no model."""
    return {
        "enabled": captures.enabled,
        "limit": captures.limit,
        "problem": captures.problem and render(hass, captures.problem),
        "captures": [
            {
                "id": item.id,
                "at": iso(item.at),
                "model": item.model,
                "tokens": item.tokens,
                "question": item.question,
                "bytes": item.size,
                "findings": item.findings,
                "endings": item.endings,
            }
            for item in captures.listed
        ],
    }
