"""The phrases that a one-off's description is made of."""

from collections.abc import Iterable, Sequence
from typing import Any, Final
import unicodedata

from ....automations.label_keys import DAYS
from ....automations.vocabulary import CONTACTS
from ....base.message import Message, Param
from ....house.inventory import EntityRecord

MAX_QUOTED: Final = 60

_SPANS: Final = {
    "vetting_days": 86400,
    "vetting_hours": 3600,
    "vetting_minutes": 60,
    "vetting_seconds": 1,
}
_OPEN: Final = {"on": "vetting_open", "off": "vetting_closed"}
# These reorder the text around them.
_BIDI: Final = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


def line(text: str) -> str:
    """Return a text on one line, without the characters that cannot be shown or saved."""
    return "".join(
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) not in ("Cc", "Cs")
        and unicodedata.bidirectional(character) not in _BIDI
    )


def quoted(value: Any) -> str:
    """Return as much of an untrusted value as a card shows."""
    text = line(str(value)[: 10 * MAX_QUOTED])
    return text if len(text) <= MAX_QUOTED else text[: MAX_QUOTED - 1] + "…"


def name(entity: EntityRecord) -> Message:
    """Name an entity with its id, which its name cannot disguise."""
    return Message.of("vetting_name", name=quoted(entity.name), entity_id=entity.entity_id)


def either(items: Iterable[Param]) -> Param:
    """Join alternatives."""
    *first, last = items
    return Message.of("vetting_or", first=tuple(first), last=last) if first else last


def each(items: Iterable[Param]) -> Param:
    """Join things that all apply."""
    *first, last = items
    return Message.of("vetting_and", first=tuple(first), last=last) if first else last


def states(values: Iterable[str], entities: Sequence[EntityRecord]) -> Param:
    """Name alternative states. A door is open, where Core says `on`."""
    doors = all(e.domain == "binary_sensor" and e.device_class in CONTACTS for e in entities)
    return either(
        Message(_OPEN[value]) if doors and value in _OPEN else _state(value) for value in values
    )


def span(seconds: int) -> Message:
    """Name a length of time, in the largest unit that divides it."""
    key, size = next((key, size) for key, size in _SPANS.items() if seconds % size == 0)
    return Message.of(key, count=abs(seconds) // size)


def days(weekdays: Iterable[str]) -> Param:
    """Name alternative days of the week."""
    return either(Message(DAYS[day]) for day in weekdays)


def _state(value: str) -> Param:
    if value == "not_home":
        return Message("vetting_away")
    return value if value.isalpha() else Message.of("vetting_quote", text=value)
