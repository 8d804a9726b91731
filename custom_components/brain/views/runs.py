"""The model in use, its spending and the run journal."""

from typing import Any

from homeassistant.core import HomeAssistant

from ..base.times import iso
from ..base.translation import render
from ..runtime import Runtime


def runs_view(hass: HomeAssistant, brain: Runtime) -> dict[str, Any]:
    """Return the model's part of Diagnostics, the newest run first."""
    return {
        "name": brain.models.name,
        "tokens_today": brain.models.tokens_today(),
        "daily_limit": int(brain.options.daily_token_limit),
        "runs": [
            {
                "id": run.id,
                "at": iso(run.at),
                "purpose": run.purpose.value,
                "model": run.model,
                "tokens": run.tokens,
                "outcome": "failed" if run.failure else "answered",
                "reason": render(hass, run.failure) if run.failure else None,
            }
            for run in reversed(brain.models.runs)
        ],
    }
