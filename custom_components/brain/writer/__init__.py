"""The only code that changes the user's files."""

from .dumping import preview
from .transaction import Guard, Writer
from .vetting import folded

__all__ = ["Guard", "Writer", "folded", "preview"]
