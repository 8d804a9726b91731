"""Seeded houses that are lived in at random, and habits of each shape to plant in them."""

from collections import defaultdict
from datetime import date
from math import cos, log, tau
import random

from custom_components.brain.base.days import minutes_apart
from custom_components.brain.base.span import Span, merge, subtract
from custom_components.brain.const import DAY, HOUR, MINUTE
from custom_components.brain.features.routines.past import SUNRISE, SUNSET
from custom_components.brain.features.routines.views import shape_of
from custom_components.brain.history.change import Cause, Change
from tests.support.household import FIRST_DAY
from tests.support.ledgers import at, cue_of, mined, number_of

LAMP = "light.planted"
DOOR = "binary_sensor.front_door"
PERSON = "person.resident"
TV = "media_player.tv"
# The hour and the width of each busy part of the day, and its share of what goes on.
_BUSY = {(7.5, 0.8): 2, (13.5, 3): 2, (20, 1.8): 6}
_SUNS = {SUNSET: 1, SUNRISE: -1}


class House:
    """A house with no habit: busy evenings, doors, comings and goings, and sessions of use."""

    def __init__(self, seed, *, days=None, lights=None, sensors=None, trips=0.08):
        self.rng = rng = random.Random(seed)
        self.days = days or rng.randint(35, 60)
        self.start, self.now = at(0, "04:00"), at(self.days, "04:00")
        self.changes, self.cues = [], defaultdict(list)
        # Near an equinox: at a solstice the sun is a clock, and nobody could tell them apart.
        middle = rng.choice((80, 265)) + rng.randint(-30, 30)
        self._season = middle - self.days // 2
        self.away = merge(self._absences(trips))
        for start, end in self.away:
            self.cue(start, PERSON, "not_home")
            self.cue(end, PERSON, "home")
        # Somebody gets up and goes round the house, so that unrelated things happen together.
        self._rounds = [[self._moment(day) for _ in range(8)] for day in range(self.days)]
        doors = [ts for span in self.away for ts in (span.start - 90, span.end + 60)]
        self._use(DOOR, 2, 12, also=[ts + rng.uniform(-40, 40) for ts in doors])
        self._use(TV, 1.2, 70 * MINUTE)
        for i in range(rng.randint(3, 10) if sensors is None else sensors):
            self._use(f"binary_sensor.sensor_{i}", rng.uniform(1, 20), rng.uniform(10, 120))
        for i in range(rng.randint(6, 20) if lights is None else lights):
            daily = rng.choice((0.3, 1, 2, 4, 8))
            self._use(f"light.lamp_{i}", daily, rng.choice((4, 15, 40, 90)) * MINUTE)

    def clock(self, day, hour):
        """Return the moment of an hour, which may be a fraction or past 24."""
        return at(day, seconds=hour * HOUR)

    def sun(self, shape, day):
        """Return a sunrise or a sunset at about 52° north, by a clock that never changes."""
        half = 6.1 + 2.2 * cos(tau * (self._season + day - 172) / 365)
        return self.clock(0, 12.7 + _SUNS[shape] * half) + day * DAY

    def is_home(self, ts):
        return not any(start <= ts < end for start, end in self.away)

    def cue(self, ts, entity_id, state):
        if self.start <= ts < self.now:
            self.cues[entity_id, state].append(ts)

    def press(self, ts, entity_id, state, brightness=None, cause=Cause.PERSON):
        if self.start <= ts < self.now:
            self.changes.append(Change(ts, entity_id, state, cause, "owner", brightness=brightness))
            self.cue(ts, entity_id, state)

    def sessions(self, entity_id, sessions):
        """Switch something on and off. A session is a start, a length and perhaps a brightness."""
        free = 0
        record = self.cue if entity_id.startswith("binary_sensor") else self.press
        for start, length, *level in sorted(sessions):
            if start > free:
                free = start + length
                record(start, entity_id, "on", *level)
                record(free, entity_id, "off")

    def random_sessions(self, daily, length, in_rounds=0.5):
        """Return sessions at no particular time, of no particular length, with somebody home."""
        rng, found = self.rng, []
        for day in range(self.days):
            for _ in range(rng.binomialvariate(40, daily / 40)):
                in_round = rng.choice(self._rounds[day]) + rng.gauss(0, 3 * MINUTE)
                start = in_round if rng.random() < in_rounds else self._moment(day)
                if self.is_home(start):
                    found.append((start, self.length(length)))
        return found

    def length(self, usual):
        return self.rng.lognormvariate(log(usual), self.rng.uniform(0.5, 1))

    def look(self, **more):
        """Return what the learner makes of the house."""
        first, days = date.toordinal(FIRST_DAY), range(-1, self.days + 2)
        sensed = [
            (ts, entity_id, state)
            for (entity_id, state), times in self.cues.items()
            if entity_id.startswith(("binary_sensor.", "sensor.", "person."))
            for ts in times
        ]
        return mined(
            self.changes,
            self.now,
            seen=[Span(self.start, self.now)],
            sensed=sensed,
            sun={event: {first + day: self.sun(event, day) for day in days} for event in _SUNS},
            **more,
        )

    def mine(self, **more):
        """Return the routines that the house would be offered."""
        return self.look(**more).routines

    def _moment(self, day):
        (busy,) = self.rng.choices(list(_BUSY), list(_BUSY.values()))
        return self.clock(day, self.rng.gauss(*busy))

    def _absences(self, trips):
        rng = self.rng
        for day in range(self.days):
            if rng.random() < trips:
                yield Span(
                    self.clock(day, rng.uniform(8, 12)), self.clock(day, rng.uniform(25, 27))
                )
            elif rng.random() < 0.85:
                yield Span(
                    self.clock(day, rng.uniform(9, 11)), self.clock(day, rng.uniform(13, 17.5))
                )

    def _use(self, entity_id, daily, length, also=()):
        more = [(ts, self.length(length)) for ts in also]
        self.sessions(entity_id, self.random_sessions(daily, length) + more)


def _kept(house, moments):
    """Return the moments at which the habit was kept: 85 to 95% of those with somebody home."""
    share = house.rng.uniform(0.85, 0.95)
    return [ts for ts in moments if house.is_home(ts) and house.rng.random() < share]


def _plant(house, starts, level=None):
    """Turn the lamp on at these moments, and at some others."""
    planted = [(ts, house.length(30 * MINUTE), level and level()) for ts in starts]
    house.sessions(LAMP, planted + house.random_sessions(0.4, 15 * MINUTE))


def _at_a_time(house):
    """Return a habit's moments at one time of the evening, and a test for that time."""
    rng = house.rng
    hour, spread = rng.uniform(18, 23), rng.uniform(2, 8) * MINUTE
    moments = [house.clock(day, hour) + rng.gauss(0, spread) for day in range(house.days)]
    return (
        _kept(house, moments),
        lambda habit: (
            shape_of(habit) == "clock" and minutes_apart(number_of(habit), (hour - 4) * 60) <= 10
        ),
    )


def clock(seed):
    house = House(seed)
    starts, on_time = _at_a_time(house)
    _plant(house, starts)
    return house, on_time


def sun(seed):
    house = House(seed)
    rng = house.rng
    shape, spread = rng.choice(list(_SUNS)), rng.uniform(2, 8) * MINUTE
    offset = rng.uniform(-30, 40) * MINUTE
    moments = [house.sun(shape, day) + offset + rng.gauss(0, spread) for day in range(house.days)]
    # Whoever has this habit is in at that time, on all but the days away.
    house.away = subtract(house.away, _on_ordinary_days(house, moments))
    house.cues[PERSON, "not_home"], house.cues[PERSON, "home"] = map(
        list, zip(*house.away, strict=True)
    )
    _plant(house, _kept(house, moments))
    return (
        house,
        lambda habit: shape_of(habit) == shape and abs(number_of(habit) - offset) <= 10 * MINUTE,
    )


def _on_ordinary_days(house, moments):
    short = [span for span in house.away if span.end - span.start < 10 * HOUR]
    return [span for span in short if any(span.start <= ts < span.end for ts in moments)]


def after(seed):
    house = House(seed)
    rng = house.rng
    cue, lag, hours = rng.choice(
        (
            ((DOOR, "on"), 20, (0, 24)),
            ((DOOR, "on"), 20, (13, 20)),
            ((PERSON, "home"), 150, (0, 24)),
            ((TV, "on"), 60, (13, 20)),
        )
    )
    moments = [
        ts + rng.lognormvariate(log(lag), 0.5)
        for ts in house.cues[cue]
        if hours[0] <= (ts - house.start) % DAY / HOUR < hours[1]
    ]
    planted = [(ts, house.length(10 * MINUTE)) for ts in _kept(house, moments)]
    house.sessions(LAMP, planted + house.random_sessions(0.4, 15 * MINUTE))
    return house, lambda habit: cue_of(habit) == cue


def interval(seed):
    house = House(seed)
    rng = house.rng
    usual, spread = rng.choice((5, 10, 20, 45, 90)) * MINUTE, rng.uniform(0.04, 0.1)
    house.sessions(
        LAMP,
        [
            (start, rng.gauss(usual, spread * usual) if rng.random() < 0.9 else length)
            for start, length in house.random_sessions(rng.uniform(1, 3), usual)
        ],
    )
    return (
        house,
        lambda habit: (
            shape_of(habit) == "interval" and abs(number_of(habit) - usual) <= 0.15 * usual
        ),
    )


def at_home(seed):
    house = House(seed, trips=0.4)
    starts, on_time = _at_a_time(house)
    _plant(house, starts)
    return house, lambda habit: on_time(habit) and habit.steps[0].condition("someone_home")


def brightness(seed):
    house = House(seed)
    rng = house.rng
    starts, on_time = _at_a_time(house)
    usual = rng.randint(30, 220)

    def level():
        return usual + rng.randint(-8, 8) if rng.random() < 0.9 else rng.randint(1, 255)

    _plant(house, starts, level)
    return (
        house,
        lambda habit: (
            on_time(habit) and abs((habit.steps[0].effects[0].brightness or -99) - usual) <= 10
        ),
    )


def together(seed):
    house = House(seed)
    rng = house.rng
    starts, on_time = _at_a_time(house)
    _plant(house, starts)
    others = [f"{LAMP}_{i}" for i in range(rng.randint(1, 3))]
    for entity_id in others:
        planted = [
            (ts + rng.uniform(1, 20), house.length(30 * MINUTE))
            for ts in starts
            if rng.random() < 0.95
        ]
        house.sessions(entity_id, planted + house.random_sessions(0.4, 15 * MINUTE))
    return (
        house,
        lambda habit: on_time(habit) and set(habit.entity_ids) == {LAMP, *others},
    )


# Each returns a house, and a test of whether a habit is the one planted.
PLANTERS = (clock, sun, after, interval, at_home, brightness, together)


def is_found(planter, seed):
    """Tell whether the planted habit is offered, in its right shape."""
    house, is_right = planter(seed)
    return any(habit.entity_ids[0].startswith(LAMP) and is_right(habit) for habit in house.mine())


def bare(days=30):
    """Return a house in which nothing has happened."""
    house = House(0, days=days, lights=0, sensors=0)
    house.changes.clear()
    house.cues.clear()
    return house


def moments(house, first=17, last=22, days=None):
    """Return one moment a day, somewhere between two hours."""
    return [house.clock(d, house.rng.uniform(first, last)) for d in days or range(house.days)]


def use(house, entity_id, starts, lag=(0, 0), length=(10 * MINUTE, 3 * HOUR)):
    uniform = house.rng.uniform
    house.sessions(entity_id, [(ts + uniform(*lag), uniform(*length)) for ts in starts])
