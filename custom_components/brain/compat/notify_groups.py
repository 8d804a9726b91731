"""Where a notify action passes a message on to."""

from contextlib import suppress
from typing import Any

from .probe import CHANGED


def behind(service: Any) -> tuple[list[str], list[str]]:
    """Return the names of a group's member actions, and of those that share its notifier."""
    with suppress(*CHANGED):
        notifier = service.job.target.__self__
        members = [member["action"] for member in getattr(notifier, "entities", ())]
        return members, list(getattr(notifier, "registered_targets", ()))
    return [], []
