"""Locks."""

from typing import Any

from homeassistant.components.lock import DOMAIN, LockEntity, LockState

from .entity import Hardware, platform


class Lock(Hardware, LockEntity):
    """A door lock."""

    @property
    def is_locked(self) -> bool:
        """Whether it is locked."""
        return self.reading == LockState.LOCKED

    async def async_lock(self, **kwargs: Any) -> None:
        """Lock it."""
        self.report(LockState.LOCKED)

    async def async_unlock(self, **kwargs: Any) -> None:
        """Unlock it."""
        self.report(LockState.UNLOCKED)


async_setup_entry = platform(DOMAIN, Lock)
