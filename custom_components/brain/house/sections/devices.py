"""Reads the sections for the devices checks."""

from typing import Any, Final

from . import availability
from .reader import Reader

READERS: Final[tuple[Reader[Any], ...]] = (*availability.READERS,)
