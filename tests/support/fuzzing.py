"""Seeded damage to text. `FUZZ_ROUNDS=100` runs a hundred times as much of it."""

import os

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1"))


def spoiled(rng, text, pieces):
    """Return a text with a few parts inserted, replaced, dropped or repeated."""
    for _ in range(rng.choice((1, 1, 2, 3, 8))):
        start = rng.randrange(len(text) + 1)
        if rng.random() < 0.4:
            start = text.rfind("\n", 0, start) + rng.randrange(2) if "\n" in text[:start] else 0
        end = start + rng.choice((0, 0, 0, 1, 3, 12))
        piece = rng.choice(("", text[start:end] * 2, *rng.choices(pieces, k=6)))
        text = text[:start] + piece + text[end:]
    return text
