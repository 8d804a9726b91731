"""The only code that changes the user's files."""

from .dumping import preview
from .planting import Planter
from .transaction import Guard, Writer
from .vetting import folded

__all__ = ["Guard", "Planter", "Writer", "folded", "preview"]
