"""Wires the missing condition into brAIn."""

from typing import Final

from ...feature import Feature
from .workflow import Conditions

FEATURE: Final = Feature(lambda brain: brain.proposals.add(Conditions(brain)))
