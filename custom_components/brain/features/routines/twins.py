"""Finds the things that move as one: on one switch, remote or scene."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from .floors import MIN_DAYS
from .switched import Switches, is_unautomated

# A hub may take this long to go round a room's lamps.
AT_ONCE: Final = 10
# The share of each one's changes that must come with the other's.
MIN_SHARE: Final = 0.8
# Only the latest changes count, since lamps are moved and regrouped.
_LATEST: Final = 80


def twins_of(switches: Switches) -> dict[str, frozenset[str]]:
    """Return, for each entity, the others that move as one with it."""
    # A twin changes about as often, so twice as many of its changes reach back far enough.
    changes = {
        name: switches.of(name).unautomated()[-2 * _LATEST :]
        for name, count in switches.counts(is_unautomated).items()
        if count >= MIN_DAYS
    }
    everyone = sorted((ts, name, state) for name, own in changes.items() for ts, state in own)
    shares = {name: _shares(own[-_LATEST:], everyone) for name, own in changes.items()}
    return {
        name: frozenset(
            other
            for other, share in own.items()
            if other != name and min(share, shares[other].get(name, 0)) >= MIN_SHARE
        )
        for name, own in shares.items()
    }


def _shares(
    own: Sequence[tuple[float, str]], everyone: Sequence[tuple[float, str, str]]
) -> Mapping[str, float]:
    met: Counter[str] = Counter()
    for ts, state in own:
        low, high = (bisect_left(everyone, (ts + side * AT_ONCE,)) for side in (-1, 1))
        met.update({name for _, name, theirs in everyone[low:high] if theirs == state})
    return {name: count / len(own) for name, count in met.items()}
