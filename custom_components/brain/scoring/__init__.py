"""How right brAIn was: in a trial, in its proposals, and in its reports."""

from .reports import Agreement, Marks, agreement, marks
from .scorecard import Score, score
from .trials import reported, tally_of

__all__ = [
    "Agreement",
    "Marks",
    "Score",
    "agreement",
    "marks",
    "reported",
    "score",
    "tally_of",
]
