"""Decides who answers the ask bar. Only the wording decides."""

from dataclasses import dataclass
from enum import StrEnum
import re
from typing import Final

from ..model.draft import MAX_SENTENCE
from ..model.sections.inventory import Places
from . import words

_MOMENT: Final = (
    r"(?:when|whenever|once|if|after|as soon as|next time|any ?time|every|each|always|from now on"
    r"|everytime|(?<=me )moment|(?<=know )moment|tomorrow|tonight"
    r"|at (?:\d+|noon|midday|midnight|sunset|sunrise|dusk|dawn|next|half|quarter"
    r"|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
    r"|in (?:\w+ ){1,3}(?:seconds?|minutes?|mins?|hours?))\b"
)
_COMMAND: Final = (
    r"(?:(?:tell|notify|alert|warn|remind|ping|message|text|wake) (?:me|us)|let (?:me|us) know"
    r"|(?:i want|id like|i would like) to (?:know(?= when)|be (?:notified|told|alerted))|notify"
    r"|send|give me a (?:shout|heads up)|turn|switch|put|shut|power|toggle|open|close|lock|unlock"
    r"|start|stop|pause|play|set|dim|brighten|flash|raise|lower|run|activate|arm|disarm|announce"
    r"|make (?:it|sure))\b"
)
_OPENS_WITH_MOMENT: Final = re.compile(
    r"(?:when|whenever|once|as soon as|next time)\b"
    rf"|(?={_MOMENT}|(?:on \w+days?|today|this \w+)\b).*?\b{_COMMAND}"
)
_CLOSES_WITH_MOMENT: Final = re.compile(rf"{_COMMAND}.*?\b{_MOMENT}")
# "Tell me if the door is open" wants its answer now.
_ASKS_NOW: Final = re.compile(
    r"tell me if (?!.*\b(?:for|left|after|longer|minutes?|hours?|is opened)\b)"
    r".*\b(?:is|are|has|have|theres)\b"
    r"|tell me (?!when|whenever|once|if|after|as soon|next time|any ?time|every|each|at|to\b|that"
    r"|moment)"
)
# "When the freezer warms up, what happens?"
_TURNS_INTO_QUESTION: Final = re.compile(
    r"(?<!\bme )\b(?:whats?|why|how|which)\b"
    r"|\b(?:does|did|(?:do|will|would|should|can) (?:i|we|it))\b"
)
_TELL_OR_SWITCH: Final = re.compile(r"\b(?:(?:can|could|would|will) you|\w+ me|turn|switch)\b")
_SCENES: Final = re.compile(
    r"(?:design|redesign)\b"
    r"|(?:make|create|build|suggest|propose|generate|give me|set up|i want|i need|id like)\b"
    r".*\b(?:scenes?|moods?)\b"
    r"|(?:(?:new|some|four|lighting) )*(?:scenes|moods) (?:for|in)\b"
)
_NAMES_SCENES: Final = re.compile(r"\b(?:scenes?|moods?)\b")


class RouteKind(StrEnum):
    """Who answers."""

    ONE_OFF = "one_off"
    SCENES = "scenes"
    ANALYST = "analyst"


@dataclass(frozen=True, slots=True)
class Route:
    """Where a sentence goes. Scenes have no area when it names none, or several."""

    kind: RouteKind
    area_id: str | None = None


def route(text: str, places: Places) -> Route:
    """Return who should answer some text."""
    text = text[:MAX_SENTENCE]
    said = words.joined(words.request(text))
    if words.is_question(said):
        return Route(RouteKind.ANALYST)
    if _OPENS_WITH_MOMENT.match(said):
        marked = text.rstrip().endswith("?") and not _TELL_OR_SWITCH.search(said)
        is_one_off = not (marked or _TURNS_INTO_QUESTION.search(said.partition("remind me")[0]))
    else:
        is_one_off = bool(_CLOSES_WITH_MOMENT.match(said)) and not _ASKS_NOW.match(said)
    if is_one_off:
        return Route(RouteKind.ONE_OFF)
    area_id = _area(said, places)
    if _SCENES.match(said) and (area_id or _NAMES_SCENES.search(said)):
        return Route(RouteKind.SCENES, area_id)
    return Route(RouteKind.ANALYST)


def _area(said: str, places: Places) -> str | None:
    """Return the one area that is named. The "guest bedroom" is not also the "bedroom"."""
    named = [
        (words.phrase(name), area_id)
        for area_id, own in places.areas.items()
        for name in (own, *places.aliases.get(area_id, ()))
    ]
    rest, found = f" {said} ", set[str]()
    for name in sorted({name for name, _ in named if name}, key=len, reverse=True):
        if f" {name} " in rest:
            found |= {area_id for other, area_id in named if other == name}
            rest = rest.replace(f" {name} ", "  ")
    return found.pop() if len(found) == 1 else None
