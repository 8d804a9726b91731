"""The proposal list's public shape."""

from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..messages import render
from ..model.clock import clock_text
from ..model.message import Message
from ..model.proposal import Habit, NearMiss, Producer, Proposal
from ..model.states import domain_of
from ..model.trial import AGREEMENT_MINUTES, Trial
from ..producers.strip import REACH_MINUTES, StripDay
from ..runtime import Runtime
from ..writer import preview
from .replay import replay_view
from .times import iso, iso_or_none

NEAR_MISSES_SHOWN: Final = 5
_ICONS: Final = {
    "cover": "mdi:window-shutter",
    "fan": "mdi:fan",
    "humidifier": "mdi:air-humidifier",
    "light": "mdi:lightbulb",
    "media_player": "mdi:cast",
}


def list_view(hass: HomeAssistant, brain: Runtime | None) -> dict[str, Any]:
    """Format the list, and say why when it has no routine."""
    if brain is None:
        status: dict[str, Any] = {
            "phase": "unloaded",
            "progress": None,
            "last_pass": None,
            "near_misses": [],
        }
        explanation = [render(hass, Message("not_loaded"))]
        return {"proposals": [], "one_offs": [], "status": status | {"explanation": explanation}}
    board, store = brain.board, brain.proposal_store
    reasons = list(board.failures.values())
    if not store.of(Producer.ROUTINE):
        paused = store.score(Producer.ROUTINE).paused
        reasons += [Message("empty_paused")] if paused else board.silence
    return {
        "proposals": [proposal_view(hass, brain, proposal) for proposal in store.open.values()],
        "one_offs": [],
        "status": {
            "phase": board.phase.value,
            "progress": board.progress,
            "last_pass": iso_or_none(board.last_pass),
            "explanation": [render(hass, reason) for reason in reasons],
            "near_misses": [near_miss_view(hass, m) for m in board.near_misses[:NEAR_MISSES_SHOWN]],
        },
    }


def proposal_view(hass: HomeAssistant, brain: Runtime, proposal: Proposal) -> dict[str, Any]:
    """Format one proposal."""
    days = brain.board.strips.get(proposal.id)
    return {
        "id": proposal.id,
        "producer": proposal.producer.value,
        "status": proposal.status,
        "title": render(hass, proposal.title),
        "evidence": render(hass, proposal.evidence),
        "created": iso(proposal.created),
        "config": proposal.config,
        "yaml": preview([proposal.config]),
        "entity_ids": list(proposal.entity_ids),
        "icon": _ICONS.get(domain_of(proposal.entity_ids[0]), "mdi:toggle-switch-outline"),
        "expected_agreement": proposal.expected_agreement,
        "replay": proposal.replay and replay_view(hass, proposal.replay),
        "trial": proposal.trial and _trial_view(hass, proposal.trial),
        "strip": _strip_view(proposal.habit, days) if proposal.habit and days else None,
    }


def near_miss_view(hass: HomeAssistant, miss: NearMiss) -> dict[str, str]:
    """Format something that is not on offer."""
    return {
        "entity_id": miss.entity_id,
        "title": render(hass, miss.title),
        "reason": render(hass, miss.reason),
    }


def _trial_view(hass: HomeAssistant, trial: Trial) -> dict[str, Any]:
    tally = trial.tally
    return {
        "started": iso(trial.started),
        "ends": iso(trial.ends),
        "finished": trial.finished,
        "agreed": tally and tally.agreed,
        "nothing": tally and tally.nothing,
        "opposite": tally and tally.opposite,
        "pending": tally.pending if tally else 0,
        "reason": trial.reason and render(hass, trial.reason),
        "summary": render(hass, trial.reason or _trial_summary(trial)),
    }


def _trial_summary(trial: Trial) -> Message:
    if not (tally := trial.tally) or not tally.firings:
        return Message("trial_begun")
    summary = Message.of("trial_tally", count=tally.firings, agreed=tally.agreed)
    if tally.opposite:
        return Message.of("trial_tally_opposed", tally=summary, count=tally.opposite)
    return summary


def _strip_view(habit: Habit, days: list[StripDay]) -> dict[str, Any]:
    return {
        "anchor": clock_text(habit.minute),
        "reach": REACH_MINUTES,
        "tolerance": max(habit.reach, AGREEMENT_MINUTES),
        "days": [
            {
                "date": day.date.isoformat(),
                "kind": day.kind.value,
                "matched": day.matched,
                "replayed": day.replayed,
                "presses": [
                    {"at": iso(ts), "offset": round(offset, 1), "opposite": opposite}
                    for ts, offset, opposite in day.presses
                ],
                "firings": [
                    {"at": iso(ts), "offset": round(offset, 1), "verdict": graded and graded.value}
                    for ts, offset, graded in day.firings
                ],
            }
            for day in days
        ],
    }
