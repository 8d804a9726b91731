"""The search agrees with trying every value."""

from itertools import product
import random

from custom_components.brain.automations.logic import (
    Claim,
    Joined,
    among,
    between,
    every,
    is_possible,
    some,
)

VALUES = ["a", "b", "other", *(n / 2 for n in range(-1, 8))]


def formula(chance, depth):
    variable = chance.choice("xy")
    if depth == 0:
        low, high = chance.randrange(4), chance.randrange(4)
        ranged = between(variable, low, high, closed=chance.random() < 0.5)
        return chance.choice([among(variable, [chance.choice(["a", "b", 1])]), ranged])
    parts = tuple(formula(chance, chance.randrange(depth)) for _ in range(chance.randint(1, 3)))
    return Joined(chance.choice(["and", "and", "or", "not"]), parts)


def holds(part, values):
    if isinstance(part, Claim):
        return part.holds(values[part.variable])
    results = [holds(inner, values) for inner in part.parts]
    return {"and": all(results), "or": any(results), "not": not any(results)}[part.logic]


def test_the_search_agrees_with_trying_every_value():
    chance, answers = random.Random(4), set()
    for _ in range(300):
        whole = formula(chance, 3)
        expected = any(holds(whole, {"x": x, "y": y}) for x, y in product(VALUES, VALUES))
        assert is_possible(whole) == expected
        answers.add(expected)
    assert answers == {True, False}


def test_a_search_that_gives_up_calls_the_claims_possible():
    either = [some(among(name, [1]), among(name, [2]), among(name, [3])) for name in "abcdefgh"]
    never = every(among("z", ["on"]), among("z", ["off"]))
    assert (is_possible(never), is_possible(every(*either, never))) == (False, True)
