"""Offers to stop each fan at night."""

from dataclasses import dataclass
from typing import Any, Final

from ...base.message import Message
from ...feature import Feature
from ...proposals.key import Key
from ...proposals.kind import ProposalKind
from ...proposals.producer import Origin, PassHistory, async_write
from ...proposals.proposal import Candidate, Proposal
from ...proposals.views import card_view
from ...runtime import Runtime
from ...writer.edit import Edit


@dataclass(frozen=True, slots=True)
class Fan:
    """What would be stopped."""

    entity_id: str


TOY: Final = ProposalKind(name="toy", payload=Fan, step="step_toy", label=Message("producer_toy"))


class NightFans:
    """The producer."""

    kind = TOY

    def __init__(self, brain: Runtime) -> None:
        self._brain = brain

    async def async_propose(self, history: PassHistory | None) -> None:
        """Offer a card for each fan."""
        fans = self._brain.hass.states.async_entity_ids("fan")
        await self._brain.offers.async_offer(TOY, list(map(_candidate, fans)))

    def view(self, proposal: Proposal[Fan]) -> dict[str, Any]:
        """Format a card."""
        return card_view(self._brain.hass, proposal) | {"fan": proposal.payload.entity_id}

    async def async_write(self, proposal: Proposal[Fan], origin: Origin) -> Edit:
        """Add the automation."""
        return await async_write(self._brain.writer, proposal, origin)


def _candidate(fan: str) -> Candidate[Fan]:
    words = Message.of("toy_title", name=fan)
    return Candidate(
        kind=TOY,
        payload=Fan(fan),
        key=Key(f"toy:{fan}"),
        title=words,
        evidence=words,
        body={
            "triggers": [{"trigger": "time", "at": "23:00:00"}],
            "actions": [{"action": "homeassistant.turn_off", "target": {"entity_id": fan}}],
        },
        entity_ids=(fan,),
    )


FEATURE: Final = Feature(lambda brain: brain.proposals.add(NightFans(brain)))
