"""A change to a routine that was accepted earlier."""

from dataclasses import dataclass
from enum import StrEnum

from .routine import Routine


class Remedy(StrEnum):
    """What a revision does."""

    EARLIER = "earlier"
    LATER = "later"
    FEWER_DAYS = "fewer_days"
    REMOVE = "remove"


@dataclass(frozen=True, slots=True, kw_only=True)
class Manner:
    """How a person went about a habit before any rule did it for them, in seconds."""

    # The root mean square distance from the habit's moment.
    scatter: float = 0
    # How long they usually left it so, if they were seen changing it back.
    hold: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Revision:
    """A routine as a change would leave it."""

    remedy: Remedy
    routine: Routine
    # It also gives the automation a name of brAIn's making.
    renames: bool = False

    @property
    def removes(self) -> bool:
        """Tell whether the automation itself would go."""
        return self.remedy is Remedy.REMOVE

    @property
    def holds_back(self) -> bool:
        """Tell whether it stops runs, rather than moving them."""
        return self.remedy in (Remedy.FEWER_DAYS, Remedy.REMOVE)
