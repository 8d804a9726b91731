"""The buttons under a phone's notification, and what pressing one does."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
import re
from typing import Any, Final

from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback

from ...base.errors import NotFoundError, UnsavedError
from ...base.message import Message
from ...base.translation import render
from ...const import SNOOZE_SECONDS
from ..finding import Ending, Finding
from ..permissions import async_may_answer
from ..workflow import Findings, OutdatedError

EVENT_ACTION: Final = "mobile_app_notification_action"
_LABELS: Final = {"FIXED": "notify_fixed", "WRONG": "notify_wrong", "SNOOZE": "notify_snooze"}
# The buttons that 0.3.0 sent have no revision.
_ACTION: Final = re.compile(r"brain_(fixed|wrong|snooze)_([0-9a-f]+)(?:_([0-9a-f]+))?")

type Resend = Callable[[Finding], Awaitable[None]]


@callback
def buttons(hass: HomeAssistant, row: Finding) -> list[dict[str, Any]]:
    """Return the companion app's actions for one row."""
    return [
        {"action": f"BRAIN_{answer}_{row.id}_{row.revision}", "title": render(hass, Message(label))}
        for answer, label in _LABELS.items()
    ]


@callback
def listen_for_buttons(hass: HomeAssistant, findings: Findings, resend: Resend) -> CALLBACK_TYPE:
    """Answer rows as their buttons are pressed, until the returned function is called."""

    async def async_on_action(event: Event) -> None:
        tapped = _ACTION.fullmatch(str(event.data.get("action")).lower())
        if tapped is None or not await async_may_answer(hass, event.context):
            return
        answer, finding_id, revision = tapped.groups()
        # A notification stays on the phone after its row has gone. A failed save keeps the row.
        with suppress(NotFoundError, UnsavedError):
            try:
                if answer == "snooze":
                    await findings.async_snooze(finding_id, SNOOZE_SECONDS, revision)
                else:
                    await findings.async_end(finding_id, Ending(answer), revision=revision)
            except OutdatedError:
                await resend(findings.get(finding_id))

    return hass.bus.async_listen(EVENT_ACTION, async_on_action)
