"""Which playbooks a house can have, and what each may listen to and act on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from ...base.message import Message
from ...base.patterns import matches
from ...base.states import domain_of
from ...house.equipment import Equipment
from ...house.inventory import ENTITIES, INTEGRATIONS, EntityRecord
from ...house.kinds.air import room_air
from ...house.kinds.detectors import Emergency, detection
from ...house.kinds.facts import YES, Facts, Verdict, doubt
from ...house.kinds.lights import room_light
from ...house.kinds.sensors import Kind, kind_of
from ...house.kinds.sounders import sounder
from ...house.kinds.vehicles import is_vehicle
from ...house.kinds.water import stopcock, supply_valve
from ...house.snapshot import Snapshot
from .automation import ANNOUNCE, SPEAK
from .playbook import Playbook, Role, Target

ACTED_ON: Final = frozenset(
    {"assist_satellite", "climate", "cover", "fan", "light", "media_player", "siren", "switch"}
    | {"valve", "water_heater"}
)
SHADES: Final = frozenset({"blind", "curtain", "shade", "shutter"})
# Only their owner knows who would hear them.
SOUNDERS: Final = frozenset({Role.SIRENS, Role.SPEAKERS})
_PLAY_MEDIA: Final = 512
# The supported_features bit that an action needs.
_FEATURES: Final = {
    ANNOUNCE: 1,
    "cover.open_cover": 1,
    "fan.turn_off": 16,
    "siren.turn_on": 1,
    "valve.close_valve": 2,
    "water_heater.turn_off": 8,
}


class Reach(NamedTuple):
    """What else a call on an entity acts on, through members, wrappers and a template's actions."""

    others: frozenset[str] = frozenset()
    unknown: bool = False


class Voice(NamedTuple):
    """The action that makes a speaker talk, and the entity that it is called on, if any."""

    action: str
    entity_id: str | None = None


class _Step(NamedTuple):
    role: Role
    action: str
    verdict: Verdict = YES


@dataclass(frozen=True, slots=True, kw_only=True)
class House:
    """All that the choice depends on."""

    snapshot: Snapshot
    # Of all that could be a detector or be acted on.
    facts: Mapping[str, Facts]
    reach: Mapping[str, Reach]
    protected: Sequence[str]
    notifiers: Sequence[Target]
    # The phones that the chosen notifier passes its messages to, without ringing them.
    phones_behind: frozenset[str]
    voice: Voice | None


def playbooks(house: House) -> list[Playbook]:
    """Return a playbook for each emergency. One that the house cannot detect has no detectors."""
    entities = [e for e in house.snapshot[ENTITIES].values() if e.state is not None]
    known = [(e, house.facts[e.entity_id]) for e in entities if e.entity_id in house.facts]
    at_home = [(e, f) for e, f in known if e.domain in ACTED_ON and not is_vehicle(f)]
    detectors = _detectors(known, house.snapshot)
    detectors[Emergency.FREEZE] = list(_cold_rooms(entities, house))
    found = []
    for emergency in Emergency:
        notifiers = (
            replace(t, ticked=True)
            if emergency.wakes_people and t.entity_id in house.phones_behind
            else t
            for t in house.notifiers
        )
        devices = (_device(house, entity, facts, emergency) for entity, facts in at_home)
        targets = (*detectors.get(emergency, ()), *notifiers, *filter(None, devices))
        found.append(Playbook(emergency=emergency, targets=targets))
    return found


def _members(entity: EntityRecord) -> object:
    return entity.attributes.get("entity_id") or entity.attributes.get("group_entities")


def _detectors(
    known: Sequence[tuple[EntityRecord, Facts]], snapshot: Snapshot
) -> dict[Emergency, list[Target]]:
    found = {e.entity_id: (e, detected) for e, facts in known if (detected := detection(facts))}
    judged = {entity.entity_id for entity, _ in known if entity.device_class}
    detectors: dict[Emergency, list[Target]] = {}
    for entity, detected in found.values():
        members = _members(entity)
        # A group would only repeat its members' alarm, and what else they report.
        if isinstance(members, list | tuple) and all(m in found or m in judged for m in members):
            continue
        gone = entity.attributes.get("restored") and not is_late(entity.entity_id, snapshot)
        target = Target(
            entity_id=entity.entity_id,
            name=entity.name,
            role=Role.DETECT,
            ticked=detected.verdict.is_sure,
            skipped=Message("playbook_skipped_absent") if gone else None,
            doubt=detected.verdict.reason,
            alarm_state=detected.state,
        )
        detectors.setdefault(detected.emergency, []).append(target)
    return detectors


def _is_present(entity_id: str, snapshot: Snapshot) -> bool:
    """Tell whether an entity's integration provides it now."""
    entity = snapshot[ENTITIES].get(entity_id)
    return bool(entity and entity.state is not None and not entity.attributes.get("restored"))


def was_mistaken(before: Playbook, house: House) -> bool:
    """Tell whether a playbook listens to something that is still there, and is not its detector."""
    names = (t.entity_id for t in before.in_role(Role.DETECT))
    there = (house.facts.get(name) for name in names if _is_present(name, house.snapshot))
    # A thermostat that has no reading for a while is no mistake.
    return any(f and not (f.domain == "climate" and room_air(f).is_sure) for f in there)


def is_late(entity_id: str, snapshot: Snapshot) -> bool:
    """Tell whether an entity is only waiting for its integration, and so is not gone."""
    entity = snapshot[ENTITIES].get(entity_id)
    if entity is None or entity.disabled or _is_present(entity_id, snapshot):
        return False
    entry = snapshot[INTEGRATIONS].get(entity.entry_id or "")
    return entry is not None and not entry.disabled and entry.state != "loaded"


def _cold_rooms(entities: Sequence[EntityRecord], house: House) -> Iterator[Target]:
    """Yield each thermostat that measures its room, else the thermometers in its area."""
    equipment, taken = Equipment(house.snapshot), set()
    for thermostat in (e for e in entities if e.domain == "climate" and _heats(e)):
        verdict = room_air(house.facts.get(thermostat.entity_id) or equipment.facts_of(thermostat))
        if not verdict.is_possible:
            continue
        # An unavailable thermostat shows no attributes, and is taken to measure.
        reading = thermostat.attributes.get("current_temperature")
        measures = reading is not None or thermostat.state == "unavailable"
        nearby = [
            e
            for e in entities
            if e.domain == "sensor"
            and verdict.is_sure
            and e.area_id
            and e.area_id == thermostat.area_id
            and kind_of(e, equipment) is Kind.ROOM_AIR
            and room_air(equipment.facts_of(e)).is_sure
        ]
        for entity in [thermostat] if measures else nearby:
            if entity.entity_id not in taken:
                taken.add(entity.entity_id)
                yield Target(
                    entity_id=entity.entity_id,
                    name=entity.name,
                    role=Role.DETECT,
                    ticked=verdict.is_sure,
                    doubt=verdict.reason,
                )


def _heats(thermostat: EntityRecord) -> bool:
    modes = thermostat.attributes.get("hvac_modes") or ("heat",)
    return any(mode in modes for mode in ("heat", "heat_cool", "auto"))


def _device(
    house: House, entity: EntityRecord, facts: Facts, emergency: Emergency
) -> Target | None:
    # Members are named one by one, so that each can be protected or unticked.
    if (entity.category and entity.domain != "siren") or _members(entity):
        return None
    step = None
    if emergency is Emergency.SMOKE:
        step = _on_smoke(entity, facts, house.voice)
    elif emergency is Emergency.LEAK:
        step = _on_leak(entity, facts)
    if step is None or not step.verdict.is_possible:
        return None
    if step.action == "switch.turn_on" and _is_shown_otherwise(house, entity.entity_id):
        return None
    return Target(
        entity_id=entity.entity_id,
        name=entity.name,
        role=step.role,
        action=step.action,
        ticked=step.verdict.is_sure and step.role not in SOUNDERS,
        skipped=_obstacle(house, entity, step.action),
        doubt=step.verdict.reason,
        voice=house.voice.entity_id if house.voice and step.action == SPEAK else None,
    )


def _is_shown_otherwise(house: House, switch: str) -> bool:
    """Tell whether a switch is also a light, a fan or the like, which then speaks for it."""
    others = house.reach.get(switch, Reach()).others
    return any(domain_of(name) in ACTED_ON - {"switch"} for name in others)


def _on_smoke(entity: EntityRecord, facts: Facts, voice: Voice | None) -> _Step | None:
    match entity.domain:
        case "climate":
            return _Step(Role.CLIMATE, "climate.set_hvac_mode", room_air(facts))
        case "fan":
            return _Step(Role.FANS, "fan.turn_off", room_air(facts))
        case "cover" if entity.device_class in SHADES or not entity.device_class:
            return _Step(Role.BLINDS, "cover.open_cover")
        case "switch" if room_light(facts).is_sure:
            # Power goes to whatever is wired to it, in a fire and with nobody watching.
            return _Step(Role.LIGHTS, "switch.turn_on", doubt("light_only_named"))
        case "light" | "switch":
            return _Step(Role.LIGHTS, f"{entity.domain}.turn_on", room_light(facts))
        case "siren":
            return _Step(Role.SIRENS, "siren.turn_on", sounder(facts))
        case "assist_satellite":
            return _Step(Role.SPEAKERS, ANNOUNCE)
        case "media_player":
            return _Step(Role.SPEAKERS, voice.action if voice else SPEAK, sounder(facts))
    return None


def _on_leak(entity: EntityRecord, facts: Facts) -> _Step | None:
    match entity.domain:
        case "valve":
            return _Step(Role.VALVES, "valve.close_valve", supply_valve(facts))
        case "water_heater":
            by_mode = not _supports(entity, "water_heater.turn_off")
            service = "set_operation_mode" if by_mode else "turn_off"
            return _Step(Role.HEATERS, f"water_heater.{service}")
        case "switch":
            return _Step(Role.STOPCOCKS, "switch.turn_off", stopcock(facts))
    return None


def _supports(entity: EntityRecord, action: str) -> bool:
    attributes = entity.attributes
    if action == "climate.set_hvac_mode":
        return "off" in (attributes.get("hvac_modes") or ("off",))
    if action == "water_heater.set_operation_mode":
        return "off" in (attributes.get("operation_list") or ())
    features = attributes.get("supported_features")
    needed = _PLAY_MEDIA if entity.domain == "media_player" else _FEATURES.get(action)
    return features is None or needed is None or bool(features & needed)


def _obstacle(house: House, entity: EntityRecord, action: str) -> Message | None:
    reach = house.reach.get(entity.entity_id, Reach())
    if any(matches(name, house.protected) for name in (entity.entity_id, *reach.others)):
        return Message("playbook_skipped_protected")
    if reach.unknown or any(_is_off_limits(house, name) for name in reach.others):
        return Message("playbook_skipped_reach")
    if entity.domain == "cover" and not entity.device_class:
        return Message("playbook_skipped_classless")
    if entity.attributes.get("restored"):
        return Message("playbook_skipped_absent")
    if entity.domain == "media_player" and house.voice is None:
        return Message("playbook_skipped_voiceless")
    return None if _supports(entity, action) else Message("playbook_skipped_unsupported")


def _is_off_limits(house: House, entity_id: str) -> bool:
    """Tell whether no playbook may reach an entity, whatever the options protect."""
    record = house.snapshot[ENTITIES].get(entity_id)
    device_class = record.device_class if record else None
    match domain_of(entity_id):
        case "cover":
            return device_class not in SHADES
        case "valve":
            return device_class != "water"
        case domain:
            return domain in ("lock", "alarm_control_panel")
