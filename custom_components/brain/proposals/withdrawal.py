"""A card that brAIn took off the list, and why."""

from dataclasses import dataclass
from typing import Final

from ..base.message import Message
from ..const import DAY

SHOWN_SECONDS: Final = 7 * DAY


@dataclass(frozen=True, slots=True, kw_only=True)
class Withdrawal:
    """What the list says in a card's place."""

    title: Message
    reason: Message
    at: float
