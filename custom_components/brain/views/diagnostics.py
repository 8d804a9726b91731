"""The Diagnostics tab's public shape."""

from itertools import pairwise
from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..base.message import Message
from ..base.span import Span
from ..base.times import iso, spans
from ..base.translation import render
from ..const import DAY
from ..features.captures import views as captures
from ..features.sentences.views import counts_view
from ..history.change import Cause
from ..history.recording import blind_spots
from ..proposals.answer import Answer
from ..proposals.proposal import Producer
from ..proposals.scorecard import Score
from ..runtime import Runtime
from ..writer.views import edit_view
from .checks import checks_view, measures_view, shadow_view
from .findings import settled_view
from .proposals import near_miss_view
from .runs import runs_view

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
# One-offs have no scorecard: each was asked for.
_PRODUCER_LABELS: Final = {
    Producer.ROUTINE: "producer_routine",
    Producer.CONDITION: "producer_condition",
    Producer.PLAYBOOK: "producer_playbook",
    Producer.SCENES: "producer_scenes",
    Producer.SCENE_SCHEDULE: "producer_scene_schedule",
}


async def async_diagnostics_view(hass: HomeAssistant, brain: Runtime) -> dict[str, Any]:
    """Format what brAIn has seen, what it holds back, and what is wrong."""
    store = brain.proposal_store
    return {
        "ledger": await async_ledger_view(hass, brain),
        "near_misses": [
            near_miss_view(hass, miss)
            for miss in (*brain.status.refused_playbooks, *brain.status.near_misses)
        ],
        "refused_conditions": [near_miss_view(hass, m) for m in brain.status.refused_conditions],
        "checks": checks_view(hass, brain),
        "measures": measures_view(hass, brain),
        "one_offs": counts_view(brain),
        "model": runs_view(hass, brain),
        "captures": captures.counts_view(brain),
        "shadow": shadow_view(hass, brain),
        "settled": [
            settled_view(hass, item) for item in reversed(brain.finding_store.data.settled)
        ],
        "scorecard": [_score_view(hass, store.score(producer)) for producer in _PRODUCER_LABELS],
        "answers": [_answer_view(hass, a) for a in reversed(store.answers[-ANSWERS_SHOWN:])],
        "edits": [edit_view(hass, edit) for edit in brain.writer.edits],
        "problems": [render(hass, problem) for problem in problems(hass, brain)],
    }


def problems(hass: HomeAssistant, brain: Runtime) -> list[Message]:
    """Return what keeps brAIn from doing its work."""
    return [
        *brain.status.failures.values(),
        *(file.problem for file in brain.files if file.problem),
        *blind_spots(hass),
        *filter(None, [brain.notifications.problem, brain.captures.problem]),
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


def _score_view(hass: HomeAssistant, score: Score) -> dict[str, Any]:
    return {
        "producer": score.producer.value,
        "label": render(hass, Message(_PRODUCER_LABELS[score.producer])),
        "accepted": score.accepted,
        "declined": score.declined,
        "paused": score.paused,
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
