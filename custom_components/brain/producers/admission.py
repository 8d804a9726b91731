"""The one gate between a producer's candidates and the list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from ..model.answer import Answer, Outcome
from ..model.message import Message
from ..model.proposal import Candidate, NearMiss, Producer, Proposal
from .routines import near_miss

MAX_WAITING: Final = 3
# The producers that could otherwise fill the list. The others offer a few things, or on request.
CAPPED: Final = frozenset({Producer.ROUTINE, Producer.CONDITION})


@dataclass(frozen=True, slots=True)
class Admission:
    """The candidates to show, each with the card that it updates, and those held back."""

    seats: tuple[tuple[Candidate, Proposal | None], ...]
    held: tuple[NearMiss, ...]


def admit(
    candidates: Sequence[Candidate],
    listed: Sequence[Proposal],
    answers: Sequence[Answer],
    protection: Callable[[Candidate], Message | None],
    *,
    paused: bool,
) -> Admission:
    """Apply settled keys, protection, the scorecard and the cap to one producer's candidates.

    A waiting card keeps its seat while its evidence holds, so the list does not shuffle.
    """
    seats: list[tuple[Candidate, Proposal | None]] = []
    held: list[NearMiss] = []
    unclaimed = list(listed)
    for candidate in candidates:
        card = next((p for p in unclaimed if p.key.is_same(candidate.key)), None)
        answer = next((a for a in answers if a.key.is_same(candidate.key)), None)
        if any(p.trial and p.key.is_same(candidate.key) for p in listed):
            continue
        if answer:
            if answer.outcome is Outcome.DECLINED:
                held.append(near_miss(candidate, Message("miss_declined")))
        elif refusal := protection(candidate):
            held.append(near_miss(candidate, refusal))
        elif paused and card is None and candidate.replaces is None:
            held.append(near_miss(candidate, Message("miss_paused")))
        else:
            seats.append((candidate, card))
            if card:
                unclaimed.remove(card)
    seats.sort(key=lambda seat: seat[1] is None)
    cap = MAX_WAITING if candidates and candidates[0].producer in CAPPED else len(seats)
    queued = Message.of("miss_queued", cap=MAX_WAITING)
    held[:0] = [near_miss(candidate, queued) for candidate, _ in seats[cap:]]
    return Admission(tuple(seats[:cap]), tuple(held))
