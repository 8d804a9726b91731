"""Reads the values in a draft, which may be anything at all."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from math import inf
import re
from typing import Any, Final, NamedTuple

from ....automations.config import Config, as_list
from ....automations.targets import is_template
from ....base.errors import BrainError
from ....base.message import Message
from ....base.states import number
from ....house.inventory import EntityRecord
from .wording import quoted

MAX_ITEMS: Final = 50
MAX_WORD: Final = 100
MAX_SECONDS: Final = 30 * 86400

_UNITS: Final = {"days": 86400, "hours": 3600, "minutes": 60, "seconds": 1}
_PERIOD: Final = re.compile(r"([-+]?)([0-9]{1,3}):([0-9]{1,2})(?::([0-9]{1,2}))?")
# Labels for a reader. They are dropped, since the card shows none of a draft's own words.
_LABELS: Final = frozenset({"alias", "id", "metadata", "note"})


class UnfitError(BrainError):
    """A part of a draft cannot be allowed. It never leaves this package."""


class Part(NamedTuple):
    """A trigger, a condition or an action as it will be written, and what it does in words."""

    config: dict[str, Any]
    words: Message


def unfit(field: str, value: Any) -> UnfitError:
    """Return the error for a value that its field cannot have."""
    return UnfitError(Message.of("vetting_bad_value", field=field, value=quoted(value)))


@dataclass(frozen=True, slots=True)
class Fields:
    """One mapping in a draft. Each reader returns a plain value, or raises `UnfitError`."""

    given: Config
    house: Mapping[str, EntityRecord]

    def __contains__(self, field: str) -> bool:
        return self.given.get(field) is not None

    def only(self, *allowed: str) -> None:
        """Refuse any other field, since to drop it would change what was meant."""
        for field in self.given:
            if field not in allowed and field not in _LABELS:
                raise UnfitError(Message.of("vetting_bad_field", field=quoted(field)))

    def inner(self, field: str) -> Fields:
        """Read a mapping, which may be left out."""
        return self.of(field, self.given[field] if field in self else {})

    def of(self, field: str, value: Any) -> Fields:
        """Read a mapping that a field holds."""
        if not isinstance(value, Mapping):
            raise unfit(field, value)
        return Fields(value, self.house)

    def items(self, field: str) -> list[Any]:
        """Read one item or a short list."""
        items = as_list(self.given.get(field))
        if not 0 < len(items) <= MAX_ITEMS:
            raise unfit(field, self.given.get(field))
        return items

    def word(self, field: str, among: Collection[str] | None = None) -> str:
        """Read a short text that is no template."""
        return _word(field, self.given.get(field), among)

    def words(self, field: str, among: Collection[str] | None = None) -> list[str]:
        """Read one such text or several."""
        return list(dict.fromkeys(_word(field, item, among) for item in self.items(field)))

    def number(self, field: str, low: float = -inf, high: float = inf) -> float:
        """Read a finite number."""
        value = self.given.get(field)
        huge = isinstance(value, int) and value.bit_length() > 53
        found = None if huge or isinstance(value, bool) else number(value)
        if found is None or not low <= found <= high:
            raise unfit(field, value)
        return int(found) if found.is_integer() else found

    def seconds(self, field: str, *, signed: bool = False) -> int:
        """Read a length of time, in any of Core's spellings."""
        value = self.given.get(field)
        if isinstance(value, Mapping):
            units = self.inner(field)
            units.only(*_UNITS)
            total = sum(units.number(unit) * size for unit, size in _UNITS.items() if unit in units)
        elif isinstance(value, str) and (found := _PERIOD.fullmatch(value)):
            total = int(found[2]) * 3600 + int(found[3]) * 60 + int(found[4] or 0)
            total *= -1 if found[1] == "-" else 1
        else:
            total = self.number(field)
        if not (-MAX_SECONDS if signed else 0) <= total <= MAX_SECONDS:
            raise unfit(field, value)
        return round(total)

    def entities(self) -> list[EntityRecord]:
        """Read the ids of entities that the house has now."""
        return [self.entity(entity_id) for entity_id in self.words("entity_id")]

    def entity(self, entity_id: str) -> EntityRecord:
        """Return an entity that the house has now."""
        record = self.house.get(entity_id)
        if record is None or record.state is None or record.attributes.get("restored"):
            raise UnfitError(Message.of("vetting_unknown_entity", entity=quoted(entity_id)))
        return record


def period(seconds: int) -> str:
    """Return a length of time as Core writes it."""
    size = abs(seconds)
    return f"{'-' if seconds < 0 else ''}{size // 3600:02}:{size // 60 % 60:02}:{size % 60:02}"


def one_or_all[T](items: list[T]) -> T | list[T]:
    """Write a list of one as the item itself, as a person would."""
    return items[0] if len(items) == 1 else items


def _word(field: str, value: Any, among: Collection[str] | None) -> str:
    if is_template(value):
        raise UnfitError(Message.of("vetting_templated", field=field))
    if not isinstance(value, str) or not 0 < len(value) <= MAX_WORD or not value.isprintable():
        raise unfit(field, value)
    if among is not None and value not in among:
        raise unfit(field, value)
    return value
