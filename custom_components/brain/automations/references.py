"""The services and targets that an automation needs in order to work."""

from collections.abc import Iterator, Mapping
from typing import Any

from .actions import Kind, Step, is_enabled, steps_of
from .config import Config, as_list, conditions_of, triggers_of
from .targets import Target, call_of, calls_of, target_of


def services_of(config: Config) -> list[str]:
    """Return the services that the enabled steps call by name."""
    return list(
        dict.fromkeys(
            call.service
            for call in calls_of(config)
            if call.service and call.step.enabled and call.step.kind is not Kind.DEVICE
        )
    )


def targets_of(config: Config) -> Iterator[Target]:
    """Yield what the enabled triggers, conditions and steps name."""
    yield from _watched([*triggers_of(config), *conditions_of(config)])
    for step in steps_of(config):
        if not step.enabled:
            continue
        if call := call_of(step):
            yield call.target
            yield call.mentioned
        else:
            yield from _watched(_tests_in(step))


def scenes_created_by(config: Config) -> set[str]:
    """Return the scenes that exist only once the automation has run."""
    return {
        f"scene.{call.data.get('scene_id')}"
        for call in calls_of(config)
        if call.service == "scene.create"
    }


def _tests_in(step: Step) -> list[Any]:
    """Return the conditions or triggers that a step holds."""
    if step.kind is Kind.CONDITION:
        return [step.config]
    if step.kind in (Kind.IF, Kind.WAIT_FOR_TRIGGER):
        return as_list(step.config[step.kind.value])
    if step.kind in (Kind.CHOOSE, Kind.REPEAT):
        return [
            test
            for option in as_list(step.config[step.kind.value])
            if isinstance(option, Mapping)
            for key in ("conditions", "while", "until")
            for test in as_list(option.get(key))
        ]
    return []


def _watched(items: list[Any]) -> Iterator[Target]:
    for item in items:
        if isinstance(item, Mapping) and is_enabled(item):
            yield target_of({"entity_id": item.get("entity_id")}, item.get("target"))
            for key in ("conditions", "condition", "and", "or", "not", "triggers"):
                yield from _watched(as_list(item.get(key)))
