"""Whether an entity can have the state, attribute or number that a rule asks of it."""

from difflib import get_close_matches
from functools import cached_property
from typing import Any, Final

from ...automations import vocabulary
from ...automations.config import Config, as_list
from ...automations.meaning import literals
from ...base.message import Message
from ...base.states import ABSENT, number
from ...house.inventory import EntityRecord
from .house import House
from .section import ATTRIBUTE_SEARCHES

# How alike two words must be for one to be taken as a slip for the other.
MIN_LIKENESS: Final = 0.8
MAX_VALUES_SHOWN: Final = 12

_TRACKED: Final = frozenset({"person", "device_tracker"})
# Trackers that name places of their own, such as rooms.
_FREE_TRACKERS: Final = frozenset(
    {"bermuda", "composite", "icloud3", "life360", "mqtt", "owntracks", "template"}
)
_NO_READING: Final = ABSENT | {"none", "null", "nan", "n/a", "-", "error"}
_MEANT: Final = {
    "away": ("not_home", "armed_away"),
    "closed": ("off",),
    "detected": ("on",),
    "clear": ("off",),
    "false": ("off",),
    "true": ("on",),
    "open": ("on",),
}


class Values:
    """Each method gives the reason that something can never be, or None when it can."""

    def __init__(self, house: House) -> None:
        self._house = house

    @cached_property
    def _refilled(self) -> set[str]:
        return self._house.targets_of("input_select.set_options")

    @cached_property
    def _places(self) -> tuple[str, ...]:
        zones = [e for e in self._house.entities.values() if e.domain == "zone"]
        return ("home", "not_home", *(z.name for z in zones if z.entity_id != "zone.home"))

    def missing_attribute(self, entity: EntityRecord, attribute: str) -> Message | None:
        """Judge an attribute's name."""
        passing = vocabulary.PASSING_ATTRIBUTES.get(entity.domain, ())
        if attribute in entity.attributes or attribute in passing or _is_absent(entity):
            return None
        search = self._house.snapshot[ATTRIBUTE_SEARCHES].get(entity.entity_id, {}).get(attribute)
        if search and search.seen:
            return None
        known = tuple(map(str, (*entity.attributes, *passing)))
        facts = {"entity_id": entity.entity_id, "attribute": attribute}
        if meant := _closest(attribute, known):
            return Message.of("automations_attribute_meant", meant=meant, **facts)
        # An event's attributes are those of its latest type.
        if entity.domain == "event" or entity.state in vocabulary.RESTING.get(entity.domain, ()):
            return None
        return Message("automations_attribute", facts)

    def impossible_value(self, entity: EntityRecord, part: Config, key: str) -> Message | None:
        """Judge a `to`, `from` or `state`. A list may hold spares, but not a slip of capitals."""
        values, attribute = literals(part.get(key)), _attribute(part)
        reasons = [self._never(entity, attribute, value) for value in values]
        if all(reasons):
            return next(iter(reasons), None)
        forgotten = [v for v in self._choices(entity, attribute) if v not in values]
        slips = (r for v, r in zip(values, reasons, strict=True) if r and _spelt_like(v, forgotten))
        return next(slips, None)

    def impossible_number(self, entity: EntityRecord, part: Config) -> Message | None:
        """Judge a numeric trigger or condition."""
        attribute = _attribute(part)
        what = _what(entity, attribute)
        if self._is_text(entity, attribute):
            return Message.of("automations_not_numeric", what=what)
        low, high = _range(entity, attribute)
        above, below = number(part.get("above")), number(part.get("below"))
        if above is not None and high is not None and above >= high:
            return Message.of("automations_never_above", what=what, limit=f"{high:g}")
        if below is not None and low is not None and below <= low:
            return Message.of("automations_never_below", what=what, limit=f"{low:g}")
        return None

    def _is_text(self, entity: EntityRecord, attribute: str | None) -> bool:
        if choices := self._choices(entity, attribute):
            return all(number(choice) is None for choice in choices)
        if attribute is None and (_is_numeric(entity) or entity.domain == "input_text"):
            return False
        now = _current(entity, attribute)
        return isinstance(now, str) and now.lower() not in _NO_READING and number(now) is None

    def _never(self, entity: EntityRecord, attribute: str | None, value: Any) -> Message | None:
        if isinstance(value, bool) and attribute is None:
            return Message.of("automations_unquoted", word="on" if value else "off")
        if not isinstance(value, str) or value in ABSENT or value == _current(entity, attribute):
            return None
        facts: dict[str, Any] = {"what": _what(entity, attribute), "value": str(value)}
        if not (choices := self._choices(entity, attribute)):
            return _wrong_kind(entity, attribute, value, facts)
        meant = _spelt_like(value, choices)
        if value in choices or (entity.entity_id in self._refilled and not meant):
            return None
        facts["choices"] = choices[:MAX_VALUES_SHOWN] + (
            ("…",) if choices[MAX_VALUES_SHOWN:] else ()
        )
        synonyms = (word for word in _MEANT.get(value.lower(), ()) if word in choices)
        if meant := meant or next(synonyms, None) or _closest(value, choices):
            return Message.of("automations_value_choices_meant", meant=meant, **facts)
        return Message("automations_value_choices", facts)

    def _choices(self, entity: EntityRecord, attribute: str | None) -> tuple[str, ...]:
        """Return all the values that there can be, or none if they are not known."""
        choices: tuple[str, ...] = ()
        if source := vocabulary.LISTED_IN.get((entity.domain, attribute)):
            listed = entity.attributes.get(source)
            choices = tuple(map(str, listed)) if isinstance(listed, list | tuple) else ()
        if attribute is None and entity.domain in _TRACKED:
            choices = () if self._roams(entity) else self._places
        # A universal player's state may come from a template.
        elif attribute is None and entity.platform != "universal":
            choices = choices or vocabulary.STATES.get(entity.domain, ())
        elif (entity.domain, attribute) == ("climate", "hvac_action"):
            choices = vocabulary.HVAC_ACTIONS
        now = _current(entity, attribute)
        # An entity that is outside its own list keeps to no list.
        return choices if now is None or str(now) in (*choices, *ABSENT) else ()

    def _roams(self, entity: EntityRecord) -> bool:
        trackers = self._house.records(map(str, as_list(entity.attributes.get("device_trackers"))))
        return any(
            each.platform in _FREE_TRACKERS or not (_is_absent(each) or each.state in self._places)
            for each in (entity, *trackers)
        )


def _wrong_kind(
    entity: EntityRecord, attribute: str | None, value: str, facts: dict[str, Any]
) -> Message | None:
    """Judge a text against an entity that has no list of values."""
    now, amount = _current(entity, attribute), number(value)
    if attribute is not None:
        is_plain = amount is not None or value.lower() in ("true", "false")
        quoted = is_plain and isinstance(now, int | float)
        return Message("automations_quoted", facts) if quoted else None
    if entity.domain in vocabulary.TIMESTAMPS and not value[:1].isdigit():
        return Message("automations_value_timestamp", facts)
    if _is_numeric(entity) and amount is None and value.lower() not in _NO_READING:
        return Message("automations_value_number", facts)
    meant = None
    if entity.domain == "input_number" and amount is not None and "." in str(now):
        meant = str(amount)
    elif entity.domain in ("sensor", "group", *_TRACKED) and str(now).lower() == value.lower():
        meant = now
    is_slip = meant not in (None, value)
    return Message.of("automations_value_meant", meant=str(meant), **facts) if is_slip else None


def _attribute(part: Config) -> str | None:
    return str(part["attribute"]) if "attribute" in part else None


def _current(entity: EntityRecord, attribute: str | None) -> Any:
    return entity.state if attribute is None else entity.attributes.get(attribute)


def _is_absent(entity: EntityRecord) -> bool:
    return entity.state is None or entity.state in ABSENT


def _is_numeric(entity: EntityRecord) -> bool:
    measures = entity.domain == "sensor" and (entity.unit or entity.attributes.get("state_class"))
    is_kind = entity.domain in vocabulary.NUMBERS or bool(measures)
    return is_kind and (
        str(entity.state).lower() in _NO_READING or number(entity.state) is not None
    )


def _range(entity: EntityRecord, attribute: str | None) -> tuple[float | None, float | None]:
    if attribute is None and entity.domain in ("input_number", "number"):
        return number(entity.attributes.get("min")), number(entity.attributes.get("max"))
    if attribute is None and entity.unit == "%" and entity.device_class in ("battery", "humidity"):
        return 0, 100
    return vocabulary.RANGES.get((entity.domain, attribute or ""), (None, None))


def _what(entity: EntityRecord, attribute: str | None) -> Message | str:
    if attribute is None:
        return entity.entity_id
    return Message.of("automations_attribute_of", attribute=attribute, entity_id=entity.entity_id)


def _bare(word: Any) -> str:
    return "".join(filter(str.isalnum, str(word).casefold().removeprefix("zone.")))


def _spelt_like(value: Any, choices: tuple[str, ...] | list[str]) -> str | None:
    """Return the choice that differs from a value only in capitals, spaces and the like."""
    return next((choice for choice in choices if _bare(choice) == _bare(value)), None)


def _closest(word: str, known: tuple[str, ...]) -> str | None:
    return _spelt_like(word, known) or next(
        iter(get_close_matches(word, known, 1, MIN_LIKENESS)), None
    )
