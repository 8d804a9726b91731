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
from .trigger import Trigger


def _steps(subject: Subject, span: Span) -> Iterator[Step]:
    players = (name for name in subject.past.switches if domain_of(name) == "media_player")
    cues = ((name, state) for name in players for state in ("on", "off"))
    return changes.likely("player", cues, subject, span)


PLAYER: Final = Trigger(
    kind="player",
    steps=_steps,
    firings=changes.firings,
    config=changes.config,
    words=changes.words,
    # A player starts before anyone has sat down.
    doubt=partial(changes.doubt, soon=10 * MINUTE),
    cost=lambda _: 1,
)
