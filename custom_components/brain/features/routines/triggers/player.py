"""A media player comes on or goes off."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from ....base.span import Span
from ....base.states import domain_of
from ....const import MINUTE
from ..routine import Step
from ..subject import Subject
from . import changes


def _steps(subject: Subject, span: Span) -> Iterator[Step]:
    players = (n for n in subject.past.switches.entity_ids if domain_of(n) == "media_player")
    cues = ((name, state) for name in players for state in ("on", "off"))
    return changes.likely("player", cues, subject, span)


PLAYER: Final = changes.trigger(
    kind="player",
    steps=_steps,
    # A player starts before anyone has sat down.
    doubt=partial(changes.doubt, soon=10 * MINUTE),
    cost=lambda _: 1,
)
