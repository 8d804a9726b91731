"""Turns a private part that is not as expected into one of brAIn's own reasons."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
import logging
from typing import Final

from ..base.errors import Unknowable, UnreadableError

_LOGGER = logging.getLogger(__name__)

# What a part raises that has moved, been renamed or taken another shape.
CHANGED: Final = (AttributeError, ImportError, LookupError, TypeError)


@contextmanager
def otherwise(reason: BaseException) -> Iterator[None]:
    """Raise a reason if what the block uses has changed."""
    try:
        yield
    except CHANGED as error:
        _LOGGER.debug("A private part of Core has changed", exc_info=True)
        raise reason from error


def replaying() -> AbstractContextManager[None]:
    """Refuse the replay if what the block uses has changed."""
    return otherwise(Unknowable("replay_core_changed"))


def reading(part: str) -> AbstractContextManager[None]:
    """Say that brAIn could not look if what the block uses has changed."""
    return otherwise(UnreadableError("core_changed", part=part))
