"""The Diagnostics tab's public shape."""

from dataclasses import asdict
from itertools import pairwise
from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..base.message import Message
from ..base.span import Span
from ..base.times import iso, spans
from ..base.translation import render
from ..const import DAY
from ..features.captures import views as captures
from ..features.captures.workflow import Captures
from ..features.sentences.views import counts_view
from ..features.sentences.workflow import OneOffs
from ..findings.notifications.workflow import Notifications
from ..history.change import Cause
from ..history.recording import blind_spots
from ..proposals.answer import Answer
from ..runtime import Runtime
from ..writer.views import edit_view
from .checks import checks_view, measures_view, shadow_view
from .findings import settled_view
from .proposals import near_miss_view

ANSWERS_SHOWN: Final = 50
CAUSE_LABELS: Final = {
    Cause.PERSON: "cause_person",
    Cause.VOICE: "cause_voice",
    Cause.AUTOMATION: "cause_automation",
    Cause.SCRIPT: "cause_script",
    Cause.SCENE: "cause_scene",
    Cause.PROGRAM: "cause_program",
    Cause.BRAIN: "cause_brain",
    Cause.UNATTRIBUTED: "cause_unattributed",
}


async def async_diagnostics_view(hass: HomeAssistant, brain: Runtime) -> dict[str, Any]:
    """Format what brAIn has seen, what it holds back, and what is wrong."""
    proposals = brain.proposals
    return {
        "ledger": await async_ledger_view(hass, brain),
        "near_misses": [near_miss_view(hass, m) for m in proposals.near_misses(of_own=True)],
        "refused_conditions": [
            near_miss_view(hass, m) for m in proposals.near_misses(of_own=False)
        ],
        "checks": checks_view(hass, brain),
        "measures": measures_view(hass, brain),
        "one_offs": counts_view(brain[OneOffs]),
        "model": runs_view(hass, brain),
        "captures": captures.counts_view(brain[Captures]),
        "shadow": shadow_view(hass, brain),
        "settled": [settled_view(hass, item) for item in reversed(brain.findings.settled)],
        "scorecard": [
            {"producer": name, "label": render(hass, label), **asdict(score)}
            for name, (label, score) in proposals.scorecard().items()
        ],
        "answers": [_answer_view(hass, a) for a in reversed(proposals.answers[-ANSWERS_SHOWN:])],
        "edits": [edit_view(hass, edit) for edit in brain.proposals.edits],
        "problems": [render(hass, problem) for problem in problems(hass, brain)],
    }


def problems(hass: HomeAssistant, brain: Runtime) -> list[Message]:
    """Return what keeps brAIn from doing its work."""
    return [
        *brain.status.failures.values(),
        *(file.problem for file in brain.files if file.problem),
        *blind_spots(hass),
        *filter(None, [brain[Notifications].problem, brain[Captures].problem]),
    ]


async def async_ledger_view(hass: HomeAssistant, brain: Runtime) -> dict[str, Any]:
    """Format how much brAIn has seen, and what caused it."""
    ledger = await brain.presses.async_view()
    return {
        "since": iso(ledger.seen[0].start) if ledger.seen else None,
        "days_seen": round(ledger.seconds_seen / DAY, 1),
        "changes": ledger.changes,
        "presses": ledger.by_hand,
        "causes": [
            {
                "cause": cause.value,
                "label": render(hass, Message(label)),
                "count": ledger.causes.get(cause, 0),
            }
            for cause, label in CAUSE_LABELS.items()
        ],
        "gaps": spans(Span(before.end, after.start) for before, after in pairwise(ledger.seen)),
    }


def _answer_view(hass: HomeAssistant, answer: Answer) -> dict[str, Any]:
    return {
        "at": iso(answer.at),
        "title": render(hass, answer.title),
        "outcome": answer.outcome.value,
        "note": answer.note,
        "automation_ids": list(answer.entry_ids),
        "entity_ids": list(answer.entity_ids),
    }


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
