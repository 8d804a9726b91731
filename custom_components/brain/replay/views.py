"""A replay's public shape."""

from typing import Any

from homeassistant.core import HomeAssistant

from ..base.message import Message
from ..base.times import iso, spans
from ..base.translation import render
from ..const import DAY, HOUR
from .result import MAX_LISTED, Replay


def replay_view(hass: HomeAssistant, replay: Replay) -> dict[str, Any]:
    """Format a replay."""
    return {
        "replayable": replay.replayable,
        "reason": replay.reason and render(hass, replay.reason),
        "start": iso(replay.start),
        "end": iso(replay.end),
        "count": replay.count,
        "firings": [iso(ts) for ts in replay.firings[-MAX_LISTED:]],
        "fired_by": list(replay.fired_by),
        "stopped": [stop._asdict() | {"at": iso(stop.at)} for stop in replay.stopped],
        "stopped_count": replay.stopped_count,
        "dropped_count": replay.dropped_count,
        "triggers": [
            {"index": index, "label": render(hass, label), "fired": fired, "stopped": stopped}
            for index, (label, fired, stopped) in enumerate(replay.triggers)
        ],
        "conditions": [
            {"index": index, "label": render(hass, part.label), "stopped": part.stopped}
            for index, part in enumerate(replay.conditions)
        ],
        "days": [day._asdict() for day in replay.days],
        "upper_bound": replay.upper_bound,
        "gaps": spans(replay.gaps),
        "notes": [render(hass, note) for note in replay.notes],
        "summary": render(hass, _summary(replay)),
    }


def _summary(replay: Replay) -> Message:
    if replay.reason:
        return replay.reason
    span = window_length(replay)
    if not replay.count:
        return Message.of("summary_never", span=span)
    return Message.of("summary_fired", span=span, count=replay.count)


def window_length(replay: Replay) -> Message:
    """Say how long a replay's window is."""
    length = replay.end - replay.start
    if length >= 2 * DAY:
        return Message.of("span_days", count=round(length / DAY))
    return Message.of("span_hours", count=max(1, round(length / HOUR)))
