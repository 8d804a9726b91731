"""The proposal list's public shape."""

from functools import partial
from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..base import clock
from ..base.message import Message
from ..base.states import domain_of
from ..base.times import iso, iso_or_none
from ..base.translation import render
from ..features.playbooks.views import playbook_view
from ..features.routines.picture import Picture
from ..features.routines.questions import Preview, ask
from ..features.routines.routine import Routine
from ..features.routines.trials import summary
from ..features.routines.views import outline_view, shape_of, strip_view
from ..features.scenes.views import design_view
from ..features.sentences.views import one_off_view
from ..findings.guess import Guess
from ..history.recording import blind_spots
from ..house.entities import describe, name_of
from ..proposals.fingerprint import fingerprint
from ..proposals.proposal import NearMiss, Producer, Proposal
from ..proposals.trial import Trial
from ..proposals.workflow import NO_TRIAL
from ..replay.views import replay_view, window_length
from ..runtime import Runtime
from ..writer import preview

NEAR_MISSES_SHOWN: Final = 5
_PRODUCER_ICONS: Final = {
    Producer.CONDITION: "mdi:robot-outline",
    Producer.ONE_OFF: "mdi:numeric-1-circle-outline",
    Producer.PLAYBOOK: "mdi:alarm-light-outline",
    Producer.SCENES: "mdi:palette-outline",
    Producer.SCENE_SCHEDULE: "mdi:theme-light-dark",
}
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
        unloaded: dict[str, Any] = {
            "phase": "unloaded",
            "progress": None,
            "last_pass": None,
            "near_misses": [],
            "queued": [],
            "withdrawn": [],
        }
        explanation = [render(hass, Message("not_loaded"))]
        return {
            "proposals": [],
            "one_offs": [],
            "questions": [],
            "status": unloaded | {"explanation": explanation},
        }
    status, store = brain.status, brain.proposal_store
    queued = _in_line(status.near_misses)
    reasons = list(status.failures.values())
    if not store.of(Producer.ROUTINE):
        paused = store.score(Producer.ROUTINE).paused
        if paused:
            reasons.append(Message("empty_paused"))
        elif queued:
            reasons.append(Message("empty_queued"))
        # What could not be read is not to be told as a house in which nothing happened.
        elif "step_history" not in status.failures:
            reasons += [*status.silence, *blind_spots(hass), *brain.questions.pointers()]
    return {
        "proposals": [proposal_view(hass, brain, proposal) for proposal in store.open.values()],
        "one_offs": [one_off_view(hass, row) for row in brain.one_offs.listed()],
        "questions": [
            _question_view(hass, guess, brain.questions.previews.get(guess.key))
            for guess in brain.questions.waiting()
        ],
        "status": {
            "phase": status.phase.value,
            "progress": status.progress,
            "last_pass": iso_or_none(status.last_pass),
            "explanation": [render(hass, reason) for reason in reasons],
            "near_misses": [
                near_miss_view(hass, m) for m in status.near_misses[:NEAR_MISSES_SHOWN]
            ],
            "queued": [
                render(hass, title) for title in queued + _in_line(status.refused_conditions)
            ],
            "withdrawn": [
                {"title": render(hass, note.title), "reason": render(hass, note.reason)}
                for note in store.withdrawn(clock.now())
            ],
        },
    }


def proposal_view(hass: HomeAssistant, brain: Runtime, proposal: Proposal) -> dict[str, Any]:
    """Format one proposal."""
    picture, rule = brain.routines.pictures.get(proposal.id), proposal.rule
    routine, revision = proposal.routine, proposal.revision
    holds_back = bool(rule or (revision and revision.holds_back))
    edited, no_trial = rule or proposal.replaces, NO_TRIAL.get(proposal.producer)
    return {
        "id": proposal.id,
        "revision": fingerprint(proposal),
        "producer": proposal.producer.value,
        "status": proposal.status,
        "shape": routine and shape_of(routine),
        "title": render(hass, proposal.title),
        "outline": _outline_view(hass, routine) if routine and not edited else None,
        "evidence": render(hass, proposal.evidence),
        "created": iso(proposal.created),
        "config": list(proposal.configs) if proposal.domain == "scene" else proposal.config,
        "yaml": preview(proposal.configs),
        "entity_ids": list(proposal.entity_ids),
        "icon": _PRODUCER_ICONS.get(proposal.producer)
        or _ICONS.get(domain_of(proposal.entity_ids[0]), "mdi:toggle-switch-outline"),
        "expected_agreement": proposal.expected_agreement,
        "replay": proposal.replay and replay_view(hass, proposal.replay),
        "trial": proposal.trial
        and _trial_view(hass, proposal.trial, holds_back=holds_back, is_routine=bool(routine)),
        "trial_refusal": no_trial and render(hass, no_trial),
        "playbook": proposal.playbook and playbook_view(hass, proposal.playbook),
        "design": proposal.design and design_view(hass, proposal.design),
        "one_off": proposal.asked
        and {"sentence": proposal.asked.sentence, "understood": render(hass, proposal.evidence)},
        "edits": edited
        and {
            "entity_id": edited.entity_id,
            "name": edited.name,
            "removes": bool(revision and revision.removes),
        },
        "diff": edited and edited.diff,
        "comparison": rule and _comparison_view(hass, proposal),
        "strip": _strip_view(hass, routine, picture) if routine and picture else None,
    }


def near_miss_view(hass: HomeAssistant, miss: NearMiss) -> dict[str, str]:
    """Format something that is not on offer."""
    return {
        "entity_id": miss.entity_id,
        "title": render(hass, miss.title),
        "reason": render(hass, miss.reason),
    }


def _in_line(misses: tuple[NearMiss, ...]) -> list[Message]:
    return [miss.title for miss in misses if miss.reason.key == "miss_queued"]


def _comparison_view(hass: HomeAssistant, proposal: Proposal) -> dict[str, Any]:
    replay, before = proposal.replay, proposal.runs_before
    if replay is None or replay.count is None or before is None:
        reason = (replay and replay.reason) or Message("comparison_windows_differ")
        summary = Message.of("comparison_unknown", reason=reason)
        return {"before": None, "after": None, "summary": render(hass, summary)}
    after, span = replay.count, window_length(replay)
    times = "comparison_at_most" if replay.upper_bound else "comparison_times"
    ran, then = Message.of(times, count=before), Message.of(times, count=after)
    key = "comparison_fewer" if after < before else "comparison_same"
    if replay.upper_bound or after > before:
        key = "comparison_plain"
    summary = Message.of(key, span=span, ran=ran, after=after, then=then, fewer=before - after)
    return {"before": before, "after": after, "summary": render(hass, summary)}


def _trial_view(
    hass: HomeAssistant, trial: Trial, *, holds_back: bool, is_routine: bool
) -> dict[str, Any]:
    tally, reason = trial.tally, trial.reason
    if holds_back and reason and tally:
        reason = Message("trial_nothing_held_back")
    return {
        "started": iso(trial.started),
        "ends": iso(trial.ends),
        "finished": trial.finished,
        "agreed": tally and tally.agreed,
        "nothing": tally and tally.nothing,
        "opposite": tally and tally.opposite,
        "pending": tally.pending if tally else 0,
        "entities": [
            {
                "entity_id": entity_id,
                "name": name_of(hass, entity_id),
                "agreed": own.agreed,
                "nothing": own.nothing,
                "opposite": own.opposite,
            }
            for entity_id, own in trial.entities.items()
        ],
        "reason": reason and render(hass, reason),
        "summary": render(hass, reason or _trial_summary(trial, holds_back, is_routine)),
    }


def _trial_summary(trial: Trial, holds_back: bool, is_routine: bool) -> Message:
    if not (tally := trial.tally) or not tally.firings:
        return Message("trial_begun")
    if holds_back:
        return Message.of("trial_held_back", count=tally.firings, agreed=tally.agreed)
    if is_routine:
        return summary(tally)
    return Message.of("trial_tally", count=tally.firings, agreed=tally.agreed)


def _question_view(hass: HomeAssistant, guess: Guess, preview: Preview | None) -> dict[str, Any]:
    routine = None
    if preview and (card := preview.candidate).routine:
        routine = {
            "title": render(hass, card.title),
            "outline": _outline_view(hass, card.routine),
            "evidence": render(hass, card.evidence),
            "shape": shape_of(card.routine),
            "entity_ids": list(card.entity_ids),
            "expected_agreement": card.expected_agreement,
            "strip": _strip_view(hass, card.routine, preview.picture),
        }
    return {
        "id": guess.id,
        "question": render(hass, guess.question),
        "ask": render(hass, ask(hass, guess)),
        "lapses": iso(guess.lapses),
        "routine": routine,
    }


def _outline_view(hass: HomeAssistant, routine: Routine) -> dict[str, Any] | None:
    terms = (term for step in routine.steps for term in (step.trigger, *step.conditions))
    named = {*routine.entity_ids, *(name for term in terms for name in term.entity_ids)}
    return outline_view(routine, describe(hass, (), also=named), partial(render, hass))


def _strip_view(hass: HomeAssistant, routine: Routine, picture: Picture) -> dict[str, Any]:
    return strip_view(routine, picture, render=partial(render, hass), iso=iso)
