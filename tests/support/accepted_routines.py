"""Simulates a person living with an accepted routine, and the ledger that this leaves.

Run it as a module for the figures in docs/method/learning.md, of all `SHAPES` or of those named.
"""

from dataclasses import dataclass, replace
from datetime import date
from random import Random
from statistics import median
import sys
from zoneinfo import ZoneInfo

from custom_components.brain.base.days import moment_of
from custom_components.brain.base.message import Message
from custom_components.brain.base.span import Span
from custom_components.brain.features.routines import configs
from custom_components.brain.features.routines.kind import ROUTINE, Habit, Remedy
from custom_components.brain.features.routines.revisions.records import record_of
from custom_components.brain.features.routines.revisions.versions import versions
from custom_components.brain.features.routines.routine import Effect, Routine, Step, Term
from custom_components.brain.features.routines.triggers.times import best_minute
from custom_components.brain.history.change import Cause, Change
from custom_components.brain.house.entity_info import EntityInfo
from custom_components.brain.proposals.answer import Answer, Outcome
from custom_components.brain.proposals.key import Key
from tests.support.ledgers import past_of

ZONE = ZoneInfo("Europe/Amsterdam")
# A Monday, so that the clocks change during a long run.
FIRST = date(2026, 8, 31).toordinal()
DAYS_BY_HAND = 21
LAMP, MOTION = "light.lamp", "binary_sensor.motion"
ON, OFF = (Effect(LAMP, "on"),), (Effect(LAMP, "off"),)
EVENING, INTERVAL, WAIT = 14 * 60 + 40, 2400, 300
# The moment of the usual press. A timed routine is accepted a little ahead of that.
HABITS = {
    "clock": Step(Term("clock", numbers=(EVENING,)), (), ON),
    "sunset": Step(Term("sun", (), "sunset", (-600,)), (), ON),
    "interval": Step(Term("since_on", (LAMP,), "on", (INTERVAL,)), (), OFF),
}
COME_IN = Step(Term("binary_sensor", (MOTION,), "on"), (), ON)
GONE = Step(Term("still_room", (MOTION,), "off", (WAIT,)), (), OFF)
SUNSETS = {FIRST + n: moment_of(FIRST + n, 16 * 60 - 1.5 * n, ZONE) for n in range(-2, 250)}
ENTITIES = {
    LAMP: EntityInfo("Lamp", area_id="study"),
    MOTION: EntityInfo("Motion", "motion", area_id="study", area_name="Study"),
}


class _Life:
    """Three weeks by hand, an accept, and then some days with the rule running."""

    def __init__(self, seed, days, turn):
        self.changes, self.sensed, self._random = [], [], Random(seed)
        self.accepted = FIRST + DAYS_BY_HAND + seed % 7
        self.turn, self.end = self.accepted + turn, self.accepted + turn + days

    def accept(self, *steps):
        routine = Routine(steps, FIRST)
        self.answers = [
            Answer(
                proposal_id="p",
                kind=ROUTINE,
                key=Key(f"routine:{LAMP}"),
                title=Message("title"),
                at=moment_of(self.accepted, 0, ZONE),
                outcome=Outcome.ACCEPTED,
                edit_id="e",
                entry_ids=("brain_p",),
                written={"id": "brain_p", **configs.body(routine)},
                payload=Habit(routine),
            )
        ]

    def past(self, day=None):
        """Return what a pass would see as a day begins."""
        now = moment_of(day or self.end, 0, ZONE)
        start = now - 60 * 86400
        return past_of(
            [change for change in self.changes if start <= change.ts < now],
            now,
            seen=[Span(start, now)],
            zone=ZONE,
            entities=ENTITIES,
            sensed=[row for row in self.sensed if start < row[0] < now],
            sun={"sunset": SUNSETS},
        )

    def measure(self, day=None):
        record = record_of(versions(self.answers)[-1], self.past(day))
        self.revise(hand_timings=record.version.hand_timings)
        return record

    def revise(self, **changes):
        self.answers[0] = replace(
            self.answers[0], payload=replace(self.answers[0].payload, **changes)
        )

    def first_card(self):
        """Return the days from the turn to the first card, and its fault."""
        for day in range(self.accepted + 1, self.end + 1):
            if faults := self.measure(day).faults:
                return day - self.turn, faults[0]
        return None, None

    def _note(self, ts, state, cause=Cause.PERSON):
        self.changes.append(Change(ts, LAMP, state, cause))


@dataclass(frozen=True)
class Person:
    """How someone behaves, in minutes. `shift` and `unwanted` begin at the turn."""

    scatter: float = 8
    # The share of days on which they are out, and on which they undo it for no lasting reason.
    out: float = 0.15
    whim: float = 0.03
    hold: float = 200
    shift: float = 0
    unwanted: tuple[int, ...] = ()


class Life(_Life):
    """Someone who keeps one of `HABITS` each day."""

    def __init__(self, step, person, seed, days, turn=0):
        super().__init__(seed, days, turn)
        self._step, self._lags, self._ahead = step, [], 0
        trigger, before = step.trigger, replace(person, shift=0, unwanted=())
        for day in range(FIRST, self.accepted):
            self._live(day, before)
        if trigger.kind != "since_on":
            minutes = best_minute(self._lags, "on")
            self._ahead = -60 * minutes
            number = trigger.numbers[0] + (minutes if trigger.kind == "clock" else 60 * minutes)
            trigger = replace(trigger, numbers=(number,))
        self.accept(replace(step, trigger=trigger))
        for day in range(self.accepted, self.end):
            self._live(day, person if day >= self.turn else before)

    def _live(self, day, person):
        trigger, random = self._step.trigger, self._random
        is_cued, state = trigger.kind == "since_on", self._step.effects[0].state
        is_out = random.random() < person.out
        unwanted = random.random() < person.whim or (day - 1) % 7 in person.unwanted
        usual, back = moment_of(day, 720 if is_cued else trigger.numbers[0], ZONE), "off"
        if is_out and is_cued:
            return
        if trigger.kind == "sun":
            usual = SUNSETS[day] + trigger.numbers[0]
        elif is_cued:
            usual, back = usual + random.uniform(-3, 3) * 3600, "on"
            self._note(usual - INTERVAL, "on")
        lag = random.gauss(person.shift, person.scatter) * 60
        due, wish = usual - self._ahead, usual + max(lag, 30 - INTERVAL if is_cued else -9000)
        if day < self.accepted or (wish < due and not is_out and not unwanted):
            if is_out:
                return
            self._note(wish, state)
            self._lags.append((wish - usual) / 60)
        else:
            self._note(due + 0.5, state, Cause.BRAIN)
            undo = due + random.uniform(10, 120)
            if not is_out and unwanted:
                self._note(undo, back)
                if is_cued:
                    self._note(undo + 600, "off", Cause.UNATTRIBUTED)
                return
            # Nobody minds a few minutes, and someone who is out minds nothing.
            if not is_out and wish > usual + 300:
                self._note(undo, back)
                if is_cued and undo + INTERVAL < wish:
                    self._note(undo + INTERVAL, state, Cause.BRAIN)
                else:
                    self._note(wish, state)
        if not is_cued:
            self._note(max(wish, due if day >= self.accepted else wish) + person.hold * 60, back)


@dataclass(frozen=True)
class Visitor:
    """How someone uses a room, as shares of their visits. `changed` holds from the turn on."""

    # They sit so still that the room goes dark on them.
    sits: float = 0.03
    # They want no light, and put it out.
    unlit: float = 0.03
    # They put it out as they leave.
    tidies: float = 0.2
    # They only fetch something.
    brief: float = 0.2
    changed: tuple[tuple[str, float], ...] = ()


class RoomLife(_Life):
    """Someone who enters a room six times a day. Its sensor stays on for half a minute."""

    def __init__(self, steps, visitor, seed, days, turn=0):
        super().__init__(seed, days, turn)
        self.accept(*steps)
        for day in range(FIRST, self.end):
            running = steps if day >= self.accepted else ()
            own = replace(visitor, **dict(visitor.changed)) if day >= self.turn else visitor
            for visit in range(6):
                start = moment_of(day, 180 + 150 * visit + self._random.uniform(0, 60), ZONE)
                self._visit(start, own, running)

    def _visit(self, ts, visitor, running):
        random = self._random
        unlit, sits, tidies, brief = (
            random.random() < share
            for share in (visitor.unlit, visitor.sits, visitor.tidies, visitor.brief)
        )
        if not brief and sits and not unlit and GONE in running:
            ts = self._stay(ts, 4, running, lit=True)
            self._note(ts + WAIT + 0.5, "off", Cause.BRAIN)
            ts += WAIT + random.uniform(3, 20)
        ts = self._stay(ts, 1 if brief else random.randint(5, 20), running, lit=not unlit)
        if unlit:
            return
        if tidies or GONE not in running:
            self._note(ts - 20, "off")
        else:
            self._note(ts + WAIT + 0.5, "off", Cause.BRAIN)

    def _stay(self, ts, stirs, running, *, lit):
        """Stir so often, and return when the sensor last cleared."""
        for stir in range(stirs):
            ts += self._random.uniform(5, 80) * bool(stir)
            self.sensed += [(ts, MOTION, "on"), (ts + 30, MOTION, "off")]
            if COME_IN in running and not stir:
                self._note(ts + 0.5, "on", Cause.BRAIN)
                if not lit:
                    self._note(ts + 9, "off")
            elif lit and not stir:
                self._note(ts + 4, "on")
            ts += 30
        return ts


DRIFTS = {
    "30 minutes earlier": (Person(shift=-30), Remedy.EARLIER),
    "30 minutes later": (Person(shift=30), Remedy.LATER),
    "Unwanted at weekends": (Person(unwanted=(5, 6)), Remedy.FEWER_DAYS),
    "Unwanted on Fridays": (Person(unwanted=(4,)), Remedy.FEWER_DAYS),
    "Unwanted on any day": (Person(unwanted=tuple(range(7))), Remedy.REMOVE),
}
STEADY = {
    "Scatter of 5 minutes": Person(scatter=5),
    "Scatter of 12 minutes": Person(scatter=12),
    "Scatter of 20 minutes": Person(scatter=20),
    "Undone on one day in ten": Person(whim=0.1),
    "Undone on one day in five": Person(whim=0.2),
    "Used for 8 minutes": Person(scatter=5, hold=8),
}
ROOM_DRIFTS = {
    "Sits still on half of the stays": (Visitor(changed=(("sits", 0.5),)), Remedy.LONGER_WAIT),
    "Wants no light on 9 visits in 10": (Visitor(changed=(("unlit", 0.9),)), Remedy.REMOVE_HALF),
}
ROOM_STEADY = {
    "Lets it work": Visitor(),
    "Sits still on one stay in ten": Visitor(sits=0.1),
    "Wants no light on one visit in four": Visitor(unlit=0.25),
    "Only passes through, and switches off": Visitor(changed=(("brief", 1), ("tidies", 1))),
}


SHAPES = {shape: (Life, step, DRIFTS, STEADY, 100) for shape, step in HABITS.items()} | {
    "room": (RoomLife, (COME_IN, GONE), ROOM_DRIFTS, ROOM_STEADY, 20)
}


def figures(shape):
    life, rule, drifts, steady, houses = SHAPES[shape]
    for name, (person, remedy) in drifts.items():
        firsts = [life(rule, person, s, 56, 14).first_card() for s in range(houses)]
        right = [d for d, fault in firsts if fault and fault.remedy is remedy and d > 0]
        wrong = sum(fault is not None for _, fault in firsts) - len(right)
        day = median(right or [0])
        yield f"{name}, {shape}: {len(right)} right, {wrong} wrong, day {day}"
    for name, person in steady.items():
        alarms = sum(bool(life(rule, person, s, 90).first_card()[1]) for s in range(houses))
        yield f"{name}, {shape}: {alarms} with a card"


if __name__ == "__main__":
    for shape in sys.argv[1:] or SHAPES:
        for line in figures(shape):
            print(line, flush=True)
