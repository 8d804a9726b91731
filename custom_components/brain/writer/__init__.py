"""The only code that changes the user's files."""

from .dumping import preview
from .planting import Planter
from .transaction import Writer
from .vetting import folded

__all__ = ["Planter", "Writer", "folded", "preview"]
