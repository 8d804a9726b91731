"""Tells whether some words name a later moment or a condition. They come from `words.joined`."""

from collections.abc import Collection, Iterable
import re
from typing import Final

_HOUR: Final = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_DAY: Final = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun|week|work)day|weekend|weeknight)s?"
_PART: Final = r"(?:morning|afternoon|evening|night)s?"
_UNIT: Final = r"(?:second|sec|minute|min|hour|day|week|month|[smh])s?"
_MONTH: Final = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_CONJUNCTION: Final = (
    r"(?:when(?:ever)?|once(?= \w)|if|after|before|unless|until|till?|while|whilst|upon|during"
    r"|as (?:soon|long) as|so long as|in case|in event|on condition|provided|providing|assuming"
    r"|(?:next|any|every|each|by) ?time|as (?:i|we|someone|somebody))"
)
# "At 50 percent" is a setting.
_CLOCK: Final = (
    rf"(?:(?:at|around) (?:about |around )?{_HOUR}(?![\d.,]* (?:%|°|percent|degrees?|kelvin|k\b))"
    rf"|{_HOUR} (?:am|pm|oclock|o clock)|\d+[:.]\d\d [ap]m|\d+:\d\d|(?:half|quarter) past"
    r"|(?:at|around|by|from|between|towards?|past|come) (?:noon|midday|midnight|sunset|sunrise"
    r"|sundown|sunup|dusk|dawn|daybreak|nightfall|twilight|first light|night|next|half|quarter"
    r"|(?:bed|dinner|lunch|tea|breakfast|supper|night) ?time|dinner|lunch|breakfast))"
)
LENGTH: Final = rf"(?:in|for|within) (?:[\w.]+ ){{1,5}}{_UNIT}"
_DATE: Final = (
    rf"(?:tomorrow|tmrw|tonight|overnight|{_DAY}|this (?:afternoon|evening)|in {_PART}"
    rf"|next (?:week|month|year|{_PART})|(?:on|at) (?:christmas|easter|new years?|halloween)"
    rf"|{_MONTH} \d+|on \d+ (?:st|nd|rd|th)|\d+ (?:(?:st|nd|rd|th) )?(?:of )?{_MONTH})"
)
MOMENT: Final = (
    rf"(?:{_CONJUNCTION}|{_CLOCK}|{LENGTH}|{_DATE}|later|afterwards?|shortly|from now"
    r"|(?:in|for) a (?:little |short )?(?:bit|while|moment|sec|second|minute)|on (?:arrival|motion)"
    r"|(?<!at )(?<!a )moment(?= \w)|always|daily|nightly|hourly|weekly|everyday"
    rf"|(?:every|each) (?:\w+ )?(?:{_UNIT}|{_PART}|sunset|sunrise))\b"
)
_ANY: Final = re.compile(rf"\b{MOMENT}")
# These are too common in other talk to say where a sentence goes.
_FAINT: Final = re.compile(
    r"\b(?:today|this morning|soon|eventually|should|whether|where(?:ver)?|except|depending|only"
    r"|sun (?:rise|set|up|down)"
    r"|(?:minute|second|instant) \w+|opens|closes|leaks|arrives|leaves|finishes|rings|detects"
    r"|schedule\w*|wait|delay|timer?|o?clock|first thing|end of|dark|return|arrival|leak|motion"
    r"|above|below|exceeds|as (?!well)\w+|minutes?|hours?|days?|weeks?|winter|summer|spring|autumn"
    rf"|(?:for|over|through|all) (?:{_PART})|in {_MONTH}|(?:from|between) {_HOUR}"
    rf"|by {_HOUR}(?! ?(?:%|°|percent|degrees?))|at (?:a quarter|twenty)"
    r"|wenn|sobald|falls|als|zodra|wanneer|quand|lorsque|si|cuando|quando)\b"
)
_IDIOM: Final = re.compile(
    r"\b(?:once (?:more|again)|(?<!\w )at once|at once$|as soon as (?:possible|you can)|after all$"
    r"|only$|(?:if|when) (?:possible|you (?:can|could|would|will|please|dont mind|get a chance))$"
    r"|^if you (?:can|could|would|dont mind)|while (?:youre|you are) at it|for a second time)\b"
)
# No list holds every way to name a moment, so what follows these has to be a place or a setting.
_PLACE_OR_SETTING: Final = (
    r"(?:it|me|us|here|there|(?:(?:this|that|my|our|whole|entire|every) )*(?:room|house|home|area)"
    r"|all|and|in|at|to|now|please|(?:up|down)stairs|(?:in|out)side|full|max(?:imum)?|min(?:imum)?"
    r"|low|medium|high|warm|cool|white|red|orange|yellow|green|blue|purple|pink|brightness"
    r"|(?:\w+ ){1,2}(?:percent|degrees?|kelvin|k|brightness|speed)|[\d.,]+ ?[%°])(?!\w)"
)
_OPEN_ENDED: Final = re.compile(
    r"\b(?:at|in|on|by|for|with|following|prior to|around|come|ahead of)"
    rf" (?!{_PLACE_OR_SETTING})\w"
)
_NO_PARTICLE: Final = re.compile(r"(?:open|close|shut|lock|unlock|start|stop|activate|run)\b")
_BEFORE_A_NAME: Final = re.compile(
    r"(?:(?:turn|switch|put) (?:on|off)|turn|switch|activate|run|start|open|close|set|dim)$"
)

_HAPPENS: Final = (
    r"(?:open|close|shut|lock|unlock|finish|start|stop|ring|rain|snow|leak|arrive|leave|return"
    r"|detect|drop|rise|reach|boil|wake|turn|switch)(?:e?s|e?d|ing)?|done|ready|home|dark|on|off"
    r"|above|below|motion|asleep|awake|left|sets"
)
_OF_THE_HOUSE: Final = re.compile(rf"(?: \w+){{1,5}}? (?:{_HAPPENS})\b")
_OPENS_CLAUSE: Final = re.compile(_CONJUNCTION)
_EXACT: Final = re.compile(rf"{_CLOCK}|{LENGTH}|tomorrow|{_DAY}|in morning|(?:every|each) .*")
_NO_TITLE: Final = re.compile(
    r"\b(?:music|radio|playlist|podcast|news|jazz|classical|noise|sounds|some|something|songs"
    r"|speakers?|tv)\b"
)
# "Dinner is at seven" says when dinner is.
_STATES_A_TIME: Final = re.compile(
    r"\b(?:is|are|be|starts?|begins?|leaves?|leaving|closes?|opens?|arrives?)$|\b(?:will|were)\b"
)


def plain(said: str, names: Iterable[str] = ()) -> str:
    """Return some words without the idioms and the names that only look like a moment."""
    said = f" {said} "
    for name in sorted((n for n in names if f" {n} " in said), key=len, reverse=True):
        before = said.partition(f" {name} ")[0].strip()
        is_target = _BEFORE_A_NAME.search(before) if _ANY.match(name) else before
        if is_target and _ANY.search(name):
            said = said.replace(f" {name} ", " it ", 1)
    return " ".join(_IDIOM.sub("", said.strip()).split())


def may_be_named(said: str) -> bool:
    """Tell whether some words could name a moment or a condition, on any reading."""
    return bool(_ANY.search(said) or _FAINT.search(said))


def is_open_ended(said: str, names: Iterable[str] = ()) -> bool:
    """Tell whether they have a phrase, such as "for dinner", that is no place and no setting."""
    said = f" {said} "
    for name in sorted((n for n in names if f" {n} " in said), key=len, reverse=True):
        said = said.replace(f" {name} ", " it ")
    if not _NO_PARTICLE.match(said := said.strip()):
        said = re.sub(r"\b(?:on|off)\b", "", said, count=1)
    return _OPEN_ENDED.search(said) is not None


def names_a_day(said: str) -> bool:
    """Tell whether they tie a time to one day, as "tonight" and "in an hour" do."""
    return re.search(rf"\b(?:today|this morning|{_DATE}|(?=in ){LENGTH})\b", said) is not None


def follows_title(said: str, names: Collection[str]) -> bool:
    """Tell whether what is to be played has a moment after it. A title may have such words too."""
    for found in _ANY.finditer(said):
        head, tail = said[: found.start()].strip(), said[found.end() :]
        # "Blue Monday" has no "on".
        if not head or (re.fullmatch(_DAY, found[0]) and not head.endswith((" on", " next"))):
            continue
        if _NO_TITLE.search(head) or any(head.endswith((f"in {n}", f"on {n}")) for n in names):
            return True
        if _is_clause(found[0], tail, names) or (
            _EXACT.fullmatch(found[0]) and (not tail or re.search(r"\d", found[0]) or _ends(tail))
        ):
            return True
    return False


def follows_message(said: str, names: Collection[str]) -> bool:
    """Tell whether what is to be announced has a moment that is no part of the message."""
    return any(
        _is_clause(found[0], said[found.end() :], names)
        or (_EXACT.fullmatch(found[0]) and not _STATES_A_TIME.search(said[: found.start()].strip()))
        for found in _ANY.finditer(said)
    )


def _ends(tail: str) -> bool:
    """Tell whether what follows a time is only more of it, or a place."""
    return re.match(rf" (?:{_PART}|{_HOUR}|am|pm|thirty|fifteen|at|in|on)\b", tail) is not None


def _is_clause(opener: str, tail: str, names: Collection[str]) -> bool:
    """Tell whether some words go on to something that happens in a house."""
    if not _OPENS_CLAUSE.fullmatch(opener) or re.match(r" (?:you|youre|your)\b", tail):
        return False
    return bool(_OF_THE_HOUSE.match(tail)) or any(f"{tail} ".startswith(f" {n} ") for n in names)
