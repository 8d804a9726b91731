"""The public shapes of the captures."""

from typing import Any

from homeassistant.core import HomeAssistant

from ...base.times import iso
from ...base.translation import render
from ...runtime import Runtime
from .store import MAX_FILES


def counts_view(brain: Runtime) -> dict[str, Any]:
    """Return all that Diagnostics and its download say of the captures."""
    listed = brain.captures.listed
    return {
        "enabled": brain.captures.enabled,
        "files": len(listed),
        "labelled": sum(item.endings > 0 for item in listed),
    }


def list_view(hass: HomeAssistant, brain: Runtime) -> dict[str, Any]:
    """Format the captures, newest first. One that cannot be read has no model."""
    captures = brain.captures
    return {
        "enabled": captures.enabled,
        "limit": MAX_FILES,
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
