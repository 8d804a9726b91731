"""The public shape of a finished pass."""

from typing import Any

from homeassistant.core import HomeAssistant

from ..messages import render
from ..runtime import Runtime


def pass_view(hass: HomeAssistant, brain: Runtime) -> dict[str, Any]:
    """Format the latest pass."""
    return {
        "ran": [],
        "skipped": {},
        "failed": {},
        "findings": 0,
        "proposals": len(brain.proposal_store.open),
        "problems": [render(hass, failure) for failure in brain.board.failures.values()],
    }
