"""A routine's public shape."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...base.days import clock_text
from ...base.message import Message
from ...base.wording import listed
from ...const import MINUTE
from .grading import EARLY, PATIENCE
from .picture import REACH_MINUTES, Day, DayKind, Picture
from .routine import Routine
from .titles import title
from .triggers import TRIGGERS
from .words import Entities, name_of


def shape_of(routine: Routine) -> str:
    """Return what sort of routine it is."""
    trigger = routine.steps[0].trigger
    return "room" if len(routine.steps) > 1 else TRIGGERS[trigger.kind].shape(trigger)


def outline_view(
    routine: Routine, entities: Entities, render: Callable[[Message], str]
) -> dict[str, Any] | None:
    """Split a room's title, which is too long for a heading, into one and a sentence a step."""
    if len(routine.steps) == 1:
        return None
    names = listed([name_of(entity_id, entities) for entity_id in routine.entity_ids])
    return {
        "heading": render(Message.of("routine_room_heading", names=names)),
        "steps": [render(title(replace(routine, steps=(s,)), entities)) for s in routine.steps],
    }


def strip_view(
    routine: Routine,
    picture: Picture,
    *,
    render: Callable[[Message], str],
    iso: Callable[[float], str],
) -> dict[str, Any]:
    """Format a picture."""
    step = routine.steps[0]
    band = [PATIENCE[step.effects[0].state] / MINUTE, EARLY / MINUTE]
    return {
        "timed": picture.minute is not None,
        "anchor": clock_text(picture.minute or 0),
        "label": None if shape_of(routine) == "clock" else render(picture.label),
        "reach": REACH_MINUTES,
        "band": band,
        "tolerance": max(band),
        "saved": picture.saved,
        "unwanted": picture.unwanted,
        "presses": picture.presses,
        "days": [_day_view(day, iso) for day in picture.days],
    }


def _day_view(day: Day, iso: Callable[[float], str]) -> dict[str, Any]:
    return {
        "date": day.date.isoformat(),
        "kind": day.kind.value,
        "matched": day.matched,
        "replayed": day.kind is DayKind.COUNTED,
        "presses": [
            {
                "at": iso(mark.ts),
                "minute": round(mark.minute),
                "offset": round(mark.offset, 1),
                "opposite": mark.opposite,
                "saved": mark.saved,
            }
            for mark in day.presses
        ],
        "firings": [
            {"at": iso(ts), "minute": round(minute), "offset": 0, "verdict": own and own.value}
            for ts, minute, own in day.firings
        ],
    }
