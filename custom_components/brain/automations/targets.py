"""What a step calls, and on what."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
import re
from typing import Any, Final

from .actions import Kind, Step, steps_of
from .config import Config, as_list

# The fields of a target that stand for entities without naming them.
INDIRECT_FIELDS: Final = ("area_id", "device_id", "floor_id", "label_id")
# Any other action of the script domain is a script's own name.
SCRIPT_SERVICES: Final = frozenset({"turn_on", "turn_off", "toggle", "reload"})

_ITSELF: Final = re.compile(r"\s*\{\{-?\s*this\.entity_id\s*-?\}\}\s*")
_TARGET_FIELDS: Final = frozenset({"entity_id", *INDIRECT_FIELDS})
# Fields by which an action names entities beside its target.
_ENTITY_FIELDS: Final = ("_entity_id", "entities", "group_members")
# Device actions whose type is not the name of the service that they call.
_DEVICE_SERVICES: Final = {
    "cover.open": "cover.open_cover",
    "cover.close": "cover.close_cover",
    "cover.set_position": "cover.set_cover_position",
}


@dataclass(frozen=True, slots=True)
class Target:
    """The ids that a step names. `entities` may hold registry ids, as the editor writes them."""

    entities: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()
    areas: tuple[str, ...] = ()
    floors: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    everything: bool = False
    templated: bool = False


_NOTHING: Final = Target()
_TEMPLATED: Final = Target(templated=True)


@dataclass(frozen=True, slots=True)
class Call:
    """A service call, scene step or device action. `service` is None when it is a template."""

    step: Step
    service: str | None
    target: Target
    data: Config = field(default_factory=dict)
    # Entities named in the data, such as the speaker of `tts.speak`.
    mentioned: Target = _NOTHING


def is_template(value: Any) -> bool:
    """Tell whether Core would render a value."""
    return isinstance(value, str) and ("{{" in value or "{%" in value or "{#" in value)


def calls_of(config: Config) -> Iterator[Call]:
    """Yield everything that an automation or a script calls, disabled steps included."""
    for step in steps_of(config):
        if call := call_of(step):
            yield call


def call_of(step: Step) -> Call | None:
    """Return what a step calls, or None for a step that only waits, tests or branches."""
    config = step.config
    if step.kind is Kind.CALL:
        return _service_call(step)
    if step.kind is Kind.SCENE:
        return Call(step, "scene.turn_on", target_of({"entity_id": config["scene"]}))
    if step.kind is Kind.DEVICE:
        service = f"{config.get('domain')}.{config.get('type')}"
        key = "entity_id" if "entity_id" in config else "device_id"
        target = target_of({key: config[key]})
        return Call(step, _DEVICE_SERVICES.get(service, service), target, config)
    return None


def target_of(*sources: Any) -> Target:
    """Merge the target fields of some mappings, any of which may be one whole template."""
    templated = False
    found: dict[str, list[str]] = {}
    for source in sources:
        if isinstance(source, str):
            templated = templated or is_template(source)
        elif source and isinstance(source, Mapping):
            for key in _TARGET_FIELDS.intersection(source):
                for value in map(str, as_list(source[key])):
                    if is_template(value):
                        templated = True
                    elif value not in ("", "none"):
                        found.setdefault(key, []).append(value)
    if not found:
        return _TEMPLATED if templated else _NOTHING
    entities = [e.strip().lower() for value in found.get("entity_id", ()) for e in value.split(",")]
    return Target(
        entities=tuple(dict.fromkeys(e for e in entities if e not in ("", "all", "none"))),
        devices=tuple(found.get("device_id", ())),
        areas=tuple(found.get("area_id", ())),
        floors=tuple(found.get("floor_id", ())),
        labels=tuple(found.get("label_id", ())),
        everything="all" in entities,
        templated=templated,
    )


def scene_states(entities: Any) -> dict[str, str | None]:
    """Return the state that a scene's `entities` gives each one, or None where it gives none."""
    if not isinstance(entities, Mapping):
        return {}
    states: dict[str, str | None] = {}
    for entity_id, value in entities.items():
        state = value.get("state") if isinstance(value, Mapping) else value
        if isinstance(state, bool):
            state = "on" if state else "off"
        states[str(entity_id).lower()] = None if state is None or is_template(state) else str(state)
    return states


def _service_call(step: Step) -> Call:
    config = step.config
    name = config.get("action", config.get("service", config.get("service_template")))
    service = None if is_template(name) else str(name).lower()
    parts = [config.get("data"), config.get("data_template")]
    data = {k: v for part in parts if isinstance(part, Mapping) for k, v in part.items()}
    sources = [config.get("target"), {"entity_id": config.get("entity_id")}, *parts]
    if service == "automation.turn_off":
        sources = [_without_itself(source) for source in sources]
    mentioned = [
        {"entity_id": list(value) if isinstance(value, Mapping) else value}
        for key, value in data.items()
        if str(key).endswith(_ENTITY_FIELDS)
    ]
    return Call(step, service, target_of(*sources), data, target_of(*mentioned))


def _without_itself(source: Any) -> Any:
    """Drop the one template whose meaning is known: an automation switching itself off."""
    if not isinstance(source, Mapping):
        return source
    others = [v for v in as_list(source.get("entity_id")) if not _ITSELF.fullmatch(str(v))]
    return {**source, "entity_id": others}
