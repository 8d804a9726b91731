"""The public shapes of findings and guesses."""

from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..base.times import iso, iso_or_none
from ..base.translation import render
from ..checks.chart import Chart
from ..checks.check import Status
from ..findings.finding import Finding, Settled
from ..runtime import Runtime
from .checks import catalogue_view, scorecard_view

MEMBERS_SHOWN: Final = 200


def list_view(hass: HomeAssistant, brain: Runtime | None) -> dict[str, Any]:
    """Format the list, with how many checks stand behind its silence."""
    empty: dict[str, Any] = {"findings": [], "snoozed": [], "guesses": [], "scorecard": []}
    if brain is None:
        return empty | {"status": {"phase": "unloaded", "last_pass": None, "ran": 0, "blind": []}}
    status = brain.status
    checks = [row for row in catalogue_view(hass, brain) if row["enabled"] and not row["shadow"]]
    return {
        "findings": [finding_view(hass, row) for row in brain.findings.listed()],
        "snoozed": [finding_view(hass, row) for row in brain.findings.snoozed()],
        "guesses": [
            {
                "id": guess.id,
                "question": render(hass, guess.question),
                "asked": iso(guess.asked),
                "lapses": iso(guess.lapses),
                "run_id": guess.run_id,
            }
            for guess in brain.guesses.waiting()
        ],
        "scorecard": scorecard_view(hass, brain),
        "status": {
            "phase": status.phase.value,
            "last_pass": iso_or_none(status.last_pass),
            "ran": sum(row["status"] == Status.RAN for row in checks),
            "blind": [
                {"check": row["id"], "label": row["label"], "reason": row["reason"]}
                for row in checks
                if row["reason"] and row["applies"]
            ],
        },
    }


def finding_view(hass: HomeAssistant, finding: Finding) -> dict[str, Any]:
    """Format one row. It lists its members when it stands for anything but one hit's own words."""
    members = finding.members
    alone = len(members) == 1 and members[0].title == finding.title
    return {
        "id": finding.id,
        "revision": finding.revision,
        "check": finding.check,
        "family": finding.family,
        "severity": finding.severity.value,
        "title": render(hass, finding.title),
        "detail": render(hass, finding.detail),
        "subjects": list(finding.subjects),
        "link": finding.link,
        "first_seen": iso(finding.first_seen),
        "snoozed_until": iso_or_none(finding.snoozed_until),
        "run_id": finding.run_id,
        "count": len(members),
        "members": [
            {
                "title": render(hass, hit.title),
                "detail": render(hass, hit.detail),
                "link": hit.link,
                "chart": _chart_view(hass, hit.chart),
            }
            for hit in (() if alone else members[:MEMBERS_SHOWN])
        ],
        "chart": _chart_view(hass, members[0].chart if alone else None),
    }


def settled_view(hass: HomeAssistant, settled: Settled) -> dict[str, Any]:
    """Format an ending that still holds."""
    return {
        "check": settled.check,
        "subject": settled.subject,
        "title": render(hass, settled.title),
        "ending": settled.ending.value,
        "note": settled.note,
        "at": iso(settled.at),
        "run_id": settled.run_id,
    }


def _chart_view(hass: HomeAssistant, chart: Chart | None) -> dict[str, Any] | None:
    if chart is None:
        return None
    return {
        "description": render(hass, chart.description),
        "unit": chart.unit,
        "lines": [
            {
                "role": line.role.value,
                "label": render(hass, line.label),
                "points": [[iso(ts), value] for ts, value in line.points],
            }
            for line in chart.lines
        ],
        "band": [[iso(ts), low, high] for ts, low, high in chart.band],
        "band_label": chart.band_label and render(hass, chart.band_label),
        "moment": iso_or_none(chart.moment),
        "moment_label": chart.moment_label and render(hass, chart.moment_label),
    }
