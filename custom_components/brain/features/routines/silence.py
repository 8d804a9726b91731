"""What an empty list says."""

from ...base.message import Message
from ...const import DAY
from ...history.change import Cause
from ...history.ledger import LedgerView
from .floors import MIN_DAYS


def explain_silence(ledger: LedgerView, unrecorded_sensors: int = 0) -> list[Message]:
    """Say what was seen, and what would help, when no routine is on offer."""
    days = round(ledger.seconds_seen / DAY)
    span = Message.of("empty_days", count=days) if days else Message("empty_under_a_day")
    if not ledger.changes:
        return [Message.of("empty_no_changes", span=span)]
    lines = [Message.of("empty_seen", count=ledger.changes, by_hand=ledger.by_hand, span=span)]
    unattributed = ledger.causes.get(Cause.UNATTRIBUTED, 0)
    if unattributed > ledger.by_hand:
        lines.append(Message.of("empty_unattributed", count=unattributed))
    lines.append(Message.of("empty_floors", needed=MIN_DAYS))
    if unrecorded_sensors:
        lines.append(Message.of("empty_unrecorded_sensors", count=unrecorded_sensors))
    return lines
