"""Decides whether the wall clock is to be believed."""

from dataclasses import replace
from math import inf
from typing import Any, Final

from ..const import DAY, LEDGER_DAYS, MINUTE
from .span import Span, merge, subtract
from .uptime import EARLIEST, PROOF_SECONDS, Uptime, WrongReadings

# A time server's ordinary corrections are smaller.
DRIFT_SECONDS: Final = 5 * MINUTE
# A stop that is any longer looks just like a clock that is ahead.
LONGEST_STOP_SECONDS: Final = LEDGER_DAYS * DAY
# A clock that is ahead is believed once it has been kept for this long.
AHEAD_SECONDS: Final = 3 * DAY
# One that is behind has to outlast the time that it contradicts, within these bounds.
BEHIND_SECONDS: Final = (DAY, 7 * DAY)
MAX_KEPT: Final = 10


class Timekeeper:
    """Is shown the wall clock beside the monotonic one, from one start to its stop."""

    def __init__(self, uptime: Uptime) -> None:
        self._uptime = uptime
        self._last: tuple[float, float] | None = None
        # The stretches of this run on a trusted clock. Unless it is in doubt, the last goes on.
        self.run: list[Span] = []

    @property
    def is_trusted(self) -> bool:
        """Tell whether the last reading was believed."""
        return self._uptime.waited is None

    @property
    def uptime(self) -> Uptime:
        """Return what is known, up to the last reading."""
        return replace(self._uptime, ran=merge([*self._uptime.ran, *self.run]))

    def read(self, wall: float, monotonic: float) -> None:
        """Take a reading."""
        last, self._last = self._last, (wall, monotonic)
        is_steady = last is not None and wall - last[0] <= monotonic - last[1] + DRIFT_SECONDS
        if is_steady and self.is_trusted and wall >= self.run[-1].end - DRIFT_SECONDS:
            start, end = self.run[-1]
            self.run[-1] = Span(min(start, wall), max(end, wall))
        else:
            self._judge(wall, is_running=last is not None, is_steady=is_steady)
        if self._uptime.strays and self.is_trusted:
            self._forget_overtaken(wall)

    def tick(self, seconds: float) -> None:
        """Count a wait on a clock that is behind. Its readings cannot: they may be catching up."""
        uptime = self.uptime
        if uptime.waited is None or (stray := uptime.strays[-1]).was_ahead or stray.end < EARLIEST:
            return
        self._update(waited=uptime.waited + seconds)
        least, most = BEHIND_SECONDS
        if uptime.waited + seconds >= min(max(sum(e - s for s, e in uptime.ran), least), most):
            self._update(strays=uptime.strays[:-1], waited=None)
            self._take_back(stray.end)
            self._trust(stray.end)

    def believe(self) -> None:
        """Believe a clock that seems ahead, on another's word that the time has passed."""
        if not self.is_trusted and (stray := self._uptime.strays[-1]).was_ahead:
            self._update(strays=self._uptime.strays[:-1], waited=None)
            self._trust(stray.end)

    def missed(self, stamp: float) -> None:
        """Note a wrong reading from just before this run, which began on a trusted clock."""
        self._add_stray(WrongReadings(stamp, stamp, self.run[0].start))

    def _judge(self, wall: float, *, is_running: bool, is_steady: bool) -> None:
        uptime = self.uptime
        newest = uptime.newest
        if wall < newest - DRIFT_SECONDS:
            if stop := next((s for s in uptime.revocable if _resumes(s, wall, newest)), None):
                self._end_stray(wall)
                self._take_back(stop.start)
                self._add_stray(WrongReadings(stop.end, newest, wall))
                self._trust(wall)
            else:
                self._doubt(wall, is_steady=False)
        elif uptime.ran and wall > newest + LONGEST_STOP_SECONDS:
            self._doubt(wall, is_steady=is_steady)
            start, end, _ = self._uptime.strays[-1]
            if end - start >= AHEAD_SECONDS:
                self.believe()
                self._update(ran=(*self._uptime.ran, Span(start, end)))
                self._skip(Span(newest, start))
        else:
            if is_running and self.is_trusted:
                self._skip(Span(newest, wall))
            self._trust(wall)

    def _doubt(self, wall: float, *, is_steady: bool) -> None:
        uptime, newest = self._uptime, self.uptime.newest
        if uptime.waited is not None:
            stray = uptime.strays[-1]
            is_near = wall <= stray.end + DAY or (is_steady and stray.was_ahead)
            if is_near and wall >= stray.start and stray.was_ahead == (wall > newest):
                self._update(strays=(*uptime.strays[:-1], stray._replace(end=wall)))
                return
        self._add_stray(WrongReadings(wall, wall, newest))
        self._update(waited=0)

    def _trust(self, wall: float) -> None:
        self._end_stray(wall)
        self.run.append(Span(wall, wall))

    def _end_stray(self, wall: float) -> None:
        """Date the strays that no trusted time has followed yet."""
        if not self.is_trusted:
            newest, strays = self.uptime.newest, self._uptime.strays
            ended = tuple(s._replace(until=wall) if s.until >= newest else s for s in strays)
            self._update(strays=ended, waited=None)

    def _take_back(self, moment: float) -> None:
        """Forget the time after a moment, which has not come after all."""
        uptime, future = self.uptime, [Span(moment, inf)]
        self.run = list(subtract(self.run, future))
        ran = tuple(Span(start, min(end, moment)) for start, end in uptime.ran if start <= moment)
        self._update(ran=ran, skipped=subtract(uptime.skipped, future))

    def _forget_overtaken(self, wall: float) -> None:
        """Let true times be true, once they reach what a clock that was ahead had read."""
        strays = self._uptime.strays
        left = tuple(s for s in strays if not (s.was_ahead and wall >= s.stamps.start))
        if len(left) < len(strays):
            self._update(strays=left)

    def _add_stray(self, stray: WrongReadings) -> None:
        self._update(strays=(*self._uptime.strays, stray)[-MAX_KEPT:])

    def _skip(self, span: Span) -> None:
        self._update(skipped=(*self._uptime.skipped, span)[-MAX_KEPT:])

    def _update(self, **changes: Any) -> None:
        self._uptime = replace(self._uptime, **changes)


def _resumes(stop: Span, wall: float, newest: float) -> bool:
    """Tell whether a clock reads what it would if a long stop had been a leap ahead."""
    latest = min(stop.end - DAY, stop.start + newest - stop.end + PROOF_SECONDS)
    return stop.start - DRIFT_SECONDS <= wall <= latest
