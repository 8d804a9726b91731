"""Which triggers start a run, given the automation's mode and the runs still going."""

from collections import deque
from collections.abc import Mapping
from datetime import timedelta
from typing import Any, Final

from ..automations.config import Config

_WAITS: Final = frozenset({"delay", "wait_template", "wait_for_trigger"})
_BLOCKS: Final = frozenset({"choose", "default", "else", "parallel", "sequence", "then"})
# Calls that return when they have started a script, rather than when it ends.
_SCRIPT_CONTROLS: Final = frozenset({"reload", "toggle", "turn_off", "turn_on"})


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
        elif _takes_time(step):
            return None
        elif not step.keys().isdisjoint({"condition", "stop", *_BLOCKS}):
            may_have_ended = True
    return total


def _takes_time(step: Any) -> bool:
    if isinstance(step, list):
        return any(map(_takes_time, step))
    if not isinstance(step, Mapping) or step.get("enabled") is False:
        return False
    if "repeat" in step or not _WAITS.isdisjoint(step):
        return True
    action = step.get("action", step.get("service_template", ""))
    if not isinstance(action, str):
        return True
    domain, _, name = action.partition(".")
    if domain == "script" and name not in _SCRIPT_CONTROLS:
        return True
    return any(_takes_time(step[key]) for key in _BLOCKS.intersection(step))
