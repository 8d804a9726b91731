"""A habit of any shape, with the past that speaks for it."""

from dataclasses import dataclass
from typing import NamedTuple

from ...model.habit import Habit
from ...model.message import Message


class Occasion(NamedTuple):
    """A moment at which the automation would have fired, and whether a press agreed with it."""

    ts: float
    agreed: bool


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Found:
    """A habit that clears its shape's floors."""

    habit: Habit
    # The firings that brAIn could see, oldest first.
    occasions: tuple[Occasion, ...]
    # The share of later firings that a press should agree with.
    expected_agreement: float
    # The probability of so much agreement, were there no habit.
    chance: float
    evidence: Message
