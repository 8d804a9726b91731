"""Cuts text into the words that the grammar and the router compare, and tells a question."""

from itertools import pairwise
import re
from typing import Final, NamedTuple
import unicodedata

# A number keeps its sign and separators. Any other symbol is a word, so that none is overlooked,
# but for the invisible marks that come with pasted text.
_WORD: Final = re.compile(
    r"(?:(?<![\w-])[-\u2212])?(?:(?<![\w.])\.)?\d+(?:[.,:]\d+)*"
    r"|[ap]\.m\b"
    r"|[^\W\d_](?:[^\W\d_]|[\u0300-\u036f]|['\u2019](?=[^\W\d_]))*"
    r"|[^\w\s.,;:!?'\"()\u2018\u2019\u201c\u201d\u2013\u2014\u2026\u200b\u200e\u200f\ufeff-]",
    re.IGNORECASE,
)
_UNSEEN: Final = re.compile(r"['\u2019\u0300-\u036f\s]|(?<=[ap])\.")
_ARTICLES: Final = frozenset({"the", "my", "our"})
_SHORT: Final = {
    "&": "and",
    "hr": "hour",
    "hrs": "hours",
    "pls": "please",
    "plz": "please",
    "temp": "temperature",
}
# Before one of these, "'s" is a verb and no possessive.
_CONTRACTED: Final = {
    **dict.fromkeys(("been", "arrived", "left", "gone"), "has"),
    **dict.fromkeys(("open", "opened", "closed", "shut", "locked", "unlocked", "on", "off"), "is"),
    **dict.fromkeys(("done", "finished", "home", "back", "away", "at"), "is"),
    **dict.fromkeys(("above", "below", "over", "under", "turned", "switched"), "is"),
}
_COURTESY: Final = re.compile(
    r"(?:(?:please|kindly|hey|hi|hello|ok|okay|brain|just once|just this once|just"
    r"|(?:can|could|would|will) you|(?:i want|i need|id like|i would like) you to) )*"
    r"(?P<request>.*?)(?: (?:please|thanks|thank you|just once|just this once|only once))*"
)
_AUXILIARY: Final = (
    r"(?:is|are|was|were|am|do|does|did|has|have|had|can|could|will|would|should|shall)"
)
_TELL: Final = r"(?:tell me|(?:i want|id like|i would like) to know)"
ASKS_FOR_A_MESSAGE: Final = r"(?:can|could) i (?:get|have) an? (?:notification|alert|reminder)"
_QUESTION: Final = re.compile(
    rf"(?!{ASKS_FOR_A_MESSAGE})"
    rf"(?:(?:what|why|how|who|where|which)s?|whens|whose|{_AUXILIARY}(?:nt)?)\b"
    r"(?<!^do)(?<!^have)"
    r"|(?:do|have) (?:i|we|you|they|any|all)\b"
    rf"|(?:tell me |show me )?when (?:exactly )?{_AUXILIARY}\b"
    r"|(?:tell me|show me|let me know) (?:(?:what|why|how|who|where|which)s?|about|whether)\b"
    rf"|{_TELL} (?:when|if) .*\b(?:was|were|usually|normally|last (?:\w+ed|ran|night|week))\b"
    rf"|{_TELL} when (?!.*\b(?:is|are|has|have|gets?|stays)\b).* (?:opened|closed|arrived|left)$"
)


class Word(NamedTuple):
    """A word as it is compared, and where it stands in the text."""

    text: str
    start: int
    end: int


def split(text: str) -> list[Word]:
    """Return a text's words, without case, accents, punctuation or articles."""
    found = [Word(_plain(match[0]), *match.span()) for match in _WORD.finditer(text)]
    words = (
        word._replace(text=part)
        for word, following in pairwise([*found, Word("", 0, 0)])
        for part in _in_full(word, text[word.start : word.end], following.text)
    )
    return [word for word in words if word.text and word.text not in _ARTICLES]


def joined(words: list[Word]) -> str:
    """Return some words with a space between them."""
    return " ".join(word.text for word in words)


def phrase(text: str) -> str:
    """Return a name as it is compared."""
    return joined(split(text))


def request(text: str) -> list[Word]:
    """Return a sentence's words, without the courtesies around them."""
    words = split(text)
    match = _COURTESY.fullmatch(joined(words))
    assert match
    first = match.string.count(" ", 0, match.start("request"))
    return words[first : first + len(match["request"].split())]


def is_question(said: str) -> bool:
    """Tell whether a request opens as a question does."""
    return _QUESTION.match(said) is not None


def _in_full(word: Word, written: str, following: str) -> tuple[str, ...]:
    if word.text == "im":
        return ("i", "am")
    if written.endswith(("'s", "\u2019s", "'S", "\u2019S")) and following in _CONTRACTED:
        return (word.text[:-1], _CONTRACTED[following])
    return (_SHORT.get(word.text, word.text),)


def _plain(word: str) -> str:
    folded = unicodedata.normalize("NFKD", word).casefold()
    return _UNSEEN.sub("", folded).replace("\u2212", "-")
