"""Reads the sections for the baselines checks."""

from typing import Any, Final

from .reader import Reader

READERS: Final[tuple[Reader[Any], ...]] = ()
