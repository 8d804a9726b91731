"""A radio is switched on."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from ....base.message import Message
from ....base.span import Span
from ....const import MINUTE
from ..routine import Step
from ..subject import Subject
from . import changes
from .trigger import Trigger


def _steps(subject: Subject, span: Span) -> Iterator[Step]:
    radios = (name for name in subject.past.switches if "radio" in name)
    cues = ((name, state) for name in radios for state in ("on",))
    return changes.likely("radio", cues, subject, span)


RADIO: Final = Trigger(
    kind="radio",
    steps=_steps,
    firings=changes.firings,
    config=changes.config,
    words=lambda *_: Message("card_with_radio"),
    doubt=partial(changes.doubt, soon=10 * MINUTE),
    cost=lambda _: -2,
)
