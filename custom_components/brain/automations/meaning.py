"""What a condition asks, and what is so at the moment a trigger fires, as formulas."""

from collections.abc import Callable, Mapping
from math import inf
import re
from typing import Any, Final

from ..base.states import OPPOSITE, domain_of, number
from ..const import DAY, HOUR, MINUTE
from .actions import is_enabled
from .config import Config, as_list
from .gates import LOGIC, entities_in, read_condition, read_trigger
from .logic import Formula, Joined, among, between, claims_in, every, is_possible, none, some
from .targets import is_template

# The variables that are not an entity's state or attribute.
CLOCK: Final = "clock"
WEEKDAY: Final = "weekday"
TRIGGER: Final = "trigger"
# Each is the number of seconds since that event of today.
SUN_EVENTS: Final = ("sunrise", "sunset")

UNITS: Final = {"days": DAY, "hours": HOUR, "minutes": MINUTE, "seconds": 1, "milliseconds": 0.001}
_SPAN: Final = re.compile(r"([-+]?)(\d+):(\d+)(?::(\d+(?:\.\d+)?))?")
_HELPER: Final = re.compile(r"input_(select|text|number|boolean|datetime)\.\w+")
_SWITCHED: Final = {"turned_on": "on", "turned_off": "off", "is_on": "on", "is_off": "off"}
_SWITCHES: Final = frozenset({"light", "switch", "fan", "binary_sensor", "humidifier", "remote"})
_TWILIGHT: Final = 15 * MINUTE
_SUN_FACTS: Final = none(
    every(between("sunrise", high=HOUR), between("sunset", -HOUR)),
    every(
        among("sun.sun", ["below_horizon"]),
        between("sunrise", _TWILIGHT),
        between("sunset", high=-_TWILIGHT),
    ),
    every(
        among("sun.sun", ["above_horizon"]),
        some(between("sunrise", high=-_TWILIGHT), between("sunset", _TWILIGHT)),
    ),
)


def seconds(value: Any) -> float | None:
    """Read a duration or a time of day, unless it is a template or an entity."""
    if isinstance(value, Mapping):
        parts = [(number(amount), UNITS.get(unit)) for unit, amount in value.items()]
        known = [amount * unit for amount, unit in parts if amount is not None and unit]
        return sum(known) if len(known) == len(parts) else None
    if match := _SPAN.fullmatch(str(value)):
        total = int(match[2]) * HOUR + int(match[3]) * MINUTE + float(match[4] or 0)
        return -total if match[1] == "-" else total
    return number(value)


def literals(value: Any) -> list[Any]:
    """Return the values that a `to`, `from` or `state` names, or none if it leaves them open."""
    values = as_list(value)
    is_open = any(v == "*" or is_template(v) or _HELPER.fullmatch(str(v)) for v in values)
    return [] if is_open else values


def can_hold(*parts: Formula) -> bool:
    """Tell whether some formulas can hold together, given how clocks and the sun behave."""
    formula = every(*parts)
    variables = {claim.variable for claim in claims_in(formula)}
    facts = [] if variables.isdisjoint(SUN_EVENTS) else [_SUN_FACTS, *map(between, SUN_EVENTS)]
    if CLOCK in variables:
        facts.append(between(CLOCK, 0, DAY, closed=True))
    return is_possible(every(formula, *facts))


class Meaning:
    """Reads triggers and conditions. `resolve` turns a registry id into an entity id."""

    def __init__(self, resolve: Callable[[str], str]) -> None:
        self._resolve = resolve

    def of_conditions(self, conditions: list[Any], logic: str = "and") -> Formula:
        """Return when some conditions pass."""
        parts: list[Formula] = []
        for kind, fields, inner in map(read_condition, conditions):
            if is_template(fields.get("enabled")):
                parts.append(None)
            elif is_enabled(fields):
                is_logic = kind in LOGIC
                parts.append(
                    self.of_conditions(inner, kind) if is_logic else self._leaf(kind, fields)
                )
        return Joined(logic, tuple(parts)) if parts else None

    def of_trigger(self, trigger: Config) -> Formula:
        """Return what is so when a trigger fires."""
        kind, fields = read_trigger(trigger)
        if kind in ("time", "time_pattern", "sun"):
            return _moment(kind, fields)
        each = [self._fired(kind, fields, self._resolve(name)) for name in entities_in(fields)]
        return some(*each) if each and _names_only_entities(fields) else None

    def _fired(self, kind: str, fields: Config, entity_id: str) -> Formula:
        if kind == "state":
            return _changed(fields, entity_id)
        if kind == "numeric_state":
            return _in_range(fields, entity_id)
        if kind == "zone" and fields.get("zone") == "zone.home":
            return none(
                among(entity_id, ["home" if fields.get("event") == "leave" else "not_home"])
            )
        state = _switched(kind, fields, entity_id)
        return among(entity_id, [state]) if state else None

    def _leaf(self, kind: str, fields: Config) -> Formula:
        if kind == "time":
            return every(_window(fields), _weekdays(fields))
        if kind == "sun":
            return _daylight(fields.get("options") or fields)
        if kind == "trigger":
            return among(TRIGGER, [str(name) for name in as_list(fields.get("id"))])
        each = [_tested(kind, fields, self._resolve(name)) for name in entities_in(fields)]
        if not each or not _names_only_entities(fields) or ("target" in fields and each[1:]):
            return None
        return some(*each) if fields.get("match") == "any" else every(*each)


def _names_only_entities(fields: Config) -> bool:
    target = fields.get("target") or {}
    return isinstance(target, Mapping) and set(target) <= {"entity_id"}


def _variable(fields: Config, entity_id: str) -> str:
    return f"{entity_id} {fields['attribute']}" if "attribute" in fields else entity_id


def _age(entity_id: str) -> str:
    return f"{entity_id} (age)"


def _switched(kind: str, fields: Config, entity_id: str) -> str | None:
    """Return the state that a device's, or a domain's own, trigger or condition is about."""
    domain, _, name = kind.partition(".")
    if kind == "device":
        domain, name = str(fields.get("domain")), str(fields.get("type"))
    return _SWITCHED.get(name) if domain in _SWITCHES and domain == domain_of(entity_id) else None


def _tested(kind: str, fields: Config, entity_id: str) -> Formula:
    if kind == "numeric_state":
        return _in_range(fields, entity_id)
    if kind != "state":
        state = _switched(kind, fields, entity_id)
        return every(none(among(entity_id, [OPPOSITE[state]])), None) if state else None
    values = literals(fields.get("state"))
    matches = among(_variable(fields, entity_id), values) if values else None
    if "for" not in fields:
        return matches
    held = seconds(fields["for"])
    return every(matches, None if held is None else between(_age(entity_id), held, closed=True))


def _changed(fields: Config, entity_id: str) -> Formula:
    variable = _variable(fields, entity_id)
    to, source, not_to = (literals(fields.get(key)) for key in ("to", "from", "not_to"))
    facts = [among(variable, to)] if to else []
    if excluded := not_to + (source if len(source) == 1 and not to else []):
        facts.append(none(among(variable, excluded)))
    held = seconds(fields.get("for", 0))
    if (to or source) and held is not None and "attribute" not in fields:
        facts.append(between(_age(entity_id), high=held + 1))
    return every(*facts)


def _in_range(fields: Config, entity_id: str) -> Formula:
    if "value_template" in fields:
        return None
    above, below = number(fields.get("above")), number(fields.get("below"))
    low, high = -inf if above is None else above, inf if below is None else below
    is_whole = all(number(fields[key]) is not None for key in ("above", "below") if key in fields)
    return every(between(_variable(fields, entity_id), low, high), is_whole or None)


def _window(fields: Config) -> Formula:
    after, before = seconds(fields.get("after", 0)), seconds(fields.get("before", DAY))
    if after is None or before is None:
        return None
    if after < before:
        return between(CLOCK, after, before, closed=True)
    return after == before or none(between(CLOCK, before, after, closed=True))


def _weekdays(fields: Config) -> Formula:
    return among(WEEKDAY, as_list(fields["weekday"])) if "weekday" in fields else True


def _daylight(fields: Config) -> Formula:
    sides: list[Formula] = []
    for side in ("after", "before"):
        event, offset = fields.get(side), seconds(fields.get(f"{side}_offset", 0))
        if event in SUN_EVENTS and offset is not None:
            sides.append(between(event, offset) if side == "after" else between(event, high=offset))
        elif event:
            sides.append(None)
    # Core reads this one pair as the night, and any other as a span within one day.
    is_night = (fields.get("after"), fields.get("before")) == ("sunset", "sunrise")
    return some(*sides) if is_night else every(*sides or [None])


def _moment(kind: str, fields: Config) -> Formula:
    if kind == "sun":
        event, offset = fields.get("event"), seconds(fields.get("offset", 0))
        # A longer offset may reach into another day, whose sunrise and sunset then count.
        if event not in SUN_EVENTS or offset is None or abs(offset) > HOUR:
            return None
        return between(event, offset - MINUTE, offset + MINUTE)
    if kind == "time_pattern":
        hour = number(fields.get("hours"))
        return None if hour is None else between(CLOCK, hour * HOUR, (hour + 1) * HOUR, closed=True)
    times = [seconds(at) if isinstance(at, str) else None for at in as_list(fields.get("at"))]
    return every(None if None in times or not times else among(CLOCK, times), _weekdays(fields))
