"""Reads what is to be done: a message, things to switch, or both."""

from dataclasses import dataclass
import re
from typing import Any, Final

from ....base.message import Message
from ....house.inventory import EntityRecord
from ..words import Word, joined
from . import sentences
from .names import Found, Names

_SWITCHED: Final = frozenset(
    {"climate", "fan", "humidifier", "input_boolean", "light", "media_player", "switch"}
)
_JOINS: Final = frozenset({"and", "then", "also", "please"})
_VERBS: Final = re.compile(
    r"turn|switch|put|power|shut|tell|notify|alert|warn|remind|ping|message|text|let|send|give|id?"
)
_REMINDER: Final = re.compile(
    r"(?:(?:remind|tell) (?:me|us) (?:to|that)|remind (?:me|us) about) (?=.)"
)
_SEQUEL: Final = re.compile(
    r" then | and (?:also |please )*"
    r"(?:tell|notify|alert|warn|remind|ping|message|text|let|send|give|id?)\b"
)
# With one of these, a part of what looks like a message may be a condition, a day or a command.
_NOT_A_MESSAGE: Final = re.compile(
    r"\b(?:when|whenever|once|if|unless|until|till|while|after|before|as soon|next|every|each|but"
    r"|and|or|then|only|except|provided|assuming|as long|during|again|twice|later|earlier|at"
    r"|today|tonight|tomorrow|morning|afternoon|evening|night|\w+days?|weekends?|christmas"
    r"|january|february|march|april|may|june|july|august|september|october|november|december"
    r"|mon|tues?|weds?|thu|thurs?|fri|sat|sun|tmrw?|tomoz|2 moro|tonite|repeat\w*|forever"
    r"|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)(?= \d)"
    r"|on (?:\w+ )?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|twelf|\w+een|\w+ie)th)"
    r"|(?<=\w )(?<!to )(?:turn|switch) (?:\w+ )*o(?:n|ff)"
    r"|(?:second|minute|min|hour|day|week|month|year)s?)\b|\bon \d|\d (?:am|pm|st|nd|rd|th)\b|\d:"
)


@dataclass(frozen=True, slots=True)
class Actions:
    """The entities to switch, each with its state, and the message as in `Draft.tell`."""

    switched: tuple[tuple[EntityRecord, str], ...] = ()
    tell: str | None = None

    @property
    def actions(self) -> tuple[dict[str, Any], ...]:
        """Return one call for each action that is needed."""
        targets: dict[str, list[str]] = {}
        for entity, state in self.switched:
            ids = targets.setdefault(f"{entity.domain}.turn_{state}", [])
            ids += [] if entity.entity_id in ids else [entity.entity_id]
        return tuple(
            {"action": action, "target": {"entity_id": ids if len(ids) > 1 else ids[0]}}
            for action, ids in targets.items()
        )


def opens(words: list[Word]) -> bool:
    """Tell whether some words begin as a thing to do does."""
    return bool(_VERBS.fullmatch(next((w.text for w in words if w.text not in _JOINS), "")))


def begins_now(words: list[Word]) -> bool:
    """Tell whether a moment after these words may be that of the last action alone.

    In "turn on the kettle and tell me when it turns off", the kettle is not to wait.
    """
    return _SEQUEL.search(joined(words)) is not None


def read(words: list[Word], text: str, names: Names, it: EntityRecord | None) -> Found[Actions]:
    """Return what some words of a text ask for. `it` is what that word stands for."""
    if not opens(words):
        return None
    while words[0].text in _JOINS:
        words = words[1:]
    if words[-1].text == "please":
        words = words[:-1]
    if whole := _single(words, text, names, it):
        return whole
    for index in range(2, len(words) - 1):
        is_join = words[index].text in _JOINS
        is_cut = is_join or words[index].text in ("turn", "switch")
        if is_cut and (first := _single(words[:index], text, names, it)):
            # "Remind me to go up and turn off the heater" may be all one message.
            if isinstance(first, Actions) and (first.tell or not (is_join or first.switched)):
                return None
            # After another thing has been named, "it" could be either.
            is_clear = isinstance(first, Actions) and not first.switched
            return _both(first, read(words[index:], text, names, it if is_clear else None))
    return None


def _single(words: list[Word], text: str, names: Names, it: EntityRecord | None) -> Found[Actions]:
    said = joined(words)
    if opening := _REMINDER.match(said):
        return _reminder(words, said[opening.end() :], text)
    found: list[Actions | Message] = []
    for form, slots in sentences.parses(said, sentences.ACTION):
        if form == "tell":
            return Actions(tell="")
        targets = _targets(slots["name"], names, it)
        if isinstance(targets, list):
            found.append(Actions(tuple((entity, slots["state"]) for entity in targets)))
        elif targets:
            found.append(targets)
    return found[0] if found and all(other == found[0] for other in found) else None


def _reminder(words: list[Word], message: str, text: str) -> Actions | None:
    if _NOT_A_MESSAGE.search(message):
        return None
    after = text[words[-1].end :]
    closing = after[: len(after) - len(after.lstrip("\"')\u2019\u201d"))]
    own = text[words[2].end : words[-1].end].strip() + closing
    return Actions(tell=own[0].upper() + own[1:])


def _targets(said: str, names: Names, it: EntityRecord | None) -> Found[list[EntityRecord]]:
    if said == "it":
        return [it] if it and _is_switched(it) else None
    if found := names.some(said, _is_switched):
        return found
    parts = [names.some(part, _is_switched) for part in said.split(" and ")]
    if None in parts:
        return None
    question = next((part for part in parts if isinstance(part, Message)), None)
    return question or [entity for part in parts if isinstance(part, list) for entity in part]


def _is_switched(entity: EntityRecord) -> bool:
    return entity.domain in _SWITCHED


def _both(first: Actions | Message, rest: Found[Actions]) -> Found[Actions]:
    if not isinstance(rest, Actions):
        return rest
    if isinstance(first, Message):
        return first
    ids = {entity.entity_id for entity, _ in first.switched}
    if any(e.entity_id in ids for e, _ in rest.switched) or None not in (first.tell, rest.tell):
        return None
    return Actions(first.switched + rest.switched, rest.tell if first.tell is None else first.tell)
