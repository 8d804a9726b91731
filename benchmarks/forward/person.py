"""The stand-in person, who wants a lamp as the log has it, and judges what automations do to it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
import math
from typing import Final, NamedTuple

from .engine.world import World
from .entities import motion_sensors
from .log import Log

EARLY: Final = 15 * 60
PATIENCE: Final = {"on": 30, "off": 20 * 60}
STIRS_WITHIN: Final = 10 * 60
RELIT_WITHIN: Final = 30
COUNTED_ONCE_IN: Final = 15 * 60


@dataclass(slots=True)
class Tally:
    """What one automation did."""

    saved: int = 0
    unwanted: int = 0


class _Ahead(NamedTuple):
    """An automation's change that the log has yet to bear out. Each is its own object."""

    by: Tally


class Person:
    """Minds one lamp."""

    def __init__(self, lamp: str, log: Log, world: World) -> None:
        self._lamp, self._world = lamp, world
        self._presses = [row.ts for row in log.series[lamp]]
        self._sensors = motion_sensors(lamp, log.opening)
        self._stirs = sorted(
            row.ts for sensor in self._sensors for row in log.series[sensor] if row.state == "on"
        )
        self._wanted = log.opening[lamp]
        # How many of the log's presses have come, and whether the last is still to be made.
        self._heard, self._waiting = 0, False
        self._ahead: _Ahead | None = None
        self._complained = -math.inf

    def wants(self, state: str) -> None:
        """Take the log's next press."""
        self._press(self._heard)
        self._wanted = state
        self._heard += 1
        ahead, self._ahead = self._ahead, None
        if self._state != state:
            self._waiting = True
            self._world.at(self._world.now + PATIENCE[state], partial(self._press, self._heard))
        elif ahead:
            ahead.by.saved += 1

    def sees(self, state: str, by: Tally) -> None:
        """Take an automation's call."""
        if self._state == state:
            return
        self._world.set(self._lamp, state)
        if state == self._wanted:
            by.saved += self._waiting
            self._waiting, self._ahead = False, None
            return
        now, press = self._world.now, _at(self._presses, self._heard)
        if press - now <= EARLY:
            self._ahead = _Ahead(by)
        elif state == "on" or (stir := self._next_stir()) - now <= STIRS_WITHIN:
            self._put_back(by)
        else:
            self._ahead = _Ahead(by)
            if stir < press:
                self._world.at(stir + RELIT_WITHIN, partial(self._left_dark, self._ahead))

    @property
    def _state(self) -> str:
        return self._world.states[self._lamp].value

    def _next_stir(self) -> float:
        """Return when the room next stirs. One with no sensor is never known to be still."""
        now, states = self._world.now, self._world.states
        if not self._sensors or any(states[sensor].value == "on" for sensor in self._sensors):
            return now
        return _at(self._stirs, bisect_right(self._stirs, now))

    def _press(self, number: int) -> None:
        if self._waiting and number == self._heard:
            self._waiting = False
            self._world.set(self._lamp, self._wanted)

    def _put_back(self, by: Tally) -> None:
        if self._world.now - self._complained >= COUNTED_ONCE_IN:
            self._complained = self._world.now
            by.unwanted += 1
        self._world.set(self._lamp, self._wanted)

    def _left_dark(self, ahead: _Ahead) -> None:
        if self._ahead is ahead:
            self._ahead = None
            ahead.by.unwanted += 1
            self._world.set(self._lamp, self._wanted)


def _at(times: Sequence[float], place: int) -> float:
    return times[place] if place < len(times) else math.inf
