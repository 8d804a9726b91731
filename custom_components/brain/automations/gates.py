"""The triggers and conditions of an automation or a script, wherever they stand."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
import re
from typing import Any, Final

from .actions import Kind, Step, is_enabled, steps_of
from .config import Config, as_list, conditions_of, trigger_kind, triggers_of
from .targets import target_of

LOGIC: Final = ("and", "or", "not")

_TEXT: Final = r"""\s*['"]([^'"\\]*)['"]\s*"""
_STATE_TEMPLATES: Final = (
    re.compile(rf"\s*\{{\{{\s*is_state\({_TEXT},{_TEXT}\)\s*\}}\}}\s*"),
    re.compile(rf"\s*\{{\{{\s*states\({_TEXT}\)\s*=={_TEXT}\}}\}}\s*"),
)
_ID_TEMPLATE: Final = re.compile(rf"\s*\{{\{{\s*trigger\.id\s*=={_TEXT}\}}\}}\s*")
_LOOKUP: Final = re.compile(rf"\b(?:states|is_state|state_attr|is_state_attr)\({_TEXT}(?=[,)])")
_ARITHMETIC: Final = frozenset({"abs", "and", "float", "in", "int", "not", "or", "round"})


@dataclass(frozen=True, slots=True)
class Gate:
    """Conditions that must all hold for some steps to run."""

    conditions: list[Any]
    # Nothing runs between the trigger and this test.
    is_immediate: bool


def live_triggers(config: Config) -> list[Config]:
    """Return the triggers that are not disabled."""
    return [t for t in triggers_of(config) if isinstance(t, Mapping) and is_enabled(t)]


def trigger_id(trigger: Config, index: int) -> str:
    """Return the id by which conditions know a trigger."""
    return str(trigger.get("id", index))


def entities_in(part: Config) -> tuple[str, ...]:
    """Return the entity or registry ids that a trigger or a condition watches."""
    return target_of({"entity_id": part.get("entity_id")}, part.get("target")).entities


def read_condition(condition: Any) -> tuple[str, Config, list[Any]]:
    """Return a condition's kind, its fields and the conditions inside it, in any shorthand."""
    if not isinstance(condition, Mapping):
        condition = {"condition": condition}
    kind = condition.get("condition")
    if isinstance(kind, list):
        return "and", condition, kind
    for logic in LOGIC:
        if kind == logic or (kind is None and logic in condition):
            return logic, condition, as_list(condition.get("conditions", condition.get(logic)))
    template = condition.get("value_template") if kind == "template" else kind
    if plain := plain_template(template):
        return plain["condition"], {**condition, **plain}, []
    return str(kind), condition, []


def plain_template(template: Any) -> dict[str, Any] | None:
    """Return the condition that a template amounts to, if it only compares a state or an id."""
    for pattern in _STATE_TEMPLATES:
        if match := pattern.fullmatch(str(template)):
            return {"condition": "state", "entity_id": match[1], "state": match[2]}
    match = _ID_TEMPLATE.fullmatch(str(template))
    return {"condition": "trigger", "id": match[1]} if match else None


def template_inputs(template: str) -> list[str]:
    """Return the entities that a template reads, or none if its result may rest on more."""
    rest = re.sub(_TEXT, " ", _LOOKUP.sub(" ", template))
    is_plain = _ARITHMETIC.issuperset(re.findall(r"[A-Za-z_]\w*", rest))
    return _LOOKUP.findall(template) if is_plain else []


def read_trigger(trigger: Config) -> tuple[str, Config]:
    """Return a trigger's kind and its fields. A template on one state reads as a state trigger."""
    kind = trigger_kind(trigger)
    plain = plain_template(trigger.get("value_template")) if kind == "template" else None
    if plain and "state" in plain:
        return "state", {**trigger, "entity_id": plain["entity_id"], "to": plain["state"]}
    return kind, trigger


def leaves(conditions: list[Any]) -> Iterator[tuple[str, Config]]:
    """Yield the kind and fields of each enabled condition that holds no others."""
    for kind, fields, inner in map(read_condition, conditions):
        if is_enabled(fields):
            yield from leaves(inner) if kind in LOGIC else [(kind, fields)]


def gates_of(config: Config) -> Iterator[Gate]:
    """Yield the conditions among the enabled steps."""
    for index, step in enumerate(steps_of(config)):
        if step.enabled:
            is_immediate = index == 0 and step.kind is not Kind.REPEAT
            yield from (Gate(as_list(part), is_immediate) for part in conditions_in(step) if part)


def waits_of(config: Config) -> Iterator[Config]:
    """Yield the enabled triggers for which steps wait."""
    for step in steps_of(config):
        if step.enabled and step.kind is Kind.WAIT_FOR_TRIGGER:
            yield from live_triggers({"triggers": step.config["wait_for_trigger"]})


def parts_of(config: Config) -> Iterator[Config]:
    """Yield every enabled trigger and condition."""
    yield from live_triggers(config)
    yield from waits_of(config)
    for conditions in (conditions_of(config), *(gate.conditions for gate in gates_of(config))):
        yield from (fields for _, fields in leaves(conditions))


def conditions_in(step: Step) -> list[Any]:
    """Return what a step tests: for each of its branches, one condition, a list or None."""
    if step.kind is Kind.CONDITION:
        return [step.config]
    if step.kind is Kind.IF:
        return [step.config["if"]]
    if step.kind not in (Kind.CHOOSE, Kind.REPEAT):
        return []
    options = [o for o in as_list(step.config[step.kind.value]) if isinstance(o, Mapping)]
    return [option.get(key) for option in options for key in ("conditions", "while", "until")]
