"""Whether a motion sensor sees the people who press something."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Final

from ...history.tracks.track import Track
from . import chance

# Seconds either side of a press in which its maker is in view.
_ABOUT: Final = 60
_LATEST: Final = 60
# With no area to go by, a sensor must see this share of the presses, and far beyond chance.
MIN_SEEN: Final = 0.8
_NO_CHANCE: Final = 1e-6


def chance_of_seeing(tracks: Sequence[Track], presses: Sequence[float]) -> float:
    """Return how likely some sensors would have seen so many presses, were they unrelated."""
    known = _known(tracks, presses)
    others = chance.on_other_days(known)
    base_rate = (_with_motion(tracks, others) + 0.5) / (len(others) + 1)
    return chance.binomial_tail(len(known), _with_motion(tracks, known), base_rate)


def best_watcher(tracks: Mapping[str, Track], presses: Sequence[float]) -> tuple[str, ...]:
    """Return the one sensor that is plainly in the room of some presses, if there is one."""
    odds = [
        (chance_of_seeing([track], presses), entity_id)
        for entity_id, track in tracks.items()
        if (known := _known([track], presses))
        and _with_motion([track], known) >= MIN_SEEN * len(known)
    ]
    return tuple(entity_id for own, entity_id in sorted(odds)[:1] if own <= _NO_CHANCE)


def _known(tracks: Sequence[Track], presses: Sequence[float]) -> list[float]:
    since = max(track.times[0] for track in tracks)
    return chance.visits(presses[bisect_right(presses, since) :][-2 * _LATEST :])[-_LATEST:]


def _with_motion(tracks: Sequence[Track], moments: Sequence[float]) -> int:
    def saw(track: Track, ts: float) -> bool:
        first, last = (bisect_right(track.times, ts + side * _ABOUT) for side in (-1, 1))
        return any(track.states[row] == "on" for row in range(max(0, first - 1), last))

    return sum(any(saw(track, ts) for track in tracks) for ts in moments)
