"""What a story is, and how stories are played into the history."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from random import Random
from typing import Any, Final

from .history import History
from .place import Place

# Around a solstice, four weeks move the sunset too little to tell it from a clock time.
DAYS: Final = 56
# The sensors make most of the rows, and so most of the wait. They were fitted later.
SENSOR_DAYS: Final = 28
MINUTE: Final = 60.0
HOUR: Final = 3600.0


@dataclass(frozen=True)
class Day:
    """One day as one story sees it, with dice of its own."""

    date: date
    ago: int
    place: Place
    random: Random
    history_ends: float

    @cached_property
    def start(self) -> float:
        """The midnight at which it begins."""
        return datetime.combine(self.date, time(), self.place.zone).timestamp()

    @property
    def is_weekday(self) -> bool:
        """Whether it is Monday to Friday."""
        return self.date.weekday() < 5

    def at(self, clock: str, give_or_take: float = 0) -> float:
        """Return the moment of a local time, moved at random by up to so many minutes."""
        moment = datetime.combine(self.date, time.fromisoformat(clock), self.place.zone)
        return moment.timestamp() + self.random.uniform(-1, 1) * give_or_take * MINUTE

    def between(self, first: str, last: str) -> float:
        """Return a random moment between two local times."""
        return self.random.uniform(self.at(first), self.at(last))

    def days_left(self, ts: float) -> float:
        """Return the days from a moment to the end of the history."""
        return (self.history_ends - ts) / (24 * HOUR)


class Happening:
    """A method of `History`, with the moment and the arguments to call it with."""

    def __init__(self, ts: float, method: Callable[..., None], *args: str, **kwargs: Any) -> None:
        self.ts = ts
        self.write: Callable[[History], None] = lambda history: method(history, ts, *args, **kwargs)


type Story = Callable[[Day], Iterator[Happening]]


def live(stories: Mapping[Story, int], history: History, place: Place, end: float) -> None:
    """Write each story's number of days before `end`. Core first starts `DAYS` days ago."""
    today = datetime.fromtimestamp(end, place.zone).date()
    happenings = [
        happening
        for story, days in stories.items()
        for ago in range(days, -1, -1)
        for happening in story(
            Day(today - timedelta(days=ago), ago, place, Random(f"{story.__name__} {ago}"), end)
        )
    ]
    for ago, method in ((DAYS, History.start), (SENSOR_DAYS, History.fit_sensors)):
        moment = datetime.combine(today - timedelta(days=ago), time(3, 30), place.zone)
        happenings.append(Happening(moment.timestamp(), method))
    for happening in sorted(happenings, key=lambda happening: happening.ts):
        if happening.ts < end - 1:
            happening.write(history)
    history.stop(end)
