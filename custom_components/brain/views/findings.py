"""The public shapes of findings, guesses and the checks behind them."""

from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..checks import catalogue
from ..checks.check import Check, Status
from ..messages import render
from ..model.chart import Chart
from ..model.finding import ANALYST, Ending, Finding, Settled, Severity
from ..model.message import Message
from ..runtime import Runtime
from .times import iso, iso_or_none

MEMBERS_SHOWN: Final = 200
# A check skipped for one of these has missed nothing.
_NOTHING_TO_LOOK_AT: Final = frozenset({"system_no_supervisor"})


def list_view(hass: HomeAssistant, brain: Runtime | None) -> dict[str, Any]:
    """Format the list, with how many checks stand behind its silence."""
    empty: dict[str, Any] = {"findings": [], "snoozed": [], "guesses": []}
    if brain is None:
        return empty | {"status": {"phase": "unloaded", "last_pass": None, "ran": 0, "blind": []}}
    now, board = dt_util.utcnow().timestamp(), brain.board
    checks = [row for row in _catalogue_view(hass, brain) if row["enabled"] and not row["shadow"]]
    rows = brain.finding_store.data.rows.values()
    return {
        "findings": [finding_view(hass, row) for row in brain.findings.listed()],
        "snoozed": [finding_view(hass, row) for row in rows if row.is_snoozed(now)],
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
        "status": {
            "phase": board.phase.value,
            "last_pass": iso_or_none(board.last_pass),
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


def checks_view(hass: HomeAssistant, brain: Runtime) -> list[dict[str, Any]]:
    """Format how each check last ended, and its scorecard. The analyst joins once it has run."""
    checks = _catalogue_view(hass, brain)
    if ANALYST in brain.finding_store.data.last_ran:
        checks.append(_analyst_view(hass, brain))
    return checks


def shadow_view(hass: HomeAssistant, brain: Runtime) -> list[dict[str, Any]]:
    """Format one line for each check on trial."""
    lines = [line._asdict() for line in brain.shadow.agreements()]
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


def _catalogue_view(hass: HomeAssistant, brain: Runtime) -> list[dict[str, Any]]:
    return [_check_view(hass, brain, check) for check in catalogue.CATALOGUE]


def _check_view(hass: HomeAssistant, brain: Runtime, check: Check) -> dict[str, Any]:
    result = brain.board.checks.get(check.id)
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
    answers = [guess.answer for guess in brain.finding_store.data.guesses if guess.run_id]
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
    store = brain.finding_store
    endings = store.data.endings.get(check_id, {})
    return {
        "id": check_id,
        "family": check_id.partition(".")[0],
        "last_ran": iso_or_none(store.data.last_ran.get(check_id)),
        "open": len(store.of(check_id)),
        "fixed": endings.get(Ending.FIXED, 0),
        "wrong": endings.get(Ending.WRONG, 0),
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
