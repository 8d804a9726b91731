"""Understands plain sentences about the house, with no model. No word may be left over."""

from collections.abc import Iterator
from itertools import pairwise
import re
from typing import Final

from ....base.message import Message
from ....checks.chores.section import APPLIANCES
from ....house.inventory import ENTITIES, PLACES
from ....house.snapshot import Snapshot
from ..draft import Draft, Refusal, too_long
from ..words import Word, is_question, joined, request
from . import actions, moments, sentences, standing
from .names import Names

# It does without the appliances if they could not be read.
SECTIONS: Final = (ENTITIES, PLACES, APPLIANCES)

_OPENER: Final = re.compile(r"when|once|after|as|next|moment|if|at|today|tonight|this|tomorrow")
_DAYS: Final = frozenset({"today", "tonight", "tomorrow"})
# The "to" after one of these may be its own: "when Sam returns to work".
_TAKES_TO: Final = frozenset({"back", "leave", "leaves", "left", "out", "return", "returns"})
_LONGEST_MOMENT: Final = 30


def understand(sentence: str, snapshot: Snapshot) -> Draft | Refusal | None:
    """Return a sentence's one meaning, a refusal, or None if it is beyond the grammar. Blocks.

    A standing rule is a draft marked `standing` where the rest of it was understood, so that its
    refusal can show that, and otherwise a refusal.
    """
    if reason := too_long(sentence) or snapshot.obstacle((ENTITIES, PLACES)):
        return Refusal(reason)
    words = request(sentence)
    if is_question(joined(words)):
        return None
    names = Names(snapshot)
    once = standing.without_marks(words, names)
    found = [
        meaning
        for moment, rest in _clauses(words if once is None else once)
        for meaning in _meanings(moment, rest, sentence, names, is_rule=once is not None)
    ]
    meaning = found[0] if found and all(other == found[0] for other in found) else None
    if isinstance(meaning, Draft):
        return meaning
    if once is not None:
        return Refusal(Message("vetting_standing"))
    return Refusal(meaning) if meaning else None


def _clauses(words: list[Word]) -> Iterator[tuple[list[Word], list[Word]]]:
    """Return each way to cut a sentence into a moment and what is to be done."""
    for index in range(1, len(words)):
        for moment, rest in _cuts(words[:index], words[index:]):
            if len(moment) <= _LONGEST_MOMENT and _OPENER.fullmatch(moment[0].text):
                yield moment, rest


def _cuts(head: list[Word], tail: list[Word]) -> Iterator[tuple[list[Word], list[Word]]]:
    yield head, tail
    if not actions.begins_now(head):
        yield tail, head
        # "Tonight, turn off the heater at 11."
        if head[0].text in _DAYS:
            yield [head[0], *tail], head[1:]
    # "Remind me at 5pm to start dinner."
    is_reminder = len(head) > 2 and joined(head[:2]) == "remind me"
    if is_reminder and head[-1].text not in _TAKES_TO and re.match(r"to [a-z]", joined(tail)):
        yield head[2:], [*head[:2], *tail]


def _is_actions_length(moment: list[Word], rest: list[Word], text: str) -> bool:
    """Tell whether a comma gives a length of time to the action: "…, for ten minutes turn on"."""
    pauses = (text[a.end : b.start] for a, b in pairwise(moment) if b.text == "for")
    return moment[-1].end <= rest[0].start and any("," in pause for pause in pauses)


def _meanings(
    moment: list[Word], rest: list[Word], text: str, names: Names, *, is_rule: bool
) -> Iterator[Draft | Message]:
    if not actions.opens(rest) or _is_actions_length(moment, rest, text):
        return
    entities = names.snapshot[ENTITIES]
    for reading in sentences.parses(joined(moment), sentences.MOMENT):
        if reading.slots.get("name") == "it":
            todo = actions.read(rest, text, names, None)
            named = todo.switched if isinstance(todo, actions.Actions) else ()
            trigger = moments.trigger(reading, names, named[0][0] if len(named) == 1 else None)
        elif trigger := moments.trigger(reading, names):
            watched = trigger.get("entity_id") if isinstance(trigger, dict) else None
            it = entities.get(watched) if isinstance(watched, str) else None
            todo = actions.read(rest, text, names, it)
        if trigger is None or todo is None:
            continue
        if isinstance(trigger, Message):
            yield trigger
        elif isinstance(todo, Message):
            yield todo
        else:
            # "At sunset", with no day, is how people say "at every sunset".
            is_daily = reading.form == "sun" and "day" not in reading.slots
            yield Draft(
                triggers=(trigger,),
                actions=todo.actions,
                tell=todo.tell,
                standing=is_rule or is_daily,
            )
