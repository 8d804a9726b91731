"""The scene designer's public shapes."""

from collections.abc import Iterable
from typing import Any

from homeassistant.core import HomeAssistant

from ...base.message import Message
from ...base.translation import render
from .design import MOODS, Design, Swatch


def rooms_view(rooms: Iterable[Design]) -> dict[str, Any]:
    """Format the rooms for the picker."""
    return {"rooms": [{"area_id": r.area_id, "name": r.area, "lights": len(r.rows)} for r in rooms]}


def design_view(hass: HomeAssistant, design: Design) -> dict[str, Any]:
    """Format a design for its card."""
    return {
        "area_id": design.area_id,
        "area": design.area,
        "moods": [
            {
                "mood": mood.name,
                "label": render(hass, mood.label),
                "kelvin": mood.kelvin,
                "brightness_pct": mood.brightness_pct,
            }
            for mood in MOODS
        ],
        "lights": [
            {
                "entity_id": row.entity_id,
                "name": row.name,
                "ticked": row.ticked,
                "doubt": row.doubt and render(hass, row.doubt),
                "cells": [_cell_view(hass, swatch) for swatch in row.swatches],
            }
            for row in design.rows
        ],
        "skipped": [
            {"entity_id": light.entity_id, "name": light.name, "reason": render(hass, light.reason)}
            for light in design.skipped
        ],
    }


def _cell_view(hass: HomeAssistant, swatch: Swatch) -> dict[str, Any]:
    return {
        "on": swatch.on,
        "rgb": list(swatch.rgb) if swatch.rgb else None,
        "brightness_pct": swatch.brightness_pct,
        "label": render(hass, _label(swatch)),
    }


def _label(swatch: Swatch) -> Message:
    if (percent := swatch.brightness_pct) is None:
        return Message("scenes_cell_on" if swatch.on else "scenes_cell_off")
    if swatch.kelvin:
        return Message.of("scenes_cell_kelvin", kelvin=str(swatch.kelvin), percent=percent)
    return Message.of("scenes_cell_colour" if swatch.rgb else "scenes_cell_level", percent=percent)
