"""Looks a name up in the house, and says why it is not there."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from fnmatch import fnmatchcase
from typing import Final

from ...automations.named import NameKind, Reference
from ...base.message import Message
from ...base.states import domain_of
from ...house.inventory import DEVICES, ENTITIES, INTEGRATIONS, PLACES, SERVICES, EntityRecord
from ...house.snapshot import Snapshot
from .section import NAMED_IDS, REFERENCES

# How alike two names are, from 0 to 1, before one is offered for the other.
CLOSE_MATCH: Final = 0.85
# The entry is trying to start, or could not: what it provides is away, not gone.
_AWAY: Final = frozenset(
    {"setup_in_progress", "setup_retry", "setup_error", "migration_error", "unload_in_progress"}
)
_GONE: Final = {
    NameKind.ENTITY: "reference_entity",
    NameKind.SERVICE: "reference_service",
    NameKind.DEVICE: "reference_device",
    NameKind.AREA: "reference_area",
    NameKind.FLOOR: "reference_floor",
    NameKind.LABEL: "reference_label",
}
# Domains that are taken for an entity's even when the house has none of it left.
_USUAL_DOMAINS: Final = frozenset({"sensor", "binary_sensor", "person", "zone", "device_tracker"})


class Directory:
    """All that can be named in a snapshot."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._entities, self._services = snapshot[ENTITIES], snapshot[SERVICES]
        self._namings, self._aliases = snapshot[REFERENCES].namings, snapshot[REFERENCES].aliases
        self._registered = {e.registry_id: e for e in self._entities.values() if e.registry_id}
        self._created = {pattern for n in self._namings.values() for pattern in n.creates}
        self._domains = _USUAL_DOMAINS | set(map(domain_of, (*self._entities, *self._services)))
        self._away = {e.domain for e in snapshot[INTEGRATIONS].values() if e.state in _AWAY}
        places = snapshot[PLACES]
        self._places: dict[NameKind, Mapping[str, str]] = {
            NameKind.AREA: places.areas,
            NameKind.FLOOR: places.floors,
            NameKind.LABEL: places.labels,
        }

    def fault(self, ref: Reference) -> Message | None:
        """Return what is wrong with a reference, if anything is."""
        if ref.sort is NameKind.ENTITY:
            if not self._is_meant_as_entity(ref):
                return None
            if entity := self._entity(ref.name):
                return self._out_of_service(entity)
        return None if self._exists(ref) else Message.of(_GONE[ref.sort], name=ref.name)

    def advice(self, ref: Reference) -> Message:
        """Return what to do about a reference that has a fault."""
        if ref.sort is NameKind.ENTITY:
            if entity := self._entity(ref.name):
                return Message("reference_enable" if entity.disabled else "reference_replace")
            former = (self._snapshot.get(NAMED_IDS) or {}).get(ref.name, "")
            if renamed := self._registered.get(former):
                return Message.of("reference_renamed", name=renamed.entity_id)
        if match := self._closest(ref):
            return Message.of("reference_closest", name=match)
        return Message("reference_replace")

    def _entity(self, name: str) -> EntityRecord | None:
        return self._entities.get(name) or self._registered.get(name)

    def _is_meant_as_entity(self, ref: Reference) -> bool:
        if ref.passed_to:
            script, field = ref.passed_to
            return script in self._namings and field in self._namings[script].takes
        if not ref.presumed or ref.name in self._entities:
            return True
        domain = domain_of(ref.name)
        return (
            domain in self._domains - {"notify"}
            and ref.name not in self._services
            and not any(other.startswith(f"{ref.name}_") for other in self._entities)
        )

    def _out_of_service(self, entity: EntityRecord) -> Message | None:
        if entity.disabled:
            return Message.of("reference_disabled", name=entity.entity_id)
        entry = self._snapshot[INTEGRATIONS].get(entity.entry_id or "")
        orphaned = entity.state == "unavailable" and entity.attributes.get("restored")
        if orphaned and (entry is None or entry.state == "loaded"):
            return Message.of("reference_orphaned", name=entity.entity_id)
        return None

    def _exists(self, ref: Reference) -> bool:
        aliases = self._aliases.get(ref.sort, frozenset())
        if ref.sort is NameKind.ENTITY:
            return any(fnmatchcase(ref.name, pattern) for pattern in self._created)
        if ref.sort is NameKind.SERVICE:
            domain, _, name = ref.name.partition(".")
            provided = domain == "notify" and any(name.startswith(away) for away in self._away)
            return ref.name in self._services or domain in self._away or provided
        if ref.sort is NameKind.DEVICE:
            return ref.name in self._snapshot[DEVICES] or ref.name in aliases
        places = self._places[ref.sort]
        names = map(_plain, (*places.values(), *aliases))
        return ref.name in places or (ref.by_name and _plain(ref.name) in names)

    def _closest(self, ref: Reference) -> str | None:
        if places := self._places.get(ref.sort):
            ids = {
                _plain(name): place for place, title in places.items() for name in (place, title)
            }
            return ids.get(_nearest(_plain(ref.name), ids) or "")
        domain, _, own = ref.name.partition(".")
        if ref.sort is NameKind.SERVICE:
            known = sorted(self._services)
        else:
            known = [name for name, e in self._entities.items() if not self._out_of_service(e)]
        # Compared without the domain, which would make any two short names look alike.
        siblings = [name.partition(".")[2] for name in known if name.startswith(f"{domain}.")]
        if own and (sibling := _nearest(own, siblings)):
            return f"{domain}.{sibling}"
        moved = [name for name in known if name.endswith(f".{own}")]
        return moved[0] if len(moved) == 1 and ref.sort is NameKind.ENTITY else None


def _nearest(name: str, others: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name, list(others), n=1, cutoff=CLOSE_MATCH)), None)


def _plain(name: str) -> str:
    """Return a place's name as Core compares it."""
    return name.casefold().replace(" ", "")
