"""Any text is routed and read without a slip, and the way it was typed changes nothing."""

from collections import Counter
from pathlib import Path
import random

from custom_components.brain.features.sentences.grammar import understand
from custom_components.brain.features.sentences.routing import RouteKind, route
from tests.support.fuzzing import ROUNDS, spoiled
from tests.support.said import PLACES, house, meaning, table

HOUSE = house()
SENTENCES = [sentence for sentence, _ in table(Path(__file__).with_name("sentences.txt"))]
SENTENCES += ["Design scenes for the lounge", "Why is the hall cold?", "Make bedroom moods"] * 20
PIECES = (
    *" \n\t\0,.?!:-%°'\"{}()\\\ud800\u0301\u200b\u202e½²٣İﷺ℃😀",
    *(" when ", " and ", " not ", " at ", " for ", " in ", " 0 ", " 24:60 ", " 13pm ", " -1e9 "),
    *("9" * 30, " in a" * 70, " when" * 70, " tell me if" * 30, " " * 400, "x" * 100_000),
)
TYPED = {
    "capitals": str.upper,
    "lower case": str.lower,
    "a phone's apostrophe": lambda text: text.replace("'", "\u2019"),
    "double spaces": lambda text: text.replace(" ", "  "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "a line break": lambda text: text.replace(" ", "\r\n", 1),
    "space around it": lambda text: f" \t{text} \n",
    "direction marks": lambda text: f"\u200e{text}\u200b",
    "a byte order mark": lambda text: f"\ufeff{text}",
}


def answers(text):
    return route(text, PLACES), meaning(understand(text, HOUSE))


def test_spoiled_sentences():
    rng, kinds = random.Random(10), Counter()
    for _ in range(600 * ROUNDS):
        text = spoiled(rng, rng.choice(SENTENCES), PIECES)
        try:
            way, _ = answers(text)
        except Exception as error:
            error.add_note(repr(text[:400]))
            raise
        assert way.area_id is None or (way.kind is RouteKind.SCENES and way.area_id in PLACES.areas)
        kinds[way.kind] += 1
    assert min(kinds[kind] for kind in RouteKind) > 10


def test_the_way_it_was_typed():
    def folded(text):
        way, meant = answers(text)
        # A reminder keeps its own text.
        return way, " ".join(meant.lower().replace("\u2019", "'").split())

    differing = [
        (how, sentence)
        for sentence in sorted(set(SENTENCES))[:: 1 if ROUNDS > 1 else 12]
        for how, retype in TYPED.items()
        if folded(retype(sentence)) != folded(sentence)
    ]
    assert differing == []
