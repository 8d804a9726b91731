"""What a rehearsal would plant, and how it went."""

from collections.abc import Callable
from typing import Any

from homeassistant.core import HomeAssistant

from ...base.message import Message
from ...base.translation import render
from ...findings.scoring import Marks
from ...runtime import Runtime
from ...writer import preview
from .plan import PLAN
from .workflow import Outcome, Rehearsal


async def async_rehearsal_view(
    hass: HomeAssistant, brain: Runtime, confirm: bool
) -> dict[str, Any]:
    """Return the plan or, with consent, rehearse and return the scores too."""
    planted = [
        {"id": plant.id, "description": render(hass, plant.description), "check": plant.check}
        for plant in PLAN
    ]
    if not confirm:
        sentences = [Message.of("rehearsal_explanation", count=len(PLAN))]
        if model := brain.models.name:
            sentences.append(Message.of("rehearsal_will_ask", model=model))
        return {
            "planted": planted,
            "explanation": _text(hass, sentences),
            "yaml": preview([plant.config for plant in PLAN]),
        }
    outcome = await brain[Rehearsal].async_run()
    skipped = {check_id: render(hass, why) for check_id, why in outcome.could_not_look.items()}
    checks = _marks_view(outcome.checks, lambda pair: {"id": pair[1], "check": pair[0]})
    analyst = None
    if outcome.analyst and outcome.run:
        analyst = _marks_view(outcome.analyst, lambda plant_id: {"id": plant_id, "check": None})
        analyst |= {"model": outcome.run.model, "tokens": outcome.run.tokens}
    return {
        "planted": planted,
        "checks": checks | {"could_not_look": skipped},
        "analyst": analyst,
        "summary": _text(hass, _summary(outcome)),
    }


def _marks_view[T](scored: Marks[T], row: Callable[[T], dict[str, Any]]) -> dict[str, Any]:
    lists = {"hits": scored.hits, "misses": scored.misses, "false_alarms": scored.false_alarms}
    return {"precision": scored.precision, "recall": scored.recall} | {
        name: [row(item) for item in sorted(items, key=str)] for name, items in lists.items()
    }


def _summary(outcome: Outcome) -> list[Message]:
    sentences = [_scored("rehearsal_checks_scored", outcome.checks)]
    sentences += [
        Message.of("rehearsal_blind", check=check_id, reason=reason)
        for check_id, reason in outcome.could_not_look.items()
    ]
    if outcome.analyst:
        sentences.append(_scored("rehearsal_analyst_scored", outcome.analyst))
    if outcome.unscored:
        sentences.append(Message.of("rehearsal_analyst_unscored", reason=outcome.unscored))
    return [*sentences, Message("rehearsal_cleared")]


def _scored(key: str, scored: Marks[Any]) -> Message:
    found, total = len(scored.hits), len(scored.hits | scored.misses)
    return Message.of(key, found=found, total=total, count=len(scored.false_alarms))


def _text(hass: HomeAssistant, sentences: list[Message]) -> str:
    return " ".join(render(hass, sentence) for sentence in sentences)
