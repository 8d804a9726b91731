"""The one gate between a producer's candidates and the list."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from ..base.message import Message
from .answer import Answer, Outcome
from .key import Key
from .proposal import Candidate, NearMiss, Proposal

MAX_WAITING: Final = 3


@dataclass(frozen=True, slots=True)
class Admission:
    """The candidates to show, each with the card that it updates, and those held back."""

    admitted: tuple[tuple[Candidate, Proposal | None], ...]
    held: tuple[NearMiss, ...]


class Settled:
    """Matches a key with the answers given. A time that follows the sun moves with it."""

    def __init__(
        self,
        answers: Iterable[Answer],
        sun_at: Callable[[float], Mapping[str, float]] = lambda _: {},
        now: float = 0,
    ) -> None:
        self._answers, self._sun_at, self._now = tuple(answers), sun_at, now

    def answer_to(self, key: Key) -> Answer | None:
        """Return the answer to a change that is the same today, or was on the day of the answer."""
        return next((a for a in self._answers if self._is_same(a, key)), None)

    def _is_same(self, answer: Answer, key: Key) -> bool:
        if answer.outcome is Outcome.ACCEPTED and (key.cue or answer.key.cue):
            # It leaves the presses that it does not save to other routines.
            ours, theirs = ((own.cue, own.minute, own.reach) for own in (key, answer.key))
            if answer.key.former is not None:
                # In another time zone, its presses fall into other hours than it was given.
                return answer.key.is_same_card(key)
            return ours == theirs and answer.key.is_about(key)
        if not (answer.key.is_about(key) and (answer.key.sun or key.sun)):
            return answer.key.is_same(key)
        suns = map(self._sun_at, (answer.at, self._now))
        return any(answer.key.under(sun).is_same(key.under(sun)) for sun in suns)


def admit(
    candidates: Sequence[Candidate],
    listed: Sequence[Proposal],
    answers: Sequence[Answer],
    protection: Callable[[Candidate], Message | None],
    *,
    paused: bool,
    sun_at: Callable[[float], Mapping[str, float]] = lambda _: {},
    now: float = 0,
) -> Admission:
    """Apply settled keys, protection, the scorecard and the cap to one producer's candidates.

    A waiting card keeps its place while its evidence holds, so the list does not shuffle.
    """
    admitted: list[tuple[Candidate, Proposal | None]] = []
    held: list[NearMiss] = []
    unclaimed, settled = list(listed), Settled(answers, sun_at, now)
    for candidate in candidates:
        card = next((p for p in unclaimed if p.key.is_same_card(candidate.key)), None)
        answer = settled.answer_to(candidate.key)
        if any(p.trial and p.key.is_same(candidate.key) for p in listed):
            continue
        if answer:
            if answer.outcome is Outcome.DECLINED:
                held.append(_near_miss(candidate, Message("miss_declined")))
        elif refusal := protection(candidate):
            held.append(_near_miss(candidate, refusal))
        elif paused and card is None and not (candidate.replaces and candidate.kind.owns_entry):
            held.append(_near_miss(candidate, Message("miss_paused")))
        else:
            admitted.append((candidate, card))
            if card:
                unclaimed.remove(card)
    admitted.sort(key=lambda pair: (not pair[0].promised, pair[1] is None))
    cap = MAX_WAITING if candidates and candidates[0].kind.is_capped else len(admitted)
    held[:0] = [queued(candidate) for candidate, _ in admitted[cap:]]
    return Admission(tuple(admitted[:cap]), tuple(held))


def queued(card: Candidate | Proposal) -> NearMiss:
    """Name something that waits for a place."""
    return _near_miss(card, Message.of("miss_queued", cap=MAX_WAITING))


def _near_miss(candidate: Candidate | Proposal, reason: Message) -> NearMiss:
    return NearMiss(entity_id=candidate.entity_ids[0], title=candidate.title, reason=reason)
