"""The public shapes of the analyst's insights."""

from typing import Any

from homeassistant.core import HomeAssistant

from ...base.message import Message
from ...base.times import iso, iso_or_none
from ...base.translation import render
from ...runtime import Runtime
from .insight import Insight
from .workflow import Analysis


def list_view(hass: HomeAssistant, brain: Runtime | None) -> dict[str, Any]:
    """Format the tab, with why it is empty or cannot answer."""
    if brain is None:
        return {"insights": [], "model": None, "explanation": None, "next_review": None}
    insights, model = brain[Analysis].insights, brain.models.name
    explanation = None
    if model is None or not insights:
        explanation = render(hass, Message("analyst_idle" if model else "analyst_no_model"))
    return {
        "insights": [insight_view(hass, brain, insight) for insight in insights],
        "model": model,
        "explanation": explanation,
        "next_review": iso_or_none(brain[Analysis].next_review),
    }


def insight_view(hass: HomeAssistant, brain: Runtime, insight: Insight) -> dict[str, Any]:
    """Format one insight. Each row that it filed says whether it still waits for an answer."""
    rows, waiting = brain.findings.rows, {guess.id for guess in brain.guesses.waiting()}
    return {
        "id": insight.id,
        "at": iso(insight.at),
        "question": insight.question,
        "scheduled": insight.scheduled,
        "status": insight.status.value,
        "summary": insight.summary and render(hass, insight.summary),
        "reason": insight.reason and render(hass, insight.reason),
        "model": insight.model,
        "tokens": insight.tokens,
        "findings": [
            {
                "id": row.id,
                "title": render(hass, row.words),
                "open": row.id in rows and rows[row.id].run_id == insight.id,
            }
            for row in insight.findings
        ],
        "guesses": [
            {"id": guess.id, "question": render(hass, guess.words), "open": guess.id in waiting}
            for guess in insight.guesses
        ],
        "left_out": [render(hass, why) for why in insight.left_out],
    }
