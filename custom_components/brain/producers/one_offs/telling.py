"""The notification that a one-off sends. A draft supplies its text at most."""

import json
import re
from typing import Any, Final

from ...automations.targets import is_template
from ...model.markup import inert_text, markdown_text
from ...model.message import Message
from ...model.sections.inventory import ENTITIES, SERVICES
from ...model.snapshot import Snapshot
from .fields import Part

TITLE: Final = "brAIn"

_SEND_MESSAGE: Final = "notify.send_message"
# The companion apps obey a message such as `command_dnd` or `TTS`, and do not show it.
_PHONE_COMMAND: Final = re.compile(r"\w*_\w*|tts", re.IGNORECASE)


def notification(text: str, snapshot: Snapshot, notifier: str | None) -> Part:
    """Send a text through the chosen notifier, or else show it in Home Assistant."""
    chosen = f"notify.{(notifier or '').removeprefix('notify.')}"
    entity = snapshot[ENTITIES].get(chosen)
    message = inert_text(f"“{text}”" if _PHONE_COMMAND.fullmatch(text) else text)
    words = Message.of("vetting_do_send", text=text, notifier=chosen)
    call: dict[str, Any]
    if chosen in snapshot[SERVICES] - {_SEND_MESSAGE, "notify.persistent_notification"}:
        call = {"action": chosen}
    elif entity and entity.state is not None:
        call = {"action": _SEND_MESSAGE, "target": {"entity_id": chosen}}
    else:
        call, message = {"action": "persistent_notification.create"}, markdown_text(text)
        words = Message.of("vetting_do_show", text=text)
    data = {"title": TITLE, "message": _literal(message)}
    return Part({**call, "data": data, "continue_on_error": True}, words)


def _literal(text: str) -> str:
    """Return what Core renders as the text itself."""
    return f"{{{{ {json.dumps(text, ensure_ascii=False)} }}}}" if is_template(text) else text
