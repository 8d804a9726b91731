"""Reads the sections for the bedtime checks."""

from typing import Any, Final

from .reader import Reader

READERS: Final[tuple[Reader[Any], ...]] = ()
