"""Finds what a phrase names. Names are only ever compared, so none is read as a template."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
import re
from typing import Final

from ....base.message import Message
from ....house.inventory import ENTITIES, PLACES, EntityRecord
from ....house.snapshot import Snapshot
from ..words import phrase

type Fits = Callable[[EntityRecord], bool]
# What was meant, the question to ask, or None if the house has no such thing.
type Found[T] = T | Message | None

CHOICES_SHOWN: Final = 6

# What a thing may be called for its domain or its device class alone.
_KINDS: Final = {
    "light": ("light",),
    "fan": ("fan",),
    "tv": ("tv", "television"),
    "door": ("door",),
    "garage": ("garage door", "garage"),
    "garage_door": ("garage door", "garage"),
    "gate": ("gate",),
    "window": ("window",),
    "blind": ("blind",),
    "curtain": ("curtain",),
    "shutter": ("shutter",),
    "motion": ("motion", "motion sensor"),
    "occupancy": ("motion", "motion sensor"),
    "temperature": ("temperature",),
    "humidity": ("humidity",),
    "carbon_dioxide": ("co 2",),
}
# A name that ends in one of these is of that kind. Not so with others: a hair dryer is no dryer.
_NOUNS: Final = frozenset({"light", "lamp", "fan", "tv", "door", "gate", "window", "blind"})
# What integrations add to a name, and people leave out.
_SUFFIX: Final = re.compile(r"(?: (?:sensor|contact|opening|switch|plug|socket|level))+$")


class _Match(IntEnum):
    """How closely a phrase names an entity. Only the closest matches count."""

    NAME = 0
    VARIANT = 1
    KIND = 2


class Names:
    """The phrases for a house's entities."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.entities = [
            e for e in snapshot[ENTITIES].values() if e.state is not None and not e.disabled
        ]
        places = snapshot[PLACES]
        self._areas = places.areas
        rooms = {
            area_id: [phrase(name) for name in (own, *places.aliases.get(area_id, ()))]
            for area_id, own in places.areas.items()
        }
        self._index: dict[str, list[tuple[_Match, EntityRecord]]] = defaultdict(list)
        for entity in self.entities:
            for match, said in _phrases(entity, rooms.get(entity.area_id or "", [])):
                self._index[said].append((match, entity))
        self._own = {*(room for names in rooms.values() for room in names)} | {
            said for said, hits in self._index.items() if any(m < _Match.KIND for m, _ in hits)
        }

    def knows(self, said: str) -> bool:
        """Tell whether a phrase is the name of an entity or an area."""
        return said in self._own

    def one(self, said: str, fits: Fits, endings: Sequence[str] = ()) -> Found[EntityRecord]:
        """Return the entity that a phrase names, by itself or with one of some endings."""
        phrases = [said, *(f"{said} {ending}" for ending in endings)]
        hits = [hit for key in phrases for hit in self._index.get(key, ()) if fits(hit[1])]
        closest = min(((match, entity.hidden) for match, entity in hits), default=None)
        return self.only(said, [e for match, e in hits if (match, e.hidden) == closest])

    def some(self, said: str, fits: Fits) -> Found[list[EntityRecord]]:
        """Return the entity that a phrase names, or all of a kind: "the kitchen lights"."""
        if (found := self.one(said, fits)) is not None:
            return found if isinstance(found, Message) else [found]
        rest = said.removeprefix("all of ").removeprefix("all ")
        single = re.sub(r"s(?= in |$)", "", rest, count=1)
        # "The lights" are those of wherever the speaker stands.
        if single == rest or " " not in said:
            return None
        hits = self._index.get(single, ())
        kind = {e.entity_id: e for match, e in hits if match is _Match.KIND and fits(e)}
        return list(kind.values()) or None

    def only(self, said: str, entities: Sequence[EntityRecord]) -> Found[EntityRecord]:
        """Return the only one of some entities, or ask which was meant."""
        distinct = list({entity.entity_id: entity for entity in entities}.values())
        if len(distinct) <= 1:
            return distinct[0] if distinct else None
        shown = distinct[:CHOICES_SHOWN]
        choices = tuple(self._label(entity, distinct) for entity in shown)
        if more := len(distinct) - len(shown):
            return Message.of("grammar_which_of_many", said=said, choices=choices, more=more)
        return Message.of("grammar_which", said=said, choices=choices)

    def _label(self, entity: EntityRecord, others: Sequence[EntityRecord]) -> str:
        """Return words for an entity that would name it alone, if they were said back."""
        twins = [other for other in others if other is not entity and other.name == entity.name]
        if not twins:
            return entity.name
        area = self._areas.get(entity.area_id or "")
        if area and all(twin.area_id != entity.area_id for twin in twins):
            return f"{area} {entity.name}"
        return entity.entity_id


def _phrases(entity: EntityRecord, rooms: Sequence[str]) -> Iterator[tuple[_Match, str]]:
    names = {phrase(name) for name in (entity.name, *entity.aliases)} - {""}
    yield from ((_Match.NAME, name) for name in names)
    yield _Match.VARIANT, phrase(entity.entity_id)
    kinds = {*_KINDS.get(entity.domain, ()), *_KINDS.get(entity.device_class or "", ())}
    short = {_SUFFIX.sub("", name) for name in names}
    variants = names | short
    for kind in kinds:
        # "Porch" is the porch light, and "Front door Door" the front door.
        variants |= {f"{name} {kind}" for name in short}
        variants |= {name.replace(f"{kind} {kind}", kind) for name in short}
    for variant in variants:
        yield from ((_Match.VARIANT, said) for said in _placed(variant, rooms))
    if not (entity.hidden or entity.category):
        for kind in kinds | ({name.rpartition(" ")[2] for name in short} & _NOUNS):
            yield from ((_Match.KIND, said) for said in _placed(kind, rooms))


def _placed(name: str, rooms: Sequence[str]) -> Iterator[str]:
    yield name
    for room in filter(None, rooms):
        bare = name.removeprefix(f"{room} ")
        yield f"{room} {bare}"
        yield f"{bare} in {room}"
