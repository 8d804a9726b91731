"""The two lists as a few spoken sentences."""

from collections.abc import Sequence
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..base.message import Message
from ..base.translation import render
from ..const import DAY, HOUR
from ..runtime import Runtime
from . import findings, proposals

SPOKEN: Final = 3


def proposals_speech(hass: HomeAssistant, brain: Runtime) -> str:
    """Say what is on offer, or why nothing is."""
    if titles := [render(hass, p.title) for p in brain.proposals.listed()]:
        opening = Message.of("voice_proposals", count=len(titles))
        return _say(hass, opening, *_first(titles), Message("voice_accept_on_page"))
    if brain.status.last_pass is None:
        return _say(hass, Message("voice_not_looked"))
    if failures := list(brain.status.failures.values()):
        return _say(hass, Message("voice_proposals_unknown"), failures[0])
    explanation = proposals.list_view(hass, brain)["status"]["explanation"]
    return _say(hass, Message("voice_no_proposals"), *explanation[:1])


def findings_speech(hass: HomeAssistant, brain: Runtime) -> str:
    """Say what is wrong, worst first, and how much of the house that covers."""
    view, status = findings.list_view(hass, brain), brain.status
    rows, checks = view["findings"], view["status"]
    failure = status.failures.get("step_checks")
    parts: list[Message | str] = []
    if rows:
        parts += [Message.of("voice_findings", count=len(rows))]
        # A model wrote the analyst's titles, and one may name an open door.
        titles = [row["title"] for row in rows if row["run_id"] is None]
        parts += _first(titles)
        if unsaid := len(rows) - len(titles):
            parts.append(Message.of("voice_analysts", count=unsaid))
    if view["snoozed"]:
        parts.append(Message.of("voice_snoozed", count=len(view["snoozed"])))
    if failure:
        return _say(hass, *parts, failure)
    if status.last_pass is None:
        return _say(hass, *parts, Message("voice_not_looked"))
    if not checks["ran"]:
        return _say(hass, *parts, Message("voice_no_check_ran"))
    if checks["blind"]:
        parts.append(Message.of("voice_blind", count=len(checks["blind"])))
        if not rows:
            parts.append(Message("voice_others_found_nothing"))
    elif not parts:
        parts.append(Message.of("voice_all_clear", count=checks["ran"]))
    return _say(hass, *parts, *_age(dt_util.utcnow().timestamp() - status.last_pass))


def _age(seconds: float) -> list[Message]:
    if seconds >= 2 * DAY:
        return [Message.of("voice_looked_days_ago", count=int(seconds // DAY))]
    if seconds >= HOUR:
        return [Message.of("voice_looked_hours_ago", count=int(seconds // HOUR))]
    return []


def _first(titles: Sequence[str]) -> list[Message | str]:
    more = len(titles) - SPOKEN
    return [*titles[:SPOKEN], *([Message.of("voice_more", count=more)] if more > 0 else [])]


def _say(hass: HomeAssistant, *parts: Message | str) -> str:
    texts = (part if isinstance(part, str) else render(hass, part) for part in parts)
    return " ".join(text if text.endswith((".", "?", "!")) else f"{text}." for text in texts)
