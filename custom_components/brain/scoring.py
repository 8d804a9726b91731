"""How right brAIn was: a trial's verdicts, and each producer's scorecard."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Final, NamedTuple

from .const import MINUTE
from .model.answer import Answer, Outcome
from .model.change import Press
from .model.message import Message
from .model.proposal import Producer
from .model.replay import Replay
from .model.states import OPPOSITE
from .model.trial import AGREEMENT_MINUTES, Tally, Trial, Verdict

PAUSE_AFTER_ANSWERS: Final = 10
PAUSE_AT_DECLINED: Final = 0.9
_WINDOW: Final = AGREEMENT_MINUTES * MINUTE


def verdict(firing: float, presses: Sequence[Press], state: str, now: float) -> Verdict | None:
    """Grade a firing by the nearest press, or return None while one could still come."""
    low = bisect_left(presses, firing - _WINDOW, key=attrgetter("ts"))
    high = bisect_right(presses, firing + _WINDOW, key=attrgetter("ts"))
    # Of two presses equally near, the later is how the person left it.
    nearest = min(
        presses[low:high], key=lambda p: (abs(p.ts - firing), -p.ts, p.state), default=None
    )
    if nearest is None:
        return Verdict.NOTHING if now >= firing + _WINDOW else None
    if nearest.state == state:
        return Verdict.AGREED
    return Verdict.OPPOSITE if nearest.state == OPPOSITE.get(state) else Verdict.NOTHING


def graded(
    trial: Trial, replay: Replay, state: str | None, presses: Sequence[Press], now: float
) -> Trial:
    """Report on a trial so far. `state` is None unless the action sets one entity to one state."""
    if replay.reason:
        reason = Message.of("trial_cannot_replay", reason=replay.reason)
        # The recorder may answer next time, so a report without a score is never final.
        return replace(trial, tally=None, reason=reason, finished=False)
    if state is None:
        return replace(
            trial, tally=None, reason=Message("trial_not_single"), finished=_is_over(trial, now)
        )
    counts = Counter(verdict(firing, presses, state, now) for firing in replay.firings)
    tally = Tally(
        agreed=counts[Verdict.AGREED],
        nothing=counts[Verdict.NOTHING],
        opposite=counts[Verdict.OPPOSITE],
        pending=counts[None],
    )
    return reported(trial, tally, now)


def reported(trial: Trial, tally: Tally, now: float) -> Trial:
    """Give a trial its tally, and the reason if there was nothing to grade."""
    finished = _is_over(trial, now)
    silence = Message("trial_never_fired" if finished else "trial_not_fired_yet")
    return replace(trial, tally=tally, reason=None if tally.firings else silence, finished=finished)


def _is_over(trial: Trial, now: float) -> bool:
    return now >= trial.ends + _WINDOW


@dataclass(frozen=True, slots=True, kw_only=True)
class Score:
    """How one producer's proposals were answered."""

    producer: Producer
    accepted: int
    declined: int
    paused: bool


def score(producer: Producer, answers: Iterable[Answer], forgiven: int) -> Score:
    """Count a producer's answers. The first `forgiven` came before it was last resumed."""
    declines = [a.outcome is Outcome.DECLINED for a in answers if a.producer is producer]
    recent = declines[forgiven:]
    return Score(
        producer=producer,
        accepted=len(declines) - sum(declines),
        declined=sum(declines),
        paused=len(recent) >= PAUSE_AFTER_ANSWERS
        and sum(recent) / len(recent) >= PAUSE_AT_DECLINED,
    )


class Agreement(NamedTuple):
    """A shadow check's rows, and how many of them something visible reported too."""

    check: str
    rows: int
    days: int
    agreed: int


def agreement(
    check_id: str, rows: Mapping[str, Sequence[str]], days: int, reported: AbstractSet[str]
) -> Agreement:
    """Count the rows whose subject, or one of whose entities, is in an open or settled row."""
    agreed = sum(not reported.isdisjoint((subject, *names)) for subject, names in rows.items())
    return Agreement(check_id, len(rows), days, agreed)


@dataclass(frozen=True, slots=True)
class Marks[T]:
    """What was reported, against what should have been."""

    hits: frozenset[T]
    misses: frozenset[T]
    false_alarms: frozenset[T]

    @property
    def precision(self) -> float:
        """Return the share of reports that were right."""
        return _share(len(self.hits), len(self.hits) + len(self.false_alarms))

    @property
    def recall(self) -> float:
        """Return the share of labels that were reported."""
        return _share(len(self.hits), len(self.hits) + len(self.misses))


def marks[T](labels: Iterable[T], reported: Iterable[T]) -> Marks[T]:
    """Score reports against labels."""
    wanted, found = frozenset(labels), frozenset(reported)
    return Marks(wanted & found, wanted - found, found - wanted)


def _share(part: int, whole: int) -> float:
    # Nothing over nothing must not look like a perfect score.
    return part / whole if whole else 0.0
