"""How right brAIn was: in a trial, in its proposals, and in its reports."""

from .reports import Agreement, Marks, agreement, marks
from .scorecard import Score, score
from .trials import graded, reported, verdict

__all__ = [
    "Agreement",
    "Marks",
    "Score",
    "agreement",
    "graded",
    "marks",
    "reported",
    "score",
    "verdict",
]
