"""Wires routines into brAIn."""

from typing import Final

from ...feature import Feature
from ...runtime import Runtime
from .producer import RoutineProducer
from .reader import Reader
from .revisions.workflow import Revisions


def _build(brain: Runtime) -> None:
    reader = Reader(brain)
    revisions = Revisions(brain, reader)
    routines = RoutineProducer(brain, reader, revisions)
    # Revisions go first, since they claim presses that are then no habit.
    brain.proposals.add(revisions, routines)
    brain.add(routines, routines.questions)
    brain.renames.heard.add(routines.async_forget)
    brain.protection.reviewed.add(routines.questions.async_drop)


FEATURE: Final = Feature(_build)
