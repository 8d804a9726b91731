"""Decides who answers the ask bar, and what brAIn takes from Assist. Only the wording decides."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
import re
from typing import Final

from ...house.inventory import Places
from . import later, words

_TELL: Final = (
    r"(?:(?:tell|notify|alert|warn|remind|ping|message|text|wake|buzz) (?:me|us)"
    rf"|let (?:me|us) know|notify|give me a (?:shout|heads up)|{words.ASKS_FOR_A_MESSAGE}"
    r"|(?:i want|id like|i would like) to (?:know(?= when)|be (?:notified|told|alerted)))\b"
)
_COMMAND: Final = (
    rf"(?:{_TELL}|send|turn|switch|put|shut|power(?= .*\b(?:on|off|up|down)\b)|toggle|open|close"
    r"|lock|unlock|start|stop|pause|resume|play|set|dim|brighten|flash|raise|lower|run|activate"
    r"|deactivate|enable|disable|arm|disarm|announce|broadcast|mute|unmute|kill|cut|pop|flip|flick"
    r"|increase|decrease|reduce|boost|change|adjust|vacuum|clean|dock|mow|draw|preheat"
    r"|make (?:it|sure))\b"
)
_LEAD_IN: Final = (
    r"(?:(?:and|then|also|now|so|do|go ahead and|(?:remember|dont forget|be sure|try"
    r"|i want|i need|id like|i would like) to) )*"
)
_WHEN: Final = re.compile(r"(?:when|whenever|once|as soon as|next time)\b")
_OPENS_WITH_MOMENT: Final = re.compile(
    rf"(?:only |on |just )?(?={later.MOMENT}|(?:today|this \w+)\b).*?\b(?:{_COMMAND}|(?:on|off)$)"
)
_CLOSES_WITH_MOMENT: Final = re.compile(
    rf"{_LEAD_IN}{_COMMAND}.*?\b{later.MOMENT}"
    # "Hall light off at ten", which "the light turns off at ten" does not ask for.
    r"|(?:(?:i want|i need|id like) (?:\w+ ){1,6}"
    r"|(?:(?!(?:(?:turn|switch|come|go|stay)(?:e?s)?"
    r"|is|are|was|were|do|dont|never|not) )\w+ ){1,3})"
    r"(?:to (?:be|come|go|turn) )?"
    rf"(?:on|off) {later.MOMENT}"
)
_QUOTES: Final = re.compile(r"(?P<verb>play|announce|broadcast) (?P<words>.*)")
# With a capital, as in "Play Love Me Tomorrow".
_IN_A_TITLE: Final = re.compile(r"(?<=\w )(?:Tomorrow|Tonight|Midnight|Morning|Night|Dawn)\b")
# A timer has a length, and an entry in a list or a calendar may have a date.
_TIMER: Final = re.compile(r"\btimers?\b")
_ENTRY: Final = re.compile(r"put\b.* (?:on|in) (?:\w+ ){0,2}(?:list|calendar)\b")
# "Tell me if the door is open" wants its answer now.
_ASKS_NOW: Final = re.compile(
    r"tell me if (?!.*\b(?:for|left|after|longer|minutes?|hours?|is opened)\b)"
    r".*\b(?:is|are|has|have|theres)\b"
    r"|tell me (?!when|whenever|once|if|after|as soon|next time|any ?time|every|each|at|to\b|that"
    r"|moment|in \d|before|tomorrow|tonight)"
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
    said = words.joined(words.request(text))
    if words.is_question(said):
        return Route(RouteKind.ANALYST)
    if is_wish(text) or (_WHEN.match(said) and not _asks(text, said)):
        return Route(RouteKind.ONE_OFF)
    area_id = _area(said, places)
    if _SCENES.match(said) and (area_id or _NAMES_SCENES.search(said)):
        return Route(RouteKind.SCENES, area_id)
    return Route(RouteKind.ANALYST)


def is_wish(text: str, names: Collection[str] = ()) -> bool:
    """Tell whether some text asks for something at a later moment, or on a condition."""
    if (quoted := _quoted(text)) is not None:
        follows = later.follows_title if quoted["verb"] == "play" else later.follows_message
        return follows(quoted["words"], names)
    said = later.plain(words.joined(words.request(text)), names)
    if words.is_question(said) or _ENTRY.match(said):
        return False
    if _TIMER.search(said):
        said = re.sub(rf"\b{later.LENGTH}\b", "", said)
    if _OPENS_WITH_MOMENT.match(said):
        return not _asks(text, said)
    return bool(_CLOSES_WITH_MOMENT.match(said)) and not _ASKS_NOW.match(said)


def quotes(text: str) -> bool:
    """Tell whether some text asks for a title or a message, which may hold any words."""
    return _quoted(text) is not None


def _quoted(text: str) -> re.Match[str] | None:
    return _QUOTES.fullmatch(words.joined(words.request(_IN_A_TITLE.sub("title", text))))


def asks_to_be_told(text: str) -> bool:
    """Tell whether some text asks for a message, which Core's agent cannot send."""
    return re.match(_TELL, words.joined(words.request(text))) is not None


def _asks(text: str, said: str) -> bool:
    """Tell whether what opens with a moment goes on as a question."""
    marked = text.rstrip().endswith("?") and not _TELL_OR_SWITCH.search(said)
    return marked or bool(_TURNS_INTO_QUESTION.search(said.partition("remind me")[0]))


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
