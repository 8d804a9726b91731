"""What to expect of a routine in the weeks ahead."""

from collections.abc import Sequence

from ...model.routine import Step
from .grading import Score


def expected(found_on: Score, later: Score, steps: Sequence[Step]) -> float:
    """Return the share of a routine's changes that should be wanted."""
    both = found_on.plus(later)
    return (both.saved + 1) / (both.saved + both.unwanted + 2)
