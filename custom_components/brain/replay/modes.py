"""Which triggers start a run, given the automation's mode and the runs still going."""

from collections import deque
from datetime import timedelta
from typing import Final

from ..automations.actions import Kind, Step, walk
from ..automations.config import Config
from ..automations.targets import SCRIPT_SERVICES

_OPEN_ENDED: Final = (Kind.DELAY, Kind.REPEAT, Kind.WAIT_FOR_TRIGGER, Kind.WAIT_TEMPLATE)
_BLOCKS: Final = ("choose", "default", "else", "parallel", "sequence", "then")


class Runs:
    """Counts the runs in progress, where their length is known."""

    def __init__(self, config: Config) -> None:
        self._mode = config["mode"]
        self._limit = 1 if self._mode == "single" else config["max"]
        self._length = _length(config["actions"])
        self._acts = bool(config["actions"])
        self._ends: deque[float] = deque()
        self.upper_bound = False
        self.last_start: float | None = None

    def reset(self) -> None:
        """End every run, as a restart does."""
        self._ends.clear()

    def admits(self, now: float) -> bool:
        """Start a run if Core would."""
        if admitted := self._has_room(now):
            self.last_start = now
        return admitted

    def _has_room(self, now: float) -> bool:
        if self._mode == "restart":
            return True
        ends = self._ends
        if self._length is None:
            ends.append(now)
            if len(ends) > self._limit:
                self.upper_bound = True
                ends.popleft()
            return True
        if self._acts and not self._length and len(ends) >= self._limit and ends[0] == now:
            # Whether the last run is over within the instant depends on what it called.
            self.upper_bound = True
        while ends and ends[0] <= now:
            ends.popleft()
        if len(ends) >= self._limit:
            return False
        begins = ends[-1] if ends and self._mode == "queued" else now
        ends.append(round(begins + self._length, 6))
        return True


def _length(steps: list[Config]) -> float | None:
    """Return the seconds that a run takes, or None when that varies."""
    total, may_have_ended = 0.0, False
    for step in steps:
        enabled = step.get("enabled", True)
        if enabled is False:
            continue
        if isinstance(step.get("delay"), timedelta) and enabled is True and not may_have_ended:
            total += step["delay"].total_seconds()
        elif any(_takes_time(inner) for inner in walk(step) if inner.enabled):
            return None
        elif not step.keys().isdisjoint({"condition", "stop", *_BLOCKS}):
            may_have_ended = True
    return total


def _takes_time(step: Step) -> bool:
    action = step.config.get("action", step.config.get("service_template", ""))
    if step.kind in _OPEN_ENDED or not isinstance(action, str):
        return True
    # A script that is called by its own name is waited for, and one that is turned on is not.
    domain, _, name = action.partition(".")
    return domain == "script" and name not in SCRIPT_SERVICES
