"""The diagnostics download, which is attached to public bug reports and so holds counts only."""

from typing import Any

from homeassistant.const import CONF_API_KEY
from homeassistant.core import HomeAssistant

from .base.times import iso, iso_or_none
from .features.routines.producer import RoutineProducer
from .features.sentences.workflow import OneOffs
from .house.secrets import async_redactor
from .runtime import BrainEntry
from .views.diagnostics import async_diagnostics_view

_CHECK_FIELDS = ("id", "status", "reason", "last_ran", "open", "fixed", "wrong")


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: BrainEntry
) -> dict[str, Any]:
    """Return what brAIn has seen and done, with no note, no capture and no secret."""
    brain = entry.runtime_data
    tab = await async_diagnostics_view(hass, brain)
    options, proposals = brain.options, brain.proposals.listed()
    download = {
        "options": {
            "protected_entities": len(options.protected_entities),
            "hand_operated_entities": len(options.hand_operated_entities),
            "ignored_users": len(options.ignored_users),
            "checks_interval_hours": options.checks_interval_hours,
        },
        "phase": brain.status.phase.value,
        "last_pass": iso_or_none(brain.status.last_pass),
        "ledger": tab["ledger"],
        "proposals": [{"producer": p.kind.public_name, "status": p.status} for p in proposals],
        "one_offs": tab["one_offs"],
        "one_off_refusals": [row.reason.key for row in brain[OneOffs].listed() if row.reason],
        "model": _model(entry),
        "captures": tab["captures"],
        "near_misses": [miss.reason.key for miss in brain[RoutineProducer].near_misses],
        "refused_conditions": [m.reason.key for m in brain.proposals.near_misses(of_own=False)],
        "checks": [{key: check[key] for key in _CHECK_FIELDS} for check in tab["checks"]],
        "measures": {measure["id"]: measure["state"] for measure in tab["measures"]},
        "shadow": tab["shadow"],
        "scorecard": tab["scorecard"],
        "edits": [
            {key: edit[key] for key in ("at", "file", "operation", "undone")}
            for edit in tab["edits"]
        ],
        "problems": tab["problems"],
    }
    # A problem or a check's reason may quote an error.
    redactor = await async_redactor(hass)
    redacted: dict[str, Any] = await hass.async_add_executor_job(redactor.value, download)
    return redacted


def _model(entry: BrainEntry) -> dict[str, Any]:
    """Count the model's use. A provider's words and an AI Task entity's id could name things."""
    brain = entry.runtime_data
    return {
        "has_api_key": bool(entry.data.get(CONF_API_KEY)),
        "has_ai_task_entity": bool(brain.options.ai_task_entity),
        "tokens_today": brain.models.tokens_today(),
        "daily_limit": brain.options.daily_token_limit,
        "runs": [
            {
                "at": iso(run.at),
                "purpose": run.purpose.value,
                "tokens": run.tokens,
                "failure": run.failure and run.failure.key,
            }
            for run in brain.models.runs
        ],
    }
