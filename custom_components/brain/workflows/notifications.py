"""Decides whether, when and to whom a finding is told."""

from collections.abc import Sequence

from ..model.finding import Finding


class Notifications:
    """The notification router."""

    async def async_announce(self, rows: Sequence[Finding]) -> None:
        """Tell of the rows that one run of the checks has filed."""
