"""Designs four scenes from what a room's bulbs can do."""

from collections.abc import Sequence
import re
from typing import Any, Final

from ...base.message import Message
from ...base.states import domain_of
from ...proposals.key import Key
from ...proposals.proposal import Candidate
from .design import MOODS, NIGHT, Bulb, Design, Mood, Room, Row, Swatch
from .kind import SCENES

# One light is a dimmer's job, and more than forty are a floor rather than a room.
MIN_LIGHTS: Final = 2
MAX_LIGHTS: Final = 40
_SKIPPED_NAMED: Final = 5
_NIGHTLIGHT: Final = re.compile(r"\b(night|bedside|landing|hall(way|s|light)?\d*\b)")
# A switch cannot dim a hall's main light for the night.
_SWITCHED_NIGHTLIGHT: Final = re.compile(r"\b(night|bedside)")


def key_of(area_id: str) -> Key:
    """Return the key of a room's scenes."""
    return Key(f"scenes:{area_id}")


def design(room: Room, names: Sequence[str]) -> Candidate[Design]:
    """Return a room's scenes under some names, in the order of the moods."""
    rows = tuple(
        Row(
            entity_id=bulb.entity_id,
            name=bulb.name,
            swatches=tuple(_swatch(bulb, mood) for mood in MOODS),
            ticked=bulb.ticked,
            doubt=bulb.doubt,
        )
        for bulb in room.bulbs
    )
    lit = tuple(bulb.name for bulb in room.ticked if _is_nightlight(bulb))
    night = Message.of("scenes_night_keeps", lights=lit) if lit else Message("scenes_night_dark")
    count = len(room.ticked)
    return Candidate(
        kind=SCENES,
        key=key_of(room.area_id),
        title=Message.of("scenes_title", area=room.name),
        evidence=unready(count) or Message.of("scenes_evidence", count=count, night=night),
        body={},
        entity_ids=tuple(bulb.entity_id for bulb in room.ticked or room.bulbs),
        entries=tuple(_scene(room, mood, name) for mood, name in zip(MOODS, names, strict=True)),
        payload=Design(area_id=room.area_id, area=room.name, rows=rows, skipped=room.skipped),
    )


def refusal(room: Room) -> Message | None:
    """Return why a room gets no scenes, if it has too few lights or too many."""
    if (ticked := len(room.ticked)) > MAX_LIGHTS:
        return Message.of("scenes_too_many", area=room.name, count=ticked, most=MAX_LIGHTS)
    count = len(room.bulbs)
    if count >= MIN_LIGHTS:
        return None
    too_few = Message.of("scenes_too_few", area=room.name, count=count, least=MIN_LIGHTS)
    if not room.skipped:
        return too_few
    named = [Message.of("scenes_skipped", name=s.name, reason=s.reason) for s in room.skipped]
    if len(named) > _SKIPPED_NAMED:
        named[_SKIPPED_NAMED:] = [Message.of("scenes_more", count=len(named) - _SKIPPED_NAMED)]
    return Message.of("scenes_too_few_skipped", refusal=too_few, skipped=tuple(named))


def unready(ticked: int) -> Message | None:
    """Return why scenes with so many lights ticked cannot be written yet."""
    return Message.of("scenes_tick_first", least=MIN_LIGHTS) if ticked < MIN_LIGHTS else None


def _is_nightlight(bulb: Bulb) -> bool:
    pattern = _SWITCHED_NIGHTLIGHT if domain_of(bulb.entity_id) == "switch" else _NIGHTLIGHT
    return bool(pattern.search(f"{bulb.name} {bulb.entity_id}".casefold().replace("_", " ")))


def _swatch(bulb: Bulb, mood: Mood) -> Swatch:
    if mood is NIGHT and not _is_nightlight(bulb):
        return Swatch(on=False)
    color = bulb.colors.get(mood.name)
    return Swatch(
        on=True,
        rgb=color.rgb if color else None,
        kelvin=color.kelvin if color else None,
        brightness_pct=mood.brightness_pct if bulb.dims else None,
    )


def _scene(room: Room, mood: Mood, name: str) -> dict[str, Any]:
    return {
        "name": name,
        "icon": mood.icon,
        "entities": {bulb.entity_id: _state(bulb, mood) for bulb in room.ticked},
        # Without this, a save in Core's editor takes in every other entity of each light's device.
        "metadata": {bulb.entity_id: {"entity_only": True} for bulb in room.ticked},
    }


def _state(bulb: Bulb, mood: Mood) -> dict[str, Any]:
    swatch = _swatch(bulb, mood)
    if not swatch.on:
        return {"state": "off"}
    state: dict[str, Any] = {"state": "on"}
    if swatch.brightness_pct is not None:
        state["brightness"] = round(swatch.brightness_pct * 255 / 100)
    if color := bulb.colors.get(mood.name):
        state.update(color.attributes)
    return state
