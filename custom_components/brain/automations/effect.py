"""Whether an automation does one thing that a press can be compared with."""

from collections.abc import Mapping

from ..model.states import TOGGLE, asked_state, domain_of
from .config import Config, actions_of, as_list

# Turning one of these on runs something else, which has no one state to compare.
_RUNS = frozenset({"automation", "scene", "script"})


def single_effect(config: Config) -> tuple[str, str] | None:
    """Return the entity and its state when the whole action is one entity going to one state."""
    steps = [step for step in actions_of(config) if step.get("enabled") is not False]
    if len(steps) != 1:
        return None
    action = steps[0].get("action", steps[0].get("service"))
    target, data = steps[0].get("target"), steps[0].get("data", {})
    if not (isinstance(action, str) and isinstance(target, Mapping) and isinstance(data, Mapping)):
        return None
    entity_ids = as_list(target.get("entity_id"))
    if set(target) != {"entity_id"} or len(entity_ids) != 1:
        return None
    entity_id, state = str(entity_ids[0]), asked_state(action.partition(".")[2], data)
    plain = entity_id.count(".") == 1 and "{" not in entity_id
    if not plain or state is None or state == TOGGLE or domain_of(entity_id) in _RUNS:
        return None
    return entity_id, state
