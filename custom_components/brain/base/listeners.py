"""Lets a part hear of what happens in one that it is built on, which need not know of it."""

from collections.abc import Awaitable, Callable


class Listeners[**P]:
    """Unlike with Core's dispatcher, the teller waits for each listener in turn."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, Awaitable[object]]] = []

    def add(self, listener: Callable[P, Awaitable[object]]) -> None:
        """Call a listener from now on."""
        self._listeners.append(listener)

    async def async_tell(self, *args: P.args, **kwargs: P.kwargs) -> None:
        """Call them all."""
        for listener in self._listeners:
            await listener(*args, **kwargs)
