"""A change to a routine that was accepted earlier."""

from dataclasses import dataclass
from enum import StrEnum

from ..routine import Routine


class Remedy(StrEnum):
    """What a revision does."""

    EARLIER = "earlier"
    LATER = "later"
    FEWER_DAYS = "fewer_days"
    REMOVE = "remove"
    # For a still room.
    LONGER_WAIT = "longer_wait"
    # The on or the off of a routine that has both.
    REMOVE_HALF = "remove_half"


@dataclass(frozen=True, slots=True, kw_only=True)
class Revision:
    """A routine as a change would leave it."""

    remedy: Remedy
    routine: Routine
    # As a `HandTiming`'s, for the routine as it would be.
    lead: float = 0
    # It also gives the automation a name of brAIn's making.
    renames: bool = False

    @property
    def removes(self) -> bool:
        """Tell whether the automation itself would go."""
        return self.remedy is Remedy.REMOVE

    @property
    def holds_back(self) -> bool:
        """Tell whether it stops runs, rather than moving them."""
        return self.remedy not in (Remedy.EARLIER, Remedy.LATER)
