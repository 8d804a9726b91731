"""The replay's clock, timers and listeners: what Core's event loop and bus are to a trigger."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from functools import partial
from heapq import heapify, heappop, heappush, heappushpop
from itertools import count
from math import inf
from threading import Event
from typing import Final

from homeassistant.util import dt as dt_util

from ..base.errors import Interruption, Unknowable
from ..base.message import Message
from .past import Change, Cursor, Past
from .running_periods import RunningPeriod

type Action = Callable[[], None]
type Listener = Callable[[Change], None]
# Tells from a row's state alone that a listener would do nothing, which spares building the change.
type Idle = Callable[[str], bool]

# The order of things due at one instant. Core's clock listeners run a little into their second.
_TIMER: Final = 0
_ROW: Final = 1
_EVENT: Final = 2
_TICK: Final = 3
_TICK_LAG: Final = 0.05

_TIDY_ABOVE: Final = 1000

# A step is one call of a listener, timer or condition, or one step of a template.
MAX_STEPS: Final = 20_000_000


class Playback:
    """Plays history to whatever listens."""

    def __init__(self, past: Past, abandoned: Event) -> None:
        self.past = past
        self.now = 0.0
        # When the first period began, and when Core began to start before the present one.
        self.opening = inf
        self.boot: float | None = None
        self.notes: dict[str, Message] = {}
        self._steps = 0
        self._at_start: list[Action] = []
        self._abandoned = abandoned
        self._lag = 0.0
        self._serial = count()
        self._due: list[tuple[float, int, int]] = []
        self._actions: dict[int, Action] = {}
        self._listeners: dict[str, dict[int, tuple[Listener, Idle | None]]] = {}

    def utcnow(self) -> datetime:
        """Return the replay's present."""
        return dt_util.utc_from_timestamp(self.now + self._lag)

    def local_now(self) -> datetime:
        """Return the replay's present on the house's wall clock."""
        return dt_util.as_local(self.utcnow())

    def at(self, moment: float, action: Action, *, after_rows: bool = False) -> Action:
        """Set a timer, and return what cancels it."""
        if after_rows:
            return self._schedule(moment, _EVENT, action)
        return self._schedule(round(moment, 6), _TIMER, action)

    def after(self, period: timedelta, action: Action) -> Action:
        """Set a timer from now, and return what cancels it."""
        return self.at(self.now + period.total_seconds(), action)

    def at_each_start(self, action: Action) -> None:
        """Act whenever a running period begins, before any trigger is armed."""
        self._at_start.append(action)

    def note(self, message: Message) -> None:
        """Say something, once, beside the result."""
        self.notes[message.key] = message

    def spend(self, steps: int) -> None:
        """Count some work, and end a replay that has had its share or is no longer wanted."""
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise Unknowable("replay_too_long", steps=MAX_STEPS)
        if self._abandoned.is_set():
            raise Interruption

    def tick(self, moment: float, action: Action) -> Action:
        """Set a timer as one of Core's clock listeners would, and return what cancels it."""
        return self._schedule(moment, _TICK, action)

    def listen(
        self, entity_ids: Iterable[str], listener: Listener, idle: Idle | None = None
    ) -> Action:
        """Follow some entities' changes, and return what stops that."""
        key = next(self._serial)
        tables = []
        for entity_id in entity_ids:
            self.past.follow(entity_id)
            tables.append(self._listeners.setdefault(entity_id, {}))
            tables[-1][key] = listener, idle

        def stop() -> None:
            for table in tables:
                table.pop(key, None)

        return stop

    def hold(
        self,
        entity_id: str,
        period: timedelta,
        holds: Callable[[Change], bool],
        action: Action,
        idle: Idle | None = None,
    ) -> None:
        """Act after a period, unless a change of the entity breaks the hold first."""

        def finish() -> None:
            stop()
            action()

        def check(change: Change) -> None:
            if not holds(change):
                stop()
                cancel()

        cancel = self.after(period, finish)
        stop = self.listen([entity_id], check, idle)

    def begin(self, period: RunningPeriod) -> None:
        """Drop every timer and listener, as a restart does, and move to a period's start."""
        self._due.clear()
        self._actions.clear()
        self._listeners.clear()
        self.now, self._lag = period.start, 0.0
        self.past.seek(period.start, period.boot)
        self.opening, self.boot = min(self.opening, period.start), period.boot
        for action in self._at_start:
            action()

    def play(self, end: float) -> None:
        """Run to a moment."""
        self._check()
        queue, due = self.past.queue(self._listeners), self._due
        place = heappop(queue) if queue else None
        while place and place[0] <= end:
            moment, _, rank, cursor = place
            if due and due[0][0] <= moment:
                self._run_timers(moment, _ROW)
            # Until then, nothing happens but this entity's rows.
            limit = queue[0][0] if queue and queue[0][0] < end else end
            if due and due[0][0] < limit:
                limit = due[0][0]
            self._play_rows(cursor, moment, limit)
            if place := cursor.coming(rank):
                place = heappushpop(queue, place)
            elif queue:
                place = heappop(queue)
        self._run_timers(end, _TICK)

    def _play_rows(self, cursor: Cursor, moment: float, limit: float) -> None:
        """Play an entity's next row, or pass over as many as no listener would act on."""
        if not (table := self._listeners.get(cursor.timeline.entity_id)):
            cursor.skip(limit)
            return
        listeners = list(table.values())
        idle = listeners[0][1] if len(listeners) == 1 else partial(_all_idle, listeners)
        if idle and (skipped := cursor.skip(limit, idle)):
            self.spend(skipped * len(listeners))
            return
        self.now, self._lag = moment, 0.0
        change = cursor.step()
        for listener, _ in listeners:
            listener(change)
        self._check(len(listeners))

    def _schedule(self, moment: float, rank: int, action: Action) -> Action:
        if len(self._due) > _TIDY_ABOVE + 2 * len(self._actions):
            # A chatty sensor under a long `for` leaves a cancelled timer behind at each change.
            self._due[:] = [entry for entry in self._due if entry[2] in self._actions]
            heapify(self._due)
        key = next(self._serial)
        self._actions[key] = action
        heappush(self._due, (max(moment, self.now), rank, key))
        return partial(self._cancel, key)

    def _cancel(self, key: int) -> None:
        self._actions.pop(key, None)

    def _run_timers(self, until: float, rank: int) -> None:
        while self._due and self._due[0][:2] <= (until, rank):
            moment, kind, key = heappop(self._due)
            if action := self._actions.pop(key, None):
                self.now, self._lag = moment, _TICK_LAG if kind == _TICK else 0.0
                action()
                self._check()

    def _check(self, steps: int = 1) -> None:
        self.spend(steps)
        if self.past.incomplete:
            raise Interruption


def _all_idle(listeners: list[tuple[Listener, Idle | None]], state: str) -> bool:
    return all(idle and idle(state) for _, idle in listeners)
