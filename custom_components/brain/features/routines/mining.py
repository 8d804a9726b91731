"""Runs the learner over a house, and again only where there is something new."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from ...const import DAY
from ...model.message import Message
from ...model.routine import Effect, Routine, Step
from .floors import MIN_DAYS
from .learner import Found, Learner, Learnt, Missed
from .past import Past
from .subject import Subject
from .switched import Switched
from .targets import Automated, Target, obstacle, states_of, targets

MAX_NEAR_MISSES: Final = 12
# A target is searched again once its presses have grown by this share.
NEW_ENOUGH: Final = 0.1
# Or after this long, if it has any new press or a routine that may have lapsed.
REVIEW_SECONDS: Final = 3 * DAY


class Mined(NamedTuple):
    """The routines with their targets, strongest first, and the nearest misses."""

    found: list[tuple[Target, Found]]
    missed: list[Missed]


@dataclass(frozen=True, slots=True)
class _Remembered:
    learnt: Learnt
    at: float
    # All else that the search depended on.
    setting: Hashable
    presses: int


class Miner:
    """Remembers what each target's past held. One pass at a time may use it."""

    def __init__(self) -> None:
        self._remembered: dict[str, _Remembered] = {}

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
        rivals = max(1, 2 * sum(count >= 2 * MIN_DAYS for count in counts.values()))
        if pressed is not None:
            counts = {name: sum(switched.by_hand) for name, switched in pressed.items()}
            rivals += 2 * len(counts)
        steps = [step for routine in standing for step in routine.steps]
        chosen = list(targets(counts, past))
        # What an automation does already can only be a near miss, so few of those are searched.
        barred = [t.entity_id for t in chosen if _barred(t.entity_id, past, automated)]
        explained = sorted(barred, key=lambda name: -counts[name])[:MAX_NEAR_MISSES]
        mined, before, self._remembered = Mined([], []), self._remembered, {}
        area_id = None
        for target in sorted(chosen, key=lambda t: past.info(t.entity_id).area_id or ""):
            name = target.entity_id
            if area_id != (area_id := past.info(name).area_id) or area_id is None:
                past.forget()
            search = _Search(
                target,
                past,
                (pressed or past.switches)[name],
                _standing(target, steps),
                automated,
                explains=pressed is None and name in explained,
            )
            known = before.get(name)
            if known is None or search.is_newer_than(known):
                presses = sum(search.switched.by_hand)
                known = _Remembered(search.run(rivals), past.now, search.setting, presses)
            self._remembered[name] = known
            mined.found.extend((target, found) for found in known.learnt.found)
            mined.missed.extend(known.learnt.missed)
        past.forget()
        mined.found.sort(key=lambda pair: -pair[1].strength)
        mined.missed.sort(key=lambda missed: -missed.saved)
        return mined


@dataclass(frozen=True)
class _Search:
    target: Target
    past: Past
    switched: Switched
    standing: Sequence[Step]
    automated: Automated
    explains: bool

    @property
    def setting(self) -> Hashable:
        past, name = self.past, self.target.entity_id
        barred = tuple(map(repr, _barred(name, past, self.automated).items()))
        around = past.info(name).area_id, past.room_of(name), past.sensors, past.zone
        return self.target, self.standing, barred, self.explains, around

    def is_newer_than(self, known: _Remembered) -> bool:
        past, switched = self.past, self.switched
        if known.setting != self.setting or past.now < known.at:
            return True
        new = sum(switched.by_hand[switched.row_at(known.at) + 1 :])
        # The past itself changes with the options, and when the recorder fills a gap.
        if abs(sum(switched.by_hand) - new - known.presses) + new > NEW_ENOUGH * known.presses:
            return True
        return past.now - known.at >= REVIEW_SECONDS and bool(new or known.learnt.found)

    def run(self, rivals: int) -> Learnt:
        name = self.target.entity_id
        barred = _barred(name, self.past, self.automated)
        subjects = [
            Subject(self.past, name, s, self.switched, self.target.kin) for s in states_of(name)
        ]
        free = [subject for subject in subjects if subject.state not in barred]
        found, missed = Learner(free, self.standing, rivals).learn() if free else Learnt()
        for subject in subjects if self.explains else ():
            if reason := barred.get(subject.state):
                habits = Learner([subject], self.standing, rivals).learn(1).found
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


def _barred(entity_id: str, past: Past, automated: Automated) -> dict[str, Message]:
    reasons = {
        s: obstacle(entity_id, s, past.info(entity_id), automated) for s in states_of(entity_id)
    }
    return {state: reason for state, reason in reasons.items() if reason}
