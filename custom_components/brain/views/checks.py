"""The public shapes of a pass, of the checks, and of the measures that they learn from."""

from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..base.message import Message
from ..base.severity import Severity
from ..base.times import iso_or_none
from ..base.translation import render
from ..checks import catalogue
from ..checks.check import Check, Status
from ..findings.finding import ANALYST
from ..findings.shadow import Shadow
from ..runtime import Runtime

# A check skipped for one of these has missed nothing.
_NOTHING_TO_LOOK_AT: Final = frozenset({"system_no_supervisor"})
_COUNTS: Final = ("open", "fixed", "wrong")


def checks_view(hass: HomeAssistant, brain: Runtime) -> list[dict[str, Any]]:
    """Format how each check last ended, and its scorecard. The analyst joins once it has run."""
    checks = catalogue_view(hass, brain)
    if brain.findings.last_ran(ANALYST) is not None:
        checks.append(_analyst_view(hass, brain))
    return checks


def catalogue_view(hass: HomeAssistant, brain: Runtime) -> list[dict[str, Any]]:
    """Format the catalogue's checks, which leaves out the analyst."""
    return [_check_view(hass, brain, check) for check in catalogue.CATALOGUE]


def scorecard_view(hass: HomeAssistant, brain: Runtime) -> list[dict[str, Any]]:
    """Format the counts of each check that has reported anything, the most often wrong first."""
    rows = [
        {"check": row["id"], "label": row["label"]} | {name: row[name] for name in _COUNTS}
        for row in checks_view(hass, brain)
        if any(row[name] for name in _COUNTS)
    ]
    return sorted(rows, key=lambda row: -row["wrong"])


def shadow_view(hass: HomeAssistant, brain: Runtime) -> list[dict[str, Any]]:
    """Format one line for each check on trial."""
    lines = [line._asdict() for line in brain[Shadow].agreements()]
    return [line | {"summary": render(hass, Message("shadow_line", line))} for line in lines]


def measures_view(hass: HomeAssistant, brain: Runtime) -> list[dict[str, Any]]:
    """Format how far each measure has got."""
    return [
        {
            "id": name,
            "label": render(hass, label),
            "state": progress.readiness.value,
            "detail": render(hass, progress.detail),
            "ready_at": iso_or_none(progress.ready_at),
        }
        for name, (label, progress) in brain.snapshots.measures.items()
    ]


def _check_view(hass: HomeAssistant, brain: Runtime, check: Check) -> dict[str, Any]:
    result = brain.checks.results.get(check.id)
    return _scorecard_view(brain, check.id) | {
        "label": render(hass, check.label),
        "severity": check.severity.value,
        "urgent": check.urgent,
        "enabled": check.id not in brain.options.disabled_checks,
        "shadow": check.id in catalogue.SHADOW,
        "status": result and result.status.value,
        "reason": result and result.reason and render(hass, result.reason),
        "applies": not (result and result.reason and result.reason.key in _NOTHING_TO_LOOK_AT),
    }


def _analyst_view(hass: HomeAssistant, brain: Runtime) -> dict[str, Any]:
    answers = [guess.answer for guess in brain.guesses.of_the_analyst()]
    return _scorecard_view(brain, ANALYST) | {
        "label": render(hass, Message("analyst_label")),
        "severity": Severity.WARNING.value,
        "urgent": False,
        "enabled": brain.models.name is not None,
        "shadow": False,
        "status": Status.RAN.value,
        "reason": None,
        "applies": True,
        "guesses": {"asked": len(answers), "yes": answers.count(True), "no": answers.count(False)},
    }


def _scorecard_view(brain: Runtime, check_id: str) -> dict[str, Any]:
    return {
        "id": check_id,
        "family": check_id.partition(".")[0],
        "last_ran": iso_or_none(brain.findings.last_ran(check_id)),
        **brain.findings.counts(check_id),
    }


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
