"""Looks for signs in the words that name an entity."""

import re

from .facts import Facts, words


def any_of(options: str) -> re.Pattern[str]:
    """Match whole words from a list with spaces between. `_` joins two; `*` is any letters."""
    parts = (option.replace("_", " ").replace("*", r"\w*") for option in options.split())
    return re.compile(rf"\b(?:{'|'.join(parts)})\b")


def part_words(facts: Facts) -> str:
    """Return what an entity is called within its device: "Test mode", on a smoke alarm."""
    name = words(facts.original_name or facts.name or facts.entity_id.partition(".")[2])
    own = name.removeprefix(words(facts.device_name)).strip()
    return " | ".join(filter(None, (own, words(facts.translation_key))))


def product_words(facts: Facts) -> str:
    """Return its device's name and model. Many a maker is a "Co." or is named for one product."""
    return words(facts.device_name, facts.model)


def all_words(facts: Facts) -> str:
    """Return the words of an entity and of its device."""
    return f"{facts.own_words} | {product_words(facts)}"
