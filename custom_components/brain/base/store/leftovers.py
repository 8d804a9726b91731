"""The half-saved copies of brAIn's stores that a crash leaves behind. This blocks."""

from contextlib import suppress
from pathlib import Path
import re
from typing import Final

from ...const import DOMAIN

_OURS: Final = re.compile(rb'\{[\s\w":,]*"key": ?"%b\.' % DOMAIN.encode())
_HEAD: Final = 200


def sweep(storage: Path) -> None:
    """Remove them, before any store is saved. Core names each at random, and never looks again."""
    for path in storage.glob("tmp????????"):
        with suppress(OSError):
            with path.open("rb") as file:
                head = file.read(_HEAD)
            if _OURS.match(head):
                path.unlink()
