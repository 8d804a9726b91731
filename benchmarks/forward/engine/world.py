"""The states and the clock that automations run on."""

from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from datetime import datetime
from heapq import heappop, heappush
from itertools import count
from typing import Final, NamedTuple
from zoneinfo import ZoneInfo

from astral import Observer

MAX_CHAIN: Final = 10_000


class EndlessError(RuntimeError):
    """Changes that set each other off for ever."""


class State(NamedTuple):
    """A state, and when it began."""

    value: str
    since: float


type Listener = Callable[[str, State, State], None]


class World:
    """Nothing takes any time here, so a change's effects all have its own timestamp."""

    def __init__(
        self, states: Mapping[str, str], now: float, zone: ZoneInfo, place: Observer
    ) -> None:
        self.now, self.zone, self.place = now, zone, place
        self.states = {entity_id: State(value, now) for entity_id, value in states.items()}
        self._listeners: defaultdict[str, list[Listener]] = defaultdict(list)
        self._timers: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()
        self._soon: deque[Callable[[], None]] = deque()

    @property
    def local(self) -> datetime:
        """Return the wall clock."""
        return datetime.fromtimestamp(self.now, self.zone)

    def listen(self, entity_id: str, listener: Listener) -> None:
        """Have a function told of each of an entity's changes."""
        self._listeners[entity_id].append(listener)

    def at(self, ts: float, job: Callable[[], None]) -> None:
        """Run a job at a later moment."""
        heappush(self._timers, (ts, next(self._order), job))

    def soon(self, job: Callable[[], None]) -> None:
        """Run a job once those that are already waiting have run."""
        self._soon.append(job)

    def set(self, entity_id: str, value: str) -> None:
        """Change a state. What that sets off waits for `settle`."""
        old = self.states[entity_id]
        if old.value != value:
            new = self.states[entity_id] = State(value, self.now)
            for listener in self._listeners[entity_id]:
                listener(entity_id, old, new)

    def settle(self) -> None:
        """Run the waiting jobs, and those that they add."""
        for _ in range(MAX_CHAIN):
            if not self._soon:
                return
            self._soon.popleft()()
        raise EndlessError(f"the automations keep setting each other off at {self.local}")

    def run_until(self, ts: float) -> None:
        """Move the clock, running each timer that is due on the way or at its end."""
        while self._timers and self._timers[0][0] <= ts:
            self.now, _, job = heappop(self._timers)
            job()
            self.settle()
        self.now = ts
