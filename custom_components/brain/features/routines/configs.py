"""The automation that does a routine, in Core's plainest triggers and conditions."""

from typing import Any

from ...base.states import domain_of, service_for
from .conditions import CONDITIONS
from .routine import Effect, Routine, Step
from .triggers import TRIGGERS, is_timed
from .triggers.trigger import Parts

type _Config = dict[str, Any]


def body(routine: Routine) -> _Config:
    """Return a routine's automation, without its id and its words."""
    if len(routine.steps) == 1:
        (step,) = routine.steps
        return {
            "triggers": [_parts(step).trigger],
            "conditions": _conditions(step),
            "actions": _actions(step),
            "mode": "single",
        }
    # At the top, conditions keep the many firings that do nothing out of the logbook.
    branches = [_all_of([_fired(step), *_conditions(step)]) for step in routine.steps]
    choices = [{"conditions": [_fired(step)], "sequence": _actions(step)} for step in routine.steps]
    return {
        "triggers": [_parts(step).trigger | {"id": _id(step)} for step in routine.steps],
        "conditions": [{"condition": "or", "conditions": branches}],
        "actions": [{"choose": choices}],
        # Someone may walk in while a slow lamp is still being turned off.
        "mode": "queued",
    }


def action(effect: Effect) -> _Config:
    """Return the call that puts an entity into a state."""
    return {
        "action": service_for(domain_of(effect.entity_id), effect.state),
        "target": {"entity_id": effect.entity_id},
        **({"data": {"brightness": effect.brightness}} if effect.brightness else {}),
    }


def _parts(step: Step) -> Parts:
    return TRIGGERS[step.trigger.kind].config(step.trigger)


def _conditions(step: Step) -> list[_Config]:
    return [*_parts(step).guards, *(CONDITIONS[term.kind].config(term) for term in step.conditions)]


def _actions(step: Step) -> list[_Config]:
    if is_timed(step):
        return list(map(action, step.effects))
    return [_while_off(effect) if effect.brightness else action(effect) for effect in step.effects]


def _while_off(effect: Effect) -> _Config:
    """Return a call that leaves a lit lamp at the level that someone has given it since."""
    is_off = {"condition": "state", "entity_id": effect.entity_id, "state": "off"}
    return {"if": [is_off], "then": [action(effect)]}


def _id(step: Step) -> str:
    return f"turn_{step.effects[0].state}"


def _fired(step: Step) -> _Config:
    return {"condition": "trigger", "id": _id(step)}


def _all_of(conditions: list[_Config]) -> _Config:
    return {"condition": "and", "conditions": conditions} if conditions[1:] else conditions[0]
