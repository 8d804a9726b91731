"""A replay's public shape."""

from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..const import DAY, HOUR
from ..messages import render
from ..model.message import Message
from ..model.replay import Replay
from .times import iso, spans

MAX_FIRINGS: Final = 1000


def replay_view(hass: HomeAssistant, replay: Replay) -> dict[str, Any]:
    """Format a replay."""
    return {
        "replayable": replay.replayable,
        "reason": replay.reason and render(hass, replay.reason),
        "start": iso(replay.start),
        "end": iso(replay.end),
        "count": replay.count,
        "firings": [iso(ts) for ts in replay.firings[-MAX_FIRINGS:]],
        "upper_bound": replay.upper_bound,
        "gaps": spans(replay.gaps),
        "notes": [render(hass, note) for note in replay.notes],
        "summary": render(hass, _summary(replay)),
    }


def _summary(replay: Replay) -> Message:
    if replay.reason:
        return replay.reason
    length = replay.end - replay.start
    if length >= 2 * DAY:
        span = Message.of("span_days", count=round(length / DAY))
    else:
        span = Message.of("span_hours", count=max(1, round(length / HOUR)))
    if not replay.firings:
        return Message.of("summary_never", span=span)
    return Message.of("summary_fired", span=span, count=len(replay.firings))
