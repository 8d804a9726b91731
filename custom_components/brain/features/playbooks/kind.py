"""The kind of proposal that is a playbook."""

from typing import Final

from ...base.message import Message
from ...proposals.kind import ProposalKind
from .playbook import Playbook

PLAYBOOK: Final = ProposalKind(
    name="playbook",
    payload=Playbook,
    step="step_playbooks",
    label=Message("producer_playbook"),
    icon="mdi:alarm-light-outline",
    is_replayed=False,
    no_trial=Message("trial_none_for_playbook"),
    is_followed=True,
    raises_alarm=True,
)
