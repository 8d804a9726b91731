"""The lights that a room's scenes set as they now stand, and how Night leaves each."""

from collections.abc import Mapping, Sequence
from itertools import chain

from homeassistant.const import ATTR_RESTORED, STATE_OFF
from homeassistant.core import HomeAssistant, callback

from ...base.states import domain_of
from ...house.entities import all_members, name_of
from ...house.members import levels_in_scene, states_in_scene
from .design import Lamp
from .lights import DOMAINS, by_area, verdict_on


@callback
def lamps(
    hass: HomeAssistant,
    scenes: Sequence[str],
    night: str,
    area_id: str | None,
    ticks: Mapping[str, bool],
) -> list[Lamp]:
    """Return the lights and switches that any of the scenes sets."""
    members = [list(states_in_scene(hass, scene) or ()) for scene in scenes]
    # The scenes are the user's to edit, so they may by now set a light in another room.
    in_area = {entry.entity_id for entry in by_area(hass).get(area_id or "", ())}
    own = in_area if area_id else set(members[0]).intersection(*members)
    at_night, levels = states_in_scene(hass, night) or {}, levels_in_scene(hass, night)

    def reach(entity_id: str) -> set[str]:
        return {entity_id, *all_members(hass, entity_id)}

    # A group is on while any of its members is.
    left_on = {one for name, state in at_night.items() if state != STATE_OFF for one in reach(name)}
    put_out = {one for name, state in at_night.items() if state == STATE_OFF for one in reach(name)}
    return [
        Lamp(
            entity_id=name,
            name=name_of(hass, name),
            lights_the_room=name in own and (ticks.get(name) or verdict_on(hass, name).is_sure),
            is_provided=not state.attributes.get(ATTR_RESTORED),
            off_at_night=name in put_out and left_on.isdisjoint(reach(name)),
            night_level=levels.get(name),
        )
        for name in dict.fromkeys(chain(*members))
        if domain_of(name) in DOMAINS and (state := hass.states.get(name))
    ]
