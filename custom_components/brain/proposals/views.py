"""The public shape that all proposals share."""

from collections.abc import Callable
from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..base.message import Message
from ..base.states import domain_of
from ..base.times import iso
from ..base.translation import render
from ..house.entities import name_of
from ..replay.views import replay_view
from ..writer import preview
from .fingerprint import fingerprint
from .proposal import Proposal
from .trial import Tally, Trial

_ICONS: Final = {
    "cover": "mdi:window-shutter",
    "fan": "mdi:fan",
    "humidifier": "mdi:air-humidifier",
    "light": "mdi:lightbulb",
    "media_player": "mdi:cast",
}
# Every card has these fields, and its producer fills those that it uses.
_BLANK: Final = dict.fromkeys(
    ("shape", "outline", "strip", "playbook", "design", "one_off", "comparison")
)


def agreed(tally: Tally) -> Message:
    """Say how the trial of something that would act has gone."""
    return Message.of("trial_tally", count=tally.firings, agreed=tally.agreed)


def held_back(tally: Tally) -> Message:
    """Say how the trial of something that would stop runs has gone."""
    return Message.of("trial_held_back", count=tally.firings, agreed=tally.agreed)


def card_view(
    hass: HomeAssistant, proposal: Proposal, trial_words: Callable[[Tally], Message] = agreed
) -> dict[str, Any]:
    """Format a proposal, less its payload."""
    kind, edited = proposal.kind, proposal.replaces
    return _BLANK | {
        "id": proposal.id,
        "revision": fingerprint(proposal),
        "producer": kind.public_name,
        "status": proposal.status,
        "title": render(hass, proposal.title),
        "evidence": render(hass, proposal.evidence),
        "created": iso(proposal.created),
        "config": proposal.config if kind.domain == "automation" else list(proposal.configs),
        "yaml": preview(proposal.configs),
        "entity_ids": list(proposal.entity_ids),
        "icon": kind.icon
        or _ICONS.get(domain_of(proposal.entity_ids[0]), "mdi:toggle-switch-outline"),
        "expected_agreement": proposal.expected_agreement,
        "replay": proposal.replay and replay_view(hass, proposal.replay),
        "trial": proposal.trial and _trial_view(hass, proposal.trial, trial_words),
        "trial_refusal": kind.no_trial and render(hass, kind.no_trial),
        "edits": edited
        and {"entity_id": edited.entity_id, "name": edited.name, "removes": edited.removes},
        "diff": edited and edited.diff,
    }


def _trial_view(
    hass: HomeAssistant, trial: Trial, words: Callable[[Tally], Message]
) -> dict[str, Any]:
    tally, reason = trial.tally, trial.reason
    if words is held_back and reason and tally:
        reason = Message("trial_nothing_held_back")
    summary = words(tally) if tally and tally.firings else Message("trial_begun")
    return {
        "started": iso(trial.started),
        "ends": iso(trial.ends),
        "finished": trial.finished,
        "agreed": tally and tally.agreed,
        "nothing": tally and tally.nothing,
        "opposite": tally and tally.opposite,
        "pending": tally.pending if tally else 0,
        "entities": [
            {
                "entity_id": entity_id,
                "name": name_of(hass, entity_id),
                "agreed": own.agreed,
                "nothing": own.nothing,
                "opposite": own.opposite,
            }
            for entity_id, own in trial.entities.items()
        ],
        "reason": reason and render(hass, reason),
        "summary": render(hass, reason or summary),
    }
