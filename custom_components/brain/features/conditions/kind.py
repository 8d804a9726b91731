"""The kind of proposal that adds a condition."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final

from ...base.message import Message
from ...house.rule import Band
from ...proposals.kind import ProposalKind


@dataclass(frozen=True, slots=True, kw_only=True)
class OffHours:
    """The hours in which an automation is not to run, and the condition that says so."""

    band: Band
    condition: Mapping[str, Any]


CONDITION: Final = ProposalKind(
    name="condition",
    payload=OffHours,
    step="step_conditions",
    label=Message("producer_condition"),
    icon="mdi:robot-outline",
    is_capped=True,
    owns_entry=False,
)
