"""Runs the learner over a house, and again only where there is something new."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter
from typing import Final, NamedTuple

from ...base.message import Message
from .floors import MIN_DAYS
from .learner import Found, Learner, Learnt, Missed
from .past import Past
from .routine import Effect, Routine, Step
from .schedule import Schedule, Searched
from .subject import Subject
from .switched import Switched
from .targets import Automated, Target, obstacles, states_of, targets

MAX_NEAR_MISSES: Final = 12


class Mined(NamedTuple):
    """The routines with their targets, strongest first, and the nearest misses."""

    found: list[tuple[Target, Found]]
    missed: list[Missed]


class Miner:
    """Remembers what each target's past held. One pass at a time may use it."""

    def __init__(self, head_start: float = 0, protected: Sequence[str] = ()) -> None:
        self._schedule, self._protected = Schedule(head_start), protected

    def forget(self) -> None:
        """Search every target again the next time."""
        self._schedule.searched.clear()

    def mine(
        self,
        past: Past,
        automated: Automated,
        standing: Iterable[Routine] = (),
        pressed: dict[str, Switched] | None = None,
    ) -> Mined:
        """Search each target. `standing` are the routines that were accepted or are on trial.

        Given `pressed`, it searches just those entities, with the presses that they have there.
        """
        counts = past.switches.counts(past.switches.is_press)
        tries = max(1, 2 * sum(count >= 2 * MIN_DAYS for count in counts.values()))
        if pressed is not None:
            counts = {name: sum(switched.by_hand) for name, switched in pressed.items()}
            tries += 2 * len(counts)
        steps = [step for routine in standing for step in routine.steps]
        chosen = {t.entity_id: t for t in targets(counts, past, automated, self._protected)}
        barred = {name: obstacles(name, past, automated) for name in chosen}
        # What an automation does already can only be a near miss, so few of those are searched.
        explained = sorted(filter(barred.get, barred), key=lambda n: -counts[n])[:MAX_NEAR_MISSES]
        searches = {
            name: _Search(
                target,
                past,
                pressed[name] if pressed else past.switches.of(name),
                _standing(target, steps),
                barred[name],
                explains=pressed is None and name in explained,
            )
            for name, target in chosen.items()
        }
        self._search(searches, past, tries)
        mined = Mined([], [])
        for name, target in chosen.items():
            learnt = self._schedule.searched[name].learnt
            mined.found.extend((target, found) for found in learnt.found)
            mined.missed.extend(learnt.missed)
        mined.found.sort(key=lambda pair: -pair[1].strength)
        mined.missed.sort(key=lambda missed: -missed.saved)
        return mined

    def _search(self, searches: Mapping[str, _Search], past: Past, tries: int) -> None:
        searched = self._schedule.searched
        for name, (learnt, *_) in list(searched.items()):
            if any(cue not in past.entities for one in learnt.found for cue in one.routine.watched):
                del searched[name]
        given = {name: (own.setting, own.switched.presses()) for name, own in searches.items()}
        due = sorted((past.info(n).area_id or n, n) for n in self._schedule.due(given, past.now))
        while due:
            for _, room in groupby(due, itemgetter(0)):
                for _, name in room:
                    learnt = searches[name].run(tries)
                    self._schedule.searched[name] = Searched.of(learnt, *given[name], past.now)
                past.forget()
            # Where a routine has gone, an older one has come to the front.
            due = [(name, name) for name in sorted(self._schedule.overdue(past.now))]


@dataclass(frozen=True)
class _Search:
    target: Target
    past: Past
    switched: Switched
    standing: Sequence[Step]
    barred: Mapping[str, Message]
    explains: bool

    @property
    def setting(self) -> Hashable:
        past, name = self.past, self.target.entity_id
        barred = tuple(map(repr, self.barred.items()))
        area_id = past.info(name).area_id
        around = area_id, past.rooms.get(area_id or ""), past.sensors, past.zone
        return self.target, self.standing, barred, self.explains, around

    def run(self, tries: int) -> Learnt:
        name, barred = self.target.entity_id, self.barred
        subjects = [
            Subject(self.past, name, s, self.switched, self.target.related) for s in states_of(name)
        ]
        free = [subject for subject in subjects if subject.state not in barred]
        found, missed = Learner(free, self.standing, tries).learn() if free else Learnt()
        for subject in subjects if self.explains else ():
            if reason := barred.get(subject.state):
                habits = Learner([subject], self.standing, tries).learn(1).found
                missed += tuple(Missed(h.routine.steps[0], reason, h.score.saved) for h in habits)
        return Learnt(found, missed)


def _standing(target: Target, steps: Iterable[Step]) -> tuple[Step, ...]:
    """Return the steps that switch any of a target's entities, as steps on its first."""
    own = {target.entity_id, *target.twins}
    return tuple(
        dict.fromkeys(
            replace(step, effects=(Effect(target.entity_id, effect.state),))
            for step in steps
            for effect in step.effects
            if effect.entity_id in own
        )
    )
