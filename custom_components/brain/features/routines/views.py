"""A routine's public shape."""

from dataclasses import replace
from typing import Any

from homeassistant.core import HomeAssistant

from ...base.days import clock_text
from ...base.message import Message
from ...base.times import iso
from ...base.translation import render
from ...base.wording import listed
from ...const import MINUTE
from ...house.entities import describe
from .grading import EARLY, PATIENCE
from .picture import REACH_MINUTES, Day, DayKind, Picture
from .routine import Routine
from .titles import title
from .triggers import TRIGGERS
from .words import name_of


def shape_of(routine: Routine) -> str:
    """Return what sort of routine it is."""
    trigger = routine.steps[0].trigger
    return "room" if len(routine.steps) > 1 else TRIGGERS[trigger.kind].shape(trigger)


def routine_view(hass: HomeAssistant, routine: Routine, picture: Picture | None) -> dict[str, Any]:
    """Format what a card and a question both show of a routine."""
    return {
        "shape": shape_of(routine),
        "outline": _outline_view(hass, routine) if len(routine.steps) > 1 else None,
        "strip": picture and _strip_view(hass, routine, picture),
    }


def _outline_view(hass: HomeAssistant, routine: Routine) -> dict[str, Any]:
    """Split a room's title, which is too long for a heading, into one and a sentence a step."""
    known = describe(hass, (), also={*routine.entity_ids, *routine.watched})
    names = listed([name_of(entity_id, known) for entity_id in routine.entity_ids])
    return {
        "heading": render(hass, Message.of("routine_room_heading", names=names)),
        "steps": [render(hass, title(replace(routine, steps=(s,)), known)) for s in routine.steps],
    }


def _strip_view(hass: HomeAssistant, routine: Routine, picture: Picture) -> dict[str, Any]:
    step = routine.steps[0]
    band = [PATIENCE[step.effects[0].state] / MINUTE, EARLY / MINUTE]
    return {
        "timed": picture.minute is not None,
        "anchor": clock_text(picture.minute or 0),
        "label": None if shape_of(routine) == "clock" else render(hass, picture.label),
        "reach": REACH_MINUTES,
        "band": band,
        "tolerance": max(band),
        "saved": picture.score.saved,
        "unwanted": picture.score.unwanted,
        "presses": picture.presses,
        "days": list(map(_day_view, picture.days)),
    }


def _day_view(day: Day) -> dict[str, Any]:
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
