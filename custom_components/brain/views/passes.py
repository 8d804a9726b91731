"""The public shape of a finished pass."""

from typing import Any

from homeassistant.core import HomeAssistant

from ..base.translation import render
from ..checks.check import Status
from ..runtime import Runtime


def pass_view(hass: HomeAssistant, brain: Runtime) -> dict[str, Any]:
    """Format the latest pass."""
    results = brain.checks.results

    def reasons(status: Status) -> dict[str, str]:
        return {
            check_id: render(hass, result.reason)
            for check_id, result in results.items()
            if result.status is status and result.reason
        }

    return {
        "ran": [check_id for check_id, result in results.items() if result.status is Status.RAN],
        "skipped": reasons(Status.SKIPPED),
        "failed": reasons(Status.FAILED),
        "findings": len(brain.findings.listed()),
        "proposals": len(brain.proposals.suggested()),
        "problems": [render(hass, failure) for failure in brain.status.failures.values()],
    }
