"""The only code that changes the user's files."""

from .dumping import preview
from .transaction import Guard, Writer

__all__ = ["Guard", "Writer", "preview"]
