"""The services and targets that an automation needs in order to work."""

from collections.abc import Iterator, Mapping
from typing import Any

from .actions import Kind, is_enabled, steps_of
from .config import Config, as_list, conditions_of, triggers_of
from .gates import conditions_in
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
        elif step.kind is Kind.WAIT_FOR_TRIGGER:
            yield from _watched(step.config["wait_for_trigger"])
        else:
            for conditions in conditions_in(step):
                yield from _watched(conditions)


def scenes_created_by(config: Config) -> set[str]:
    """Return the scenes that exist only once the automation has run."""
    return {
        f"scene.{call.data.get('scene_id')}"
        for call in calls_of(config)
        if call.service == "scene.create"
    }


def _watched(items: Any) -> Iterator[Target]:
    for item in as_list(items):
        if isinstance(item, Mapping) and is_enabled(item):
            yield target_of({"entity_id": item.get("entity_id")}, item.get("target"))
            for key in ("conditions", "condition", "and", "or", "not", "triggers"):
                yield from _watched(item.get(key))
