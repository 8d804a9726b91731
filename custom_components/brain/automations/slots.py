"""The places in a config that hold a name or a template, disabled parts left out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Final

from .actions import Kind, Step, is_enabled
from .config import Config, as_list, trigger_kind
from .named import NameKind
from .targets import SCRIPT_SERVICES, call_of, is_template

TARGET_SORTS: Final = {
    "entity_id": NameKind.ENTITY,
    "device_id": NameKind.DEVICE,
    "area_id": NameKind.AREA,
    "floor_id": NameKind.FLOOR,
    "label_id": NameKind.LABEL,
}
# Keys of a trigger or a condition that take an entity in place of a number, a time or a place.
_ENTITY_OPTIONS: Final = frozenset(
    {"above", "below", "at", "after", "before", "zone", "zones", "entity"}
)
_NESTED_TESTS: Final = frozenset({"conditions", "condition", "and", "or", "not", "triggers"})
# Core never renders these.
_INERT: Final = frozenset({"alias", "description", "note", "metadata", "id"})
# The parts of a step that hold other steps, or tests, and so are read on their own.
_WALKED: Final = frozenset({"sequence", "then", "else", "default", "parallel", "choose", "repeat"})
_TESTS: Final = ("if", "wait_for_trigger", "conditions", "while", "until")
_ENTITY_FIELDS: Final = ("entity_id", "entity_ids", "entity", "entities", "group_members")
_PLAYER_FIELDS: Final = frozenset({"media_player", "source_player", "master"})
# Actions that are meant for entities that are gone, disabled or not yet made.
_NEED_NO_ENTITY: Final = (
    "logbook.log",
    "recorder.",
    "python_script.",
    "pyscript.",
    "homeassistant.enable_",
    "homeassistant.disable_",
)
# Their data is whatever the user defined, so a key's name says nothing.
_FREE_DATA: Final = ("rest_command.", "shell_command.", "esphome.")
# Actions whose data is sure to mean Core's own areas and labels, not a vacuum's or a mailbox's.
_TARGETED: Final = (".turn_on", ".turn_off", ".toggle", "_cover", ".lock", ".unlock")
# Only an entity of these stands for its state in a state condition.
_STATE_HELPERS: Final = tuple(
    f"input_{kind}." for kind in ("boolean", "datetime", "number", "select", "text")
)


@dataclass(frozen=True, slots=True)
class Slot:
    """A value, and what it must name. With no sort, only its templates' look-ups count."""

    value: Any
    sort: NameKind | None = None
    # The value is a target: a mapping of ids by their sort.
    is_target: bool = False
    # It may be another system's id, so only the shape of one of Core's counts.
    foreign: bool = False
    # Core checks it while it loads the config.
    validated: bool = False
    passed_to: tuple[str, str] | None = None


def slots_of_tests(tests: Any) -> Iterator[Slot]:
    """Yield the slots of triggers or conditions, however they nest."""
    for test in as_list(tests):
        if not isinstance(test, Mapping):
            yield Slot(test)
        elif is_enabled(test):
            by_device = "device" in (trigger_kind(test), test.get("condition"))
            for key, value in test.items():
                if key in _NESTED_TESTS:
                    yield from slots_of_tests(value)
                elif key not in _INERT:
                    yield Slot(value)
                    yield from _option(key, value, by_device=by_device)
            if test.get("condition") == "state":
                states = as_list(test.get("state"))
                yield Slot(
                    [s for s in states if str(s).startswith(_STATE_HELPERS)], NameKind.ENTITY
                )


def slots_of_step(step: Step) -> Iterator[Slot]:
    """Yield a step's own slots, not those of the steps inside it."""
    config = step.config
    if step.kind is Kind.CONDITION:
        yield from slots_of_tests(config)
        return
    options = as_list(config[step.kind.value]) if step.kind in (Kind.CHOOSE, Kind.REPEAT) else []
    for part in (config, *options):
        for key, value in part.items() if isinstance(part, Mapping) else ():
            if key in _TESTS:
                yield from slots_of_tests(value)
            elif key not in _WALKED and key not in _INERT:
                yield Slot(value)
    if step.kind is Kind.SCENE:
        yield Slot(config["scene"], NameKind.ENTITY)
    elif step.kind is Kind.DEVICE:
        yield Slot(config["device_id"], NameKind.DEVICE, validated=True)
        yield Slot(config.get("entity_id"), NameKind.ENTITY, validated=True)
    elif call := call_of(step):
        yield from _call(config, call.service or "", call.data)


def _option(key: str, value: Any, *, by_device: bool = False) -> Iterator[Slot]:
    if key == "target":
        yield Slot(value, is_target=True)
    elif key in ("entity_id", "device_id"):
        yield Slot(value, TARGET_SORTS[key], foreign=not by_device, validated=by_device)
    elif key == "event_data" and isinstance(value, Mapping):
        yield Slot(value.get("entity_id"), NameKind.ENTITY)
        yield Slot(value.get("device_id"), NameKind.DEVICE, foreign=True)
    elif key not in ("variables", "event_data_template", "context"):
        if key in _ENTITY_OPTIONS:
            yield Slot(value, NameKind.ENTITY)
        for item in as_list(value):
            for inner, held in item.items() if isinstance(item, Mapping) else ():
                yield from _option(inner, held)


def _call(config: Config, service: str, data: Config) -> Iterator[Slot]:
    if service:
        yield Slot(config.get("action", config.get("service", service)), NameKind.SERVICE)
    if service.startswith(_NEED_NO_ENTITY):
        return
    yield Slot(config.get("target"), is_target=True)
    yield Slot(config.get("entity_id"), NameKind.ENTITY)
    domain, _, name = service.partition(".")
    if domain == "script" and name not in SCRIPT_SERVICES:
        yield from _passed([service], data)
    elif not service.startswith(_FREE_DATA):
        yield from _data(service, data)
    if service == "script.turn_on":
        scripts = [
            script
            for source in (config, config.get("target"), data)
            if isinstance(source, Mapping)
            for script in as_list(source.get("entity_id"))
        ]
        yield from _passed(scripts, data.get("variables"))


def _data(service: str, data: Config) -> Iterator[Slot]:
    for key, value in data.items():
        if key in TARGET_SORTS:
            yield Slot(value, TARGET_SORTS[key], foreign=not service.endswith(_TARGETED))
        elif key in _PLAYER_FIELDS or (str(key).endswith(_ENTITY_FIELDS) and "remove" not in key):
            yield Slot(list(value) if isinstance(value, Mapping) else value, NameKind.ENTITY)
    if service.startswith("notify.") and isinstance(extra := data.get("data"), Mapping):
        # The camera that a phone shows with the message.
        yield Slot(extra.get("entity_id"), NameKind.ENTITY)


def _passed(scripts: list[Any], fields: Any) -> Iterator[Slot]:
    for key, value in fields.items() if isinstance(fields, Mapping) else ():
        slot = Slot(value, NameKind.ENTITY)
        for script in scripts:
            if not is_template(script):
                yield replace(slot, passed_to=(str(script), str(key)))
