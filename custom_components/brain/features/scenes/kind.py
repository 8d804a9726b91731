"""The kinds of proposal for a room's scenes, and for their schedule."""

from types import NoneType
from typing import Final

from ...base.message import Message
from ...proposals.kind import ProposalKind
from .design import Design

SCENES: Final = ProposalKind(
    name="scenes",
    payload=Design,
    step="step_scenes",
    label=Message("producer_scenes"),
    icon="mdi:palette-outline",
    domain="scene",
    is_replayed=False,
    no_trial=Message("trial_none_for_scenes"),
)
SCHEDULE: Final = ProposalKind(
    name="scene_schedule",
    payload=NoneType,
    step="step_schedules",
    label=Message("producer_scene_schedule"),
    icon="mdi:theme-light-dark",
    ungraded=Message("trial_not_single"),
)
