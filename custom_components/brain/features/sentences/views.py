"""The one-offs' public shape."""

from typing import Any

from homeassistant.core import CoreState, HomeAssistant

from ...base import clock
from ...base.message import Message
from ...base.times import iso, iso_or_none
from ...base.translation import render
from . import due
from .firings import automation_state
from .one_off import MAX_ARMED, OVERDUE_DAYS, OneOff, Status
from .workflow import OneOffs


def one_off_view(hass: HomeAssistant, one_off: OneOff) -> dict[str, Any]:
    """Format one row."""
    overdue = one_off.is_overdue(clock.now())
    note = _note(hass, one_off, overdue=overdue)
    return {
        "id": one_off.id,
        "sentence": one_off.sentence,
        "understood": one_off.understood and render(hass, one_off.understood),
        "status": one_off.status.value,
        "overdue": overdue,
        "failed": _failure(one_off) is not None,
        "reason": one_off.reason and render(hass, one_off.reason),
        "entity_id": one_off.entity_id,
        "at": iso(one_off.at),
        "armed_at": iso_or_none(one_off.armed_at),
        "fired_at": iso_or_none(one_off.fired_at),
        "note": note and render(hass, note),
    }


def counts_view(one_offs: OneOffs) -> dict[str, int]:
    """Format the counts for Diagnostics, with the limits that apply."""
    return {**one_offs.counts(), "max_armed": MAX_ARMED, "overdue_days": OVERDUE_DAYS}


def _note(hass: HomeAssistant, one_off: OneOff, *, overdue: bool) -> Message | None:
    """Say what the status alone would hide."""
    if one_off.entry_id is None:
        return None
    if (seen := automation_state(hass, one_off.entry_id)) is None:
        return Message("one_off_note_missing") if hass.state is CoreState.running else None
    if one_off.status is Status.FIRED:
        if seen.on:
            return Message("one_off_note_on_again")
        return _failure(one_off)
    if due.is_missed(hass, one_off.written, one_off.at):
        return Message("one_off_note_missed")
    if not seen.on:
        return Message("one_off_note_off")
    return Message.of("one_off_note_overdue", days=OVERDUE_DAYS) if overdue else None


def _failure(one_off: OneOff) -> Message | None:
    if one_off.error:
        return Message.of("one_off_note_failed", error=one_off.error)
    if one_off.unreached:
        return Message.of("one_off_note_unreached", names=one_off.unreached)
    return None
