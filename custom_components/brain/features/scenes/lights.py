"""Each room's lights: those that a scene may set, and why the others are left alone."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from homeassistant.const import ATTR_RESTORED, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from ...base.message import Message
from ...base.states import domain_of
from ...house.entities import all_members
from ...house.facts import facts_of
from ...house.kinds.facts import Verdict, doubt
from ...house.kinds.lights import room_light
from ...house.members import wrappers
from ...house.reach import protection_refusal
from .colors import color_of
from .design import MOODS, Design, Light, Skipped
from .moods import Colors, swatches

DOMAINS: Final = ("light", "switch")
# Hubs mark their groups like this, and do not always list the members.
_GROUP_MARKS: Final = ("is_hue_group", "is_deconz_group")
_ZHA_GROUP: Final = "light_zha_group_"


@callback
def rooms(hass: HomeAssistant, patterns: Sequence[str]) -> list[Design]:
    """Return every area, by name."""
    lights = by_area(hass)
    areas = sorted(ar.async_get(hass).async_list_areas(), key=lambda area: area.name.casefold())
    return [_room(hass, area, lights, patterns) for area in areas]


@callback
def room(hass: HomeAssistant, area_id: str, patterns: Sequence[str]) -> Design | None:
    """Return one area, if it exists."""
    area = ar.async_get(hass).async_get_area(area_id)
    return _room(hass, area, by_area(hass), patterns) if area else None


@callback
def colors_of(hass: HomeAssistant, entity_id: str) -> Colors:
    """Return the nearest that a registered light gets to each mood's colour."""
    capabilities = _capabilities(hass, er.async_get(hass).entities[entity_id])
    return {mood.name: color for mood in MOODS if (color := color_of(capabilities, mood.kelvin))}


@callback
def verdict_on(hass: HomeAssistant, entity_id: str) -> Verdict:
    """Tell whether an entity lights a room. A group is no surer than its lights."""
    own = room_light(facts_of(hass, entity_id))
    members = [
        room_light(facts_of(hass, member))
        for member in sorted(all_members(hass, entity_id))
        if domain_of(member) == "light"
    ]
    if not own.is_sure or all(member.is_sure for member in members):
        return own
    return doubt("light_mixed_group") if any(m.is_possible for m in members) else members[0]


def by_area(hass: HomeAssistant) -> dict[str, list[er.RegistryEntry]]:
    """Return every light and switch of each area, usable or not."""
    # A switch that is shown as a light, a fan or a valve is that.
    wrapped = wrappers(hass)
    found: dict[str, list[er.RegistryEntry]] = {}
    for entry in er.async_get(hass).entities.values():
        if entry.domain not in DOMAINS or entry.entity_id in wrapped:
            continue
        if area_id := er.async_get_effective_area_id(hass, entry):
            found.setdefault(area_id, []).append(entry)
    return found


def _room(
    hass: HomeAssistant,
    area: ar.AreaEntry,
    lights: Mapping[str, Sequence[er.RegistryEntry]],
    patterns: Sequence[str],
) -> Design:
    own = lights.get(area.id, ())
    verdicts = {e.entity_id: verdict_on(hass, e.entity_id) for e in own}
    entries = sorted(
        (e for e in own if e.domain == "light" or verdicts[e.entity_id].is_possible),
        key=lambda e: (_name(hass, e).casefold(), e.entity_id),
    )
    reasons = {
        e.entity_id: reason for e in entries if (reason := _unfit(hass, e, verdicts[e.entity_id]))
    }
    reasons |= _protected(hass, [e.entity_id for e in entries], patterns)
    elsewhere = {e.entity_id for other, some in lights.items() if other != area.id for e in some}
    reasons |= _groups(
        hass, [e.entity_id for e in entries if e.entity_id not in reasons], elsewhere
    )
    return Design(
        area_id=area.id,
        area=area.name,
        rows=tuple(
            _light(hass, e, verdicts[e.entity_id]) for e in entries if e.entity_id not in reasons
        ),
        skipped=tuple(
            Skipped(entity_id=e.entity_id, name=_name(hass, e), reason=reasons[e.entity_id])
            for e in entries
            if e.entity_id in reasons
        ),
    )


def _unfit(hass: HomeAssistant, entry: er.RegistryEntry, verdict: Verdict) -> Message | None:
    state = hass.states.get(entry.entity_id)
    if entry.disabled:
        return Message("scenes_skip_disabled")
    if not verdict.is_possible:
        return verdict.reason
    if entry.hidden:
        return Message("scenes_skip_hidden")
    if state is None or state.attributes.get(ATTR_RESTORED):
        return Message("scenes_skip_not_provided")
    is_unknown = entry.domain == "light" and not _modes(_capabilities(hass, entry))
    if state.state == STATE_UNAVAILABLE and is_unknown:
        return Message("scenes_skip_unavailable")
    return None


def _protected(
    hass: HomeAssistant, entity_ids: Sequence[str], patterns: Sequence[str]
) -> dict[str, Message]:
    def refused(*lights: str) -> bool:
        scene = {"entities": dict.fromkeys(lights, "on")}
        return protection_refusal(hass, "scene", scene, patterns) is not None

    # Each question walks the registry, and one settles most rooms.
    if not entity_ids or not refused(*entity_ids):
        return {}
    return {light: Message("scenes_skip_protected") for light in entity_ids if refused(light)}


def _groups(
    hass: HomeAssistant, entity_ids: Sequence[str], elsewhere: set[str]
) -> dict[str, Message]:
    """Return the groups to leave out. One stands in for members that are not set themselves."""
    members = {
        light: {member for member in all_members(hass, light) if domain_of(member) in DOMAINS}
        for light in entity_ids
    }
    unlisted = {light for light in entity_ids if not members[light] and _is_marked(hass, light)}
    reasons: dict[str, Message] = {}
    covered: set[str] = set()
    for light in sorted(entity_ids, key=lambda light: (light in unlisted, len(members[light]))):
        if members[light] & covered or (light in unlisted and covered):
            reasons[light] = Message("scenes_skip_group")
        elif members[light] & elsewhere:
            reasons[light] = Message("scenes_skip_wide_group")
        else:
            covered |= {light, *members[light]}
    return reasons


def _is_marked(hass: HomeAssistant, entity_id: str) -> bool:
    entry = er.async_get(hass).async_get(entity_id)
    if entry and entry.platform == "zha" and entry.unique_id.startswith(_ZHA_GROUP):
        return True
    state = hass.states.get(entity_id)
    return state is not None and any(state.attributes.get(mark) for mark in _GROUP_MARKS)


def _light(hass: HomeAssistant, entry: er.RegistryEntry, verdict: Verdict) -> Light:
    name, dims = _name(hass, entry), bool(_modes(_capabilities(hass, entry)) - {"onoff"})
    return Light(
        entity_id=entry.entity_id,
        name=name,
        swatches=swatches(entry.entity_id, name, colors_of(hass, entry.entity_id), dims=dims),
        ticked=verdict.is_sure,
        doubt=verdict.reason,
    )


def _capabilities(hass: HomeAssistant, entry: er.RegistryEntry) -> Mapping[str, Any]:
    state = hass.states.get(entry.entity_id)
    return state.attributes if state and _modes(state.attributes) else entry.capabilities or {}


def _modes(capabilities: Mapping[str, Any]) -> set[str]:
    return set(capabilities.get("supported_color_modes") or ()) - {"unknown"}


def _name(hass: HomeAssistant, entry: er.RegistryEntry) -> str:
    state = hass.states.get(entry.entity_id)
    return (
        str(state.name) if state else er.async_get_full_entity_name(hass, entry) or entry.entity_id
    )
