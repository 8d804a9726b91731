"""The kind of proposal that runs once."""

from dataclasses import dataclass
from typing import Final

from ...base.message import Message
from ...proposals.key import Key
from ...proposals.kind import ProposalKind


@dataclass(frozen=True, slots=True)
class Asked:
    """What someone said."""

    sentence: str


ONE_OFF: Final = ProposalKind(
    name="one_off",
    payload=Asked,
    step="step_one_offs",
    label=None,
    icon="mdi:numeric-1-circle-outline",
    no_trial=Message("trial_none_for_one_off"),
)


def key_of(sentence: str) -> Key:
    """Return the key that a sentence shares with any other asking of it."""
    return Key(f"one_off:{' '.join(sentence.casefold().split())}")
