"""Walks a sequence of actions, however deeply it nests."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Final

from .config import Config

type Path = tuple[str | int, ...]


class Kind(StrEnum):
    """What a step does, by its key. In Core's order, which decides when a step has several."""

    DELAY = "delay"
    WAIT_TEMPLATE = "wait_template"
    CONDITION = "condition"
    EVENT = "event"
    DEVICE = "device_id"
    SCENE = "scene"
    REPEAT = "repeat"
    CHOOSE = "choose"
    WAIT_FOR_TRIGGER = "wait_for_trigger"
    VARIABLES = "variables"
    IF = "if"
    CALL = "action"
    STOP = "stop"
    PARALLEL = "parallel"
    SEQUENCE = "sequence"
    RESPONSE = "set_conversation_response"
    UNKNOWN = "unknown"


_ALIASES: Final = {Kind.CONDITION: ("and", "or", "not"), Kind.CALL: ("service", "service_template")}
_KINDS: Final = {key: kind for kind in Kind for key in (kind.value, *_ALIASES.get(kind, ()))}
_BRANCHES: Final = {
    Kind.CHOOSE: ("default",),
    Kind.IF: ("then", "else"),
    Kind.PARALLEL: ("parallel",),
    Kind.SEQUENCE: ("sequence",),
}
_FALSE: Final = frozenset({"false", "no", "off", "disable", "0"})


@dataclass(frozen=True, slots=True)
class Step:
    """One action. `path` indexes the config; `enabled` is False under a disabled parent too."""

    path: Path
    kind: Kind
    config: Config
    enabled: bool


def is_enabled(item: Config) -> bool:
    """Tell whether a step, trigger or condition can run. One enabled by a template can."""
    return str(item.get("enabled", True)).strip().lower() not in _FALSE


def steps_of(config: Config) -> Iterator[Step]:
    """Yield every step of an automation or a script, each parent before its children."""
    for key in ("actions", "action", "sequence"):
        if key in config:
            return walk(config[key], (key,))
    return iter(())


def walk(actions: Any, path: Path = (), *, enabled: bool = True) -> Iterator[Step]:
    """Yield every step of one action or a list of them, each parent before its children."""
    for item_path, item in _items(actions, path):
        if isinstance(item, list):
            yield from walk(item, item_path, enabled=enabled)
        elif isinstance(item, Mapping):
            kind = next((kind for key, kind in _KINDS.items() if key in item), Kind.UNKNOWN)
            step = Step(item_path, kind, item, enabled and is_enabled(item))
            yield step
            for branch_path, branch in branches(step):
                yield from walk(branch, branch_path, enabled=step.enabled)


def branches(step: Step) -> Iterator[tuple[Path, Any]]:
    """Yield the sequences directly inside a step."""
    if step.kind in (Kind.CHOOSE, Kind.REPEAT):
        key = step.kind.value
        for path, option in _items(step.config[key], (*step.path, key)):
            if isinstance(option, Mapping):
                yield (*path, "sequence"), option.get("sequence")
    for key in _BRANCHES.get(step.kind, ()):
        if key in step.config:
            yield (*step.path, key), step.config[key]


def _items(value: Any, path: Path) -> list[tuple[Path, Any]]:
    if isinstance(value, list | tuple):
        return [((*path, index), item) for index, item in enumerate(value)]
    return [(path, value)]
