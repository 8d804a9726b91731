"""Simulates a person living with an accepted routine, and the ledger that this leaves.

Run it as a module for the figures in docs/revisions.md.
"""

from dataclasses import dataclass, replace
from datetime import date
from random import Random
from statistics import median
from zoneinfo import ZoneInfo

from custom_components.brain.model.answer import Answer, Outcome
from custom_components.brain.model.change import Cause, Change
from custom_components.brain.model.clock import Days, moment_of
from custom_components.brain.model.habit import Habit, Shape
from custom_components.brain.model.ledger import LedgerView, Reading
from custom_components.brain.model.message import Message
from custom_components.brain.model.options import Options
from custom_components.brain.model.proposal import Producer
from custom_components.brain.model.revision import Remedy
from custom_components.brain.model.span import Span
from custom_components.brain.model.surroundings import Surroundings
from custom_components.brain.producers import revisions
from custom_components.brain.producers.routines import cards, configs

ZONE = ZoneInfo("Europe/Amsterdam")
# A Monday, so that the clocks change during a long run.
FIRST = date(2026, 8, 31).toordinal()
DAYS_BY_HAND = 21
LAMP = "light.lamp"
EVENING = 14 * 60 + 40
HABITS = {
    Shape.CLOCK: Habit(LAMP, "on", Days.DAILY, EVENING, 15, FIRST),
    Shape.SUNSET: Habit(LAMP, "on", Days.DAILY, EVENING, 15, FIRST, Shape.SUNSET, -600),
    Shape.INTERVAL: Habit(LAMP, "off", Days.DAILY, 720, 720, FIRST, Shape.INTERVAL, 2400),
}
SUNSETS = {FIRST + n: moment_of(FIRST + n, 16 * 60 - 1.5 * n, ZONE) for n in range(-2, 250)}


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


class Life:
    """Three weeks by hand, an accept, and then some days with the rule running."""

    def __init__(self, habit, person, seed, days, turn=0):
        self.habit, self.changes, self._random = habit, [], Random(seed)
        self.accepted = FIRST + DAYS_BY_HAND + seed % 7
        self.turn, self.end = self.accepted + turn, self.accepted + turn + days
        for day in range(FIRST, self.end):
            self._live(day, person if day >= self.turn else replace(person, shift=0, unwanted=()))
        self.answers = [
            Answer(
                proposal_id="p",
                producer=Producer.ROUTINE,
                key=cards.key(habit),
                title=Message("title"),
                at=moment_of(self.accepted, 0, ZONE),
                outcome=Outcome.ACCEPTED,
                edit_id="e",
                entry_ids=("brain_p",),
                written={"id": "brain_p", **configs.body(habit, {})},
                habit=habit,
            )
        ]

    def measure(self, day=None):
        """Return what a pass would measure as a day begins."""
        now = moment_of(day or self.end, 0, ZONE)
        seen = Span(now - 60 * 86400, now)
        (found,) = revisions.measure(
            revisions.versions(self.answers),
            LedgerView(seen=(seen,)),
            Surroundings(sun={Shape.SUNSET: SUNSETS}),
            (change for change in self.changes if seen.start <= change.ts < now),
            Reading(Options.of({})),
            zone=ZONE,
            now=now,
        )
        self.answers[0] = replace(self.answers[0], manner=found.manner)
        return found

    def first_card(self):
        """Return the days from the turn to the first card, and its fault."""
        for day in range(self.accepted + 1, self.end + 1):
            if fault := self.measure(day).fault:
                return day - self.turn, fault
        return None, None

    def _live(self, day, person):
        habit, random = self.habit, self._random
        is_out = random.random() < person.out
        unwanted = random.random() < person.whim or (day - 1) % 7 in person.unwanted
        due, back = moment_of(day, habit.minute, ZONE), "off"
        if not habit.days.holds(day) or (is_out and habit.is_cued):
            return
        if habit.shape is Shape.SUNSET:
            due = SUNSETS[day] + habit.offset
        elif habit.shape is Shape.INTERVAL:
            due, back = due + random.uniform(-3, 3) * 3600, "on"
            self._note(due - habit.offset, "on")
        wish = due + max(
            random.gauss(person.shift, person.scatter) * 60,
            -abs(habit.offset) + 30 if habit.is_cued else -9000,
        )
        if day < self.accepted or (wish < due and not is_out and not unwanted):
            if is_out and not habit.is_cued:
                return
            self._note(wish, habit.state)
        else:
            self._note(due + 0.5, habit.state, Cause.BRAIN)
            undo = due + random.uniform(10, 120)
            if not is_out and unwanted:
                self._note(undo, back)
                if habit.is_cued:
                    self._note(undo + 600, "off", Cause.UNATTRIBUTED)
                return
            # Nobody minds a few minutes, and someone who is out minds nothing.
            if not is_out and wish > due + 300:
                self._note(undo, back)
                again = undo + habit.offset
                if habit.is_cued and again < wish:
                    self._note(again, habit.state, Cause.BRAIN)
                else:
                    self._note(wish, habit.state)
        if not habit.is_cued:
            self._note(max(wish, due if day >= self.accepted else wish) + person.hold * 60, back)

    def _note(self, ts, state, cause=Cause.PERSON):
        self.changes.append(Change(ts, LAMP, state, cause))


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


def figures(houses=100):
    for name, (person, remedy) in DRIFTS.items():
        for shape, habit in HABITS.items():
            firsts = [Life(habit, person, s, 56, 14).first_card() for s in range(houses)]
            right = [
                days for days, fault in firsts if fault and fault.remedy is remedy and days > 0
            ]
            wrong = sum(fault is not None for _, fault in firsts) - len(right)
            yield f"{name}, {shape}: {len(right)} right, {wrong} wrong, day {median(right or [0])}"
    for name, person in STEADY.items():
        for shape, habit in HABITS.items():
            alarms = sum(bool(Life(habit, person, s, 90).first_card()[1]) for s in range(houses))
            yield f"{name}, {shape}: {alarms} with a card"


if __name__ == "__main__":
    for line in figures():
        print(line, flush=True)
