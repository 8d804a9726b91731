"""Ways to read a track in a test."""

from itertools import pairwise

from custom_components.brain.base.span import Span
from custom_components.brain.features.routines.spans import Spans
from custom_components.brain.history.tracks.track import UNKNOWN


def moves(track):
    """Return each change from one known state to another."""
    rows = zip(track.times[1:], pairwise(track.states), strict=True)
    return [(ts, state) for ts, (before, state) in rows if UNKNOWN not in (before, state)]


def spent(track, state):
    """Return when the learner takes it to have been in a state."""
    return tuple(map(Span, *Spans.spent(track, state), strict=True))
