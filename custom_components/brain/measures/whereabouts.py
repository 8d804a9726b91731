"""Puts the ledger's rows and the tracks of doors and people together, as cues and presence."""

from collections.abc import Collection, Iterable, Mapping, MutableSequence
from math import inf

from ..model.change import Change
from ..model.columns import Columns
from ..model.ledger import RESTART_SECONDS
from ..model.span import Span, merge, subtract
from ..model.states import PARTLY_OPEN
from ..model.surroundings import Surroundings
from ..model.track import AWAY, HOME, Track

_ALWAYS = (Span(-inf, inf),)


def gather(
    changes: Iterable[Change], tracks: Mapping[str, Track], people: Collection[str]
) -> Surroundings:
    """Return the surroundings, less the sun. Nobody is home only when everyone is known away."""
    cues: dict[tuple[str, str], MutableSequence[float]] = {
        # No trigger on a state can wait for a position.
        **Columns.of(changes).grouped(lambda c: None if c.state == PARTLY_OPEN else c[1:3])
    }
    for entity_id, track in tracks.items():
        for ts, state in track.moves():
            cues.setdefault((entity_id, state), []).append(ts)
    theirs = [tracks.get(person, Track()) for person in people]
    home = _joined(span for track in theirs for span in track.spent(HOME))
    unsure = [span for track in theirs for span in subtract(_ALWAYS, _joined(track.spent(AWAY)))]
    return Surroundings(
        cues=cues,
        cues_seen=_joined(span for track in tracks.values() for span in track.seen),
        home=home,
        away=subtract(_ALWAYS, [*unsure, *home]) if theirs else (),
    )


def _joined(spans: Iterable[Span]) -> tuple[Span, ...]:
    return merge(spans, bridge=RESTART_SECONDS)
