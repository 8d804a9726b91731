"""The public shape of how an automation would have run with and without a condition."""

from typing import Any

from homeassistant.core import HomeAssistant

from ...base.message import Message
from ...base.translation import render
from ...proposals.proposal import Proposal
from ...replay.views import window_length


def comparison_view(hass: HomeAssistant, proposal: Proposal) -> dict[str, Any]:
    """Format both counts, and a sentence about them."""
    replay, before = proposal.replay, proposal.runs_before
    if replay is None or replay.count is None or before is None:
        reason = (replay and replay.reason) or Message("comparison_windows_differ")
        summary = Message.of("comparison_unknown", reason=reason)
        return {"before": None, "after": None, "summary": render(hass, summary)}
    after, span = replay.count, window_length(replay)
    times = "comparison_at_most" if replay.upper_bound else "comparison_times"
    ran, then = Message.of(times, count=before), Message.of(times, count=after)
    key = "comparison_fewer" if after < before else "comparison_same"
    if replay.upper_bound or after > before:
        key = "comparison_plain"
    summary = Message.of(key, span=span, ran=ran, after=after, then=then, fewer=before - after)
    return {"before": before, "after": after, "summary": render(hass, summary)}
