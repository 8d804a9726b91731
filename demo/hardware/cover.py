"""Blinds and the gate."""

from typing import Any

from homeassistant.components.cover import DOMAIN, CoverEntity, CoverEntityFeature, CoverState

from .entity import Hardware, platform


class Cover(Hardware, CoverEntity):
    """A cover that is open or closed."""

    _attr_supported_features = CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE

    @property
    def is_closed(self) -> bool:
        """Whether it is closed."""
        return self.reading == CoverState.CLOSED

    async def async_open_cover(self, **kwargs: Any) -> None:
        """Open it."""
        self.report(CoverState.OPEN)

    async def async_close_cover(self, **kwargs: Any) -> None:
        """Close it."""
        self.report(CoverState.CLOSED)


async_setup_entry = platform(DOMAIN, Cover)
