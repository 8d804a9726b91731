"""What the product would have on offer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from custom_components.brain.model.entity import EntityInfo
from custom_components.brain.model.habit import Habit
from custom_components.brain.model.proposal import Proposal
from custom_components.brain.producers.admission import admit
from custom_components.brain.producers.routines import mine

from .log import Log


class Offer(NamedTuple):
    """A habit on the list, and the agreement that its card states."""

    habit: Habit
    stated: float


# Given the ledger's days, which end now, and nothing later.
type Miner = Callable[[Log], Sequence[Offer]]


class Product:
    """brAIn's own miner and admission. Nobody answers, so a card waits while its evidence holds."""

    def __init__(self, *, fresh: bool = False) -> None:
        """With `fresh`, each look starts from an empty list."""
        self._fresh = fresh
        self._listed: list[Proposal] = []

    def __call__(self, past: Log) -> list[Offer]:
        """Make one pass."""
        ledger, now = past.ledger(), past.span.end
        entities = {entity_id: EntityInfo(entity_id) for entity_id in ledger.presses}
        mined = mine(ledger, entities, {}, past.zone, now, past.surroundings())
        listed = [] if self._fresh else self._listed
        seats = admit(mined.candidates, listed, [], lambda _: None, paused=False).seats
        self._listed = [
            Proposal(
                id=str(seat),
                created=now,
                producer=new.producer,
                key=new.key,
                title=new.title,
                evidence=new.evidence,
                configs=(new.body,),
                entity_ids=new.entity_ids,
                habit=new.habit,
                expected_agreement=new.expected_agreement,
            )
            for seat, (new, _) in enumerate(seats)
        ]
        return [_offer(card) for card in self._listed]


def _offer(card: Proposal) -> Offer:
    assert card.habit is not None
    assert card.expected_agreement is not None
    return Offer(card.habit, card.expected_agreement)
