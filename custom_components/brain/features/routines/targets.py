"""Which things may get a routine, and what stands in the way of one."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from ...base.message import Message
from ...base.patterns import matches
from ...base.states import domain_of, service_for
from ...house.entity_info import EntityInfo
from .past import Past

DOMAINS: Final = frozenset(
    {"cover", "fan", "group", "humidifier", "input_boolean", "light", "media_player", "switch"}
)
# Any other cover, and one that does not say what it is, may be a way into the house.
HARMLESS_COVERS: Final = frozenset(
    {"awning", "blind", "curtain", "damper", "shade", "shutter", "window"}
)
# The supported_features bit that an action needs, in the domains where it is optional.
_FEATURES: Final = {
    "cover.open_cover": 1,
    "cover.close_cover": 2,
    "fan.turn_off": 16,
    "fan.turn_on": 32,
    "media_player.turn_on": 128,
    "media_player.turn_off": 256,
}

# The names of the automations that already put each entity into each state.
type Automated = Mapping[tuple[str, str], Collection[str]]


class Target(NamedTuple):
    """An entity whose presses are learnt from, and those that a routine switches with it."""

    entity_id: str
    twins: tuple[str, ...] = ()
    # All that moves with it or is part of it, pressed or not.
    related: frozenset[str] = frozenset()


def may_switch(entity_id: str, info: EntityInfo) -> bool:
    """Tell whether a routine may act on an entity. A group is judged by its members."""
    own = (domain_of(entity_id), info.device_class)
    kinds = info.members if own == ("cover", None) and info.members else (own, *info.members)
    return not info.is_apart and all(
        domain in DOMAINS and (domain != "cover" or device_class in HARMLESS_COVERS)
        for domain, device_class in kinds
    )


def states_of(entity_id: str) -> tuple[str, str]:
    """Return the two states that an entity is switched between."""
    return ("open", "closed") if domain_of(entity_id) == "cover" else ("on", "off")


def obstacles(entity_id: str, past: Past, automated: Automated) -> dict[str, Message]:
    """Return the states that no routine puts an entity into, each with the reason."""
    features, reasons = past.info(entity_id).features, {}
    for state in states_of(entity_id):
        action = service_for(domain_of(entity_id), state)
        if names := automated.get((entity_id, state)):
            reasons[state] = already_automated(names)
        elif features is not None and action in _FEATURES and not features & _FEATURES[action]:
            reasons[state] = Message.of("miss_unsupported", action=action)
    return reasons


def already_automated(names: Collection[str]) -> Message:
    """Say which automations do the job."""
    return Message.of("miss_automated", names=tuple(sorted(names)), count=len(names))


def targets(
    presses: Mapping[str, int], past: Past, automated: Automated, protected: Sequence[str]
) -> Iterator[Target]:
    """Yield one target for each set of pressed things that move as one, given their counts.

    What is automated or protected leads no set, or its twins would go without a routine too.
    """
    pressed = {
        name: count
        for name, count in presses.items()
        if name in past.entities and may_switch(name, past.entities[name])
    }
    twins = past.twins if pressed else {}

    def rank(name: str) -> tuple[bool, int, int, int, str]:
        barred, own = len(obstacles(name, past, automated)), twins.get(name, ())
        return matches(name, protected), barred, -len(own), -pressed[name], name

    taken: set[str] = set()
    for entity_id in sorted(pressed, key=rank):
        if entity_id in taken:
            continue
        related = twins.get(entity_id, frozenset())
        # One that is seldom pressed itself only follows.
        own = sorted(n for n in related - taken if 2 * pressed.get(n, 0) >= pressed[entity_id])
        taken |= {entity_id, *own}
        yield Target(entity_id, tuple(own), related | _grouped_with(entity_id, past))


def _grouped_with(entity_id: str, past: Past) -> set[str]:
    """Return its members, its groups, and the groups that share a member with it."""
    own = {entity_id, *past.info(entity_id).member_ids}
    return own | {name for name, members in past.groups.items() if not own.isdisjoint(members)}
