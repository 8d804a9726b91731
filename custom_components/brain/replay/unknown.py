"""The ways in which a replay meets something it does not know."""

from typing import NoReturn

from ..base.errors import Interruption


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
