"""All that the shared lifecycle knows of one producer's proposals."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..base.message import Message
from .key import Key


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class ProposalKind[P = Any]:
    """Declared once, in the feature that produces it."""

    # What is stored, and unless there is a `shown_as`, the `producer` of the public API.
    name: str
    shown_as: str | None = None
    payload: type[P]
    # The sentence that names its step of the pass.
    step: str
    # Its name on the scorecard. What has none was asked for, and is not counted as a suggestion.
    label: Message | None
    # Without one, a card has the icon of what it switches.
    icon: str | None = None
    domain: str = "automation"
    # History can speak for it.
    is_replayed: bool = True
    # Why it has no trial, or why its trial has no tally.
    no_trial: Message | None = None
    ungraded: Message | None = None
    # It could otherwise fill the list.
    is_capped: bool = False
    # Its answers keep the payload and what was written, for later proposals to build on.
    is_followed: bool = False
    # What it writes is brAIn's own entry, and not a change to one of the user's.
    owns_entry: bool = True
    # Protection takes steps out of it, and never switches it off.
    raises_alarm: bool = False
    # Its key on a wall clock that has been put forward by some minutes.
    moved: Callable[[Key, P, int], Key] = lambda key, _, minutes: key.moved(minutes)

    @property
    def public_name(self) -> str:
        """Return the `producer` of the public API. Kinds that share one share a scorecard."""
        return self.shown_as or self.name
