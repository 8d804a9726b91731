"""Designs four scenes from what a room's bulbs can do."""

from collections.abc import Mapping, Sequence
import re
from typing import Any, Final

from ...base.message import Message
from ...base.states import domain_of
from ...proposals.key import Key
from ...proposals.proposal import Candidate
from .design import MOODS, NIGHT, Design, LightColor, Mood, Swatch
from .kind import SCENES

# By mood, what a light gets of its colour. One whose colour is fixed has none.
type Colors = Mapping[str, LightColor]

# One light is a dimmer's job, and more than forty are a floor rather than a room.
MIN_LIGHTS: Final = 2
MAX_LIGHTS: Final = 40
_SKIPPED_NAMED: Final = 5
_OFF: Final = Swatch(on=False)
_NIGHTLIGHT: Final = re.compile(r"\b(night|bedside|landing|hall(way|s|light)?\d*\b)")
# A switch cannot dim a hall's main light for the night.
_SWITCHED_NIGHTLIGHT: Final = re.compile(r"\b(night|bedside)")


def key_of(area_id: str) -> Key:
    """Return the key of a room's scenes."""
    return Key(f"scenes:{area_id}")


def swatches(entity_id: str, name: str, colors: Colors, *, dims: bool) -> tuple[Swatch, ...]:
    """Return what a light does in each mood. Only a nightlight stays on at night."""
    pattern = _SWITCHED_NIGHTLIGHT if domain_of(entity_id) == "switch" else _NIGHTLIGHT
    is_nightlight = pattern.search(f"{name} {entity_id}".casefold().replace("_", " "))
    return tuple(
        _on(mood, colors.get(mood.name), dims) if is_nightlight or mood is not NIGHT else _OFF
        for mood in MOODS
    )


def candidate(room: Design, names: Sequence[str], colors: Mapping[str, Colors]) -> Candidate:
    """Return a room's scenes under some names, in the order of the moods."""
    lit = tuple(light.name for light in room.ticked if light.swatches[-1].on)
    night = Message.of("scenes_night_keeps", lights=lit) if lit else Message("scenes_night_dark")
    count = len(room.ticked)
    return Candidate(
        kind=SCENES,
        key=key_of(room.area_id),
        title=Message.of("scenes_title", area=room.area),
        evidence=unready(count) or Message.of("scenes_evidence", count=count, night=night),
        body={},
        entity_ids=tuple(light.entity_id for light in room.ticked or room.rows),
        entries=tuple(_scene(room, index, name, colors) for index, name in enumerate(names)),
        payload=room,
    )


def refusal(room: Design) -> Message | None:
    """Return why a room gets no scenes, if it has too few lights or too many."""
    if (ticked := len(room.ticked)) > MAX_LIGHTS:
        return Message.of("scenes_too_many", area=room.area, count=ticked, most=MAX_LIGHTS)
    count = len(room.rows)
    if count >= MIN_LIGHTS:
        return None
    too_few = Message.of("scenes_too_few", area=room.area, count=count, least=MIN_LIGHTS)
    if not room.skipped:
        return too_few
    named = [Message.of("scenes_skipped", name=s.name, reason=s.reason) for s in room.skipped]
    if len(named) > _SKIPPED_NAMED:
        named[_SKIPPED_NAMED:] = [Message.of("scenes_more", count=len(named) - _SKIPPED_NAMED)]
    return Message.of("scenes_too_few_skipped", refusal=too_few, skipped=tuple(named))


def unready(ticked: int) -> Message | None:
    """Return why scenes with so many lights ticked cannot be written yet."""
    return Message.of("scenes_tick_first", least=MIN_LIGHTS) if ticked < MIN_LIGHTS else None


def _on(mood: Mood, color: LightColor | None, dims: bool) -> Swatch:
    return Swatch(
        on=True,
        rgb=color.rgb if color else None,
        kelvin=color.kelvin if color else None,
        brightness_pct=mood.brightness_pct if dims else None,
    )


def _scene(room: Design, index: int, name: str, colors: Mapping[str, Colors]) -> dict[str, Any]:
    mood, lights = MOODS[index], {light.entity_id: light.swatches[index] for light in room.ticked}
    return {
        "name": name,
        "icon": mood.icon,
        "entities": {e: _state(swatch, colors[e].get(mood.name)) for e, swatch in lights.items()},
        # Without this, a save in Core's editor takes in every other entity of each light's device.
        "metadata": {entity_id: {"entity_only": True} for entity_id in lights},
    }


def _state(swatch: Swatch, color: LightColor | None) -> dict[str, Any]:
    if not swatch.on:
        return {"state": "off"}
    state: dict[str, Any] = {"state": "on"}
    if swatch.brightness_pct is not None:
        state["brightness"] = round(swatch.brightness_pct * 255 / 100)
    return {**state, **color.attributes} if color else state
