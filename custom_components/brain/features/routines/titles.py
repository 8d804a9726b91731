"""Says what a routine would do, and when."""

from collections.abc import Sequence
from typing import Final

from ...base.message import Message
from ...base.wording import listed
from .conditions import CONDITIONS
from .routine import Effect, Routine, Step, Term
from .triggers import TRIGGERS, is_timed
from .words import Entities, name_of, percent

# As a title's first words, and later in it.
_ACTIONS: Final = {
    "on": ("card_do_on", "card_also_on"),
    "off": ("card_do_off", "card_also_off"),
    "open": ("card_do_open", "card_also_open"),
    "closed": ("card_do_closed", "card_also_closed"),
}


def title(routine: Routine, entities: Entities) -> Message:
    """Name a routine."""
    first, *others = routine.steps
    actions = _actions(first.effects, entities)
    words = Message.of("card_title", deeds=actions, moment=occasion(first, entities))
    for step in others:
        words = Message.of("routine_title_and_off", on=words, moment=occasion(step, entities))
    return words


def moment(trigger: Term, entities: Entities) -> Message:
    """Say what sets a step off, as in "at sunset"."""
    return TRIGGERS[trigger.kind].words(trigger, entities)


def occasion(step: Step, entities: Entities) -> Message:
    """Say what sets a step off, and what must hold then."""
    words = moment(step.trigger, entities)
    if is_timed(step) and not step.condition("days"):
        words = Message.of("routine_on_days", moment=words, days=Message("routine_on_daily"))
    for term in step.conditions:
        own = CONDITIONS[term.kind].words(term, entities)
        if term.kind == "days":
            words = Message.of("routine_on_days", moment=words, days=own)
        else:
            words = Message.of("routine_provided", moment=words, condition=own)
    return words


def _actions(effects: Sequence[Effect], entities: Entities) -> Message | str:
    alike: dict[tuple[str, int | None], list[str]] = {}
    for entity_id, state, brightness in effects:
        level = brightness and percent(brightness)
        alike.setdefault((state, level), []).append(name_of(entity_id, entities))
    actions: list[Message] = []
    for (state, level), names in alike.items():
        action = Message.of(_ACTIONS[state][bool(actions)], names=listed(names))
        actions.append(Message.of("card_at_level", deed=action, percent=level) if level else action)
    return listed(actions)
