"""What is remembered of a hit while it is regrouped, clears and comes back."""

from dataclasses import dataclass, replace
from typing import Final, Self

from ..const import HOUR

# This many returns within this time are flapping, until nothing has changed for a while.
FLAP_RETURNS: Final = 3
FLAP_SECONDS: Final = 6 * HOUR
STEADY_SECONDS: Final = 2 * HOUR


@dataclass(frozen=True, slots=True, kw_only=True)
class Trail:
    """One subject's snooze, and its recent comings and goings."""

    entity_ids: tuple[str, ...] = ()
    snoozed_until: float = 0
    # When the check stopped seeing it. None while it sees it.
    cleared: float | None = None
    returns: tuple[float, ...] = ()

    @property
    def steadies(self) -> float:
        """Return until when it counts as flapping, which is 0 if it has not flapped."""
        if len(self.returns) < FLAP_RETURNS or self.returns[-1] - self.returns[0] > FLAP_SECONDS:
            return 0
        return (self.cleared or self.returns[-1]) + STEADY_SECONDS

    def seen(self, now: float) -> Self:
        """Return the trail once the check has seen the hit."""
        if self.cleared is None:
            return self
        return replace(self, cleared=None, returns=(*self.returns, now)[-FLAP_RETURNS:])

    def missed(self, now: float) -> Self:
        """Return the trail once the check has looked and not seen the hit."""
        if self.cleared is not None:
            return self
        # One that stood for hours and then cleared was mended.
        returns = self.returns if self.returns and now - self.returns[-1] < STEADY_SECONDS else ()
        return replace(self, cleared=now, returns=returns)

    def is_recent(self, now: float) -> bool:
        """Tell whether it came or went lately enough to count towards flapping."""
        return now - max((self.cleared or 0, *self.returns)) < FLAP_SECONDS
