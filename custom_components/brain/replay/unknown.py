"""The ways in which a replay meets something it does not know."""

from typing import NoReturn

from ..model.message import Message, Param


class Interruption(BaseException):
    """Ends a run. Core and Jinja would swallow an Exception as the template's own error."""


class Unknowable(Interruption):
    """History cannot answer this, so the whole replay is refused."""

    def __init__(self, key: str, /, **params: Param) -> None:
        super().__init__(key)
        self.message = Message(key, params)


class Unseen(Interruption):
    """An entity's state is not known before a moment, so the replay has to begin there."""

    def __init__(self, entity_id: str, until: float) -> None:
        super().__init__(entity_id, until)
        self.entity_id = entity_id
        self.until = until


class Opaque:
    """Stands for a value that may be passed around, but interrupts whoever looks at it."""

    def __init__(self, interruption: Interruption) -> None:
        self._interruption = interruption

    def _interrupt(self, *_: object) -> NoReturn:
        raise self._interruption

    __getattr__ = __getitem__ = __iter__ = __bool__ = __str__ = __repr__ = _interrupt
    __eq__ = __hash__ = _interrupt
