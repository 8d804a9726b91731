"""Decides which unavailable entities are a fault of their own."""

from typing import Final

from ...const import DAY
from ...house.equipment import Equipment
from ...house.inventory import INTEGRATIONS, EntityRecord
from ...house.kinds.clues import clues, device_words, entity_words
from ...house.snapshot import Snapshot
from .section import PLAYERS, UNAVAILABLE, UNAVAILABLE_SINCE
from .zwave_dead import dead_nodes

UNAVAILABLE_SECONDS: Final = DAY

_FAILED_STATES: Final = frozenset({"setup_error", "setup_retry", "migration_error"})
# Rules are not hardware, and trackers come and go.
_NEVER_DOMAINS: Final = frozenset({"automation", "script", "scene", "device_tracker"})
# Players that are switched off or carried about, however long they have been seen awake.
_SLEEPERS: Final = clues(
    "*tv television fernseher receiver projector beamer xbox playstation portable battery",
    "jellyfin kodi plex spotify",
)
_ROAMING_PLATFORMS: Final = frozenset(
    {"browser_mod", "ibeacon", "mobile_app", "oralb", "private_ble_device"}
)
# A device with one of these has work to do all day, though it also plays sound.
_AWAKE_DOMAINS: Final = frozenset(
    {"alarm_control_panel", "assist_satellite", "camera", "climate", "lock", "siren"}
)
# A working device withdraws these controls in the modes where they do not apply.
_MODAL_DOMAINS: Final = frozenset({"button", "number", "select", "text", "time", "update"})
# And these appliances withdraw most of their entities between programmes.
_MODAL_PLATFORMS: Final = frozenset({"home_connect", "lg_thinq", "miele", "smartthings"})


def faults(snapshot: Snapshot, equipment: Equipment) -> list[EntityRecord]:
    """Return the entities that have been unavailable too long, and that nothing else explains."""
    since = snapshot[UNAVAILABLE_SINCE]
    failed, dead = failed_entries(snapshot), dead_nodes(equipment)
    return [
        entity
        for entity in equipment.entities
        if snapshot.age(since.get(entity.entity_id, snapshot.now)) >= UNAVAILABLE_SECONDS
        and entity.entry_id not in failed
        and not ((device := equipment.device_of(entity)) and device.device_id in dead)
        and should_answer(entity, equipment, snapshot)
    ]


def should_answer(entity: EntityRecord, equipment: Equipment, snapshot: Snapshot) -> bool:
    """Tell whether an entity has no ordinary reason to be unavailable."""
    return not _is_ordinary(entity, equipment) and not _may_be_asleep(entity, equipment, snapshot)


def failed_entries(snapshot: Snapshot) -> set[str]:
    """Return the config entries that are switched off, or that another check reports."""
    return {
        entry.entry_id
        for entry in snapshot[INTEGRATIONS].values()
        if entry.disabled or entry.state in _FAILED_STATES
    }


def answers(entity: EntityRecord) -> bool:
    """Tell whether an entity has a state, and is not unavailable."""
    return entity.state not in (None, UNAVAILABLE)


def _may_be_asleep(entity: EntityRecord, equipment: Equipment, snapshot: Snapshot) -> bool:
    """Tell whether it is a player, or part of one, that may drop off the network when idle."""
    siblings, habits = equipment.siblings(entity), snapshot.get(PLAYERS) or {}
    players = [other for other in siblings if other.domain == "media_player"]
    if entity.domain != "media_player" and any(o.domain in _AWAKE_DOMAINS for o in siblings):
        return False
    classes = " ".join(other.device_class or "" for other in siblings)
    words = f"{classes} {device_words(equipment.device_of(entity))}"
    return any(
        _SLEEPERS.match(f"{words} {entity_words(player)}", equipment.platform_of(player))
        or not ((habit := habits.get(player.entity_id)) and habit.always_reachable)
        for player in players
    )


def _is_ordinary(entity: EntityRecord, equipment: Equipment) -> bool:
    platform, siblings = equipment.platform_of(entity), equipment.siblings(entity)
    if (
        entity.domain in _NEVER_DOMAINS
        or platform in _ROAMING_PLATFORMS
        or equipment.is_derived(entity)
    ):
        return True
    is_minor = (
        entity.category is not None
        or entity.domain in _MODAL_DOMAINS
        or platform in _MODAL_PLATFORMS
        or "restored" in entity.attributes
    )
    return is_minor and any(map(answers, siblings))
