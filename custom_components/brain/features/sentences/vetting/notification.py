"""The notification that a one-off sends. A draft supplies its text at most."""

import json
import re
from typing import Any, Final

from ....automations.targets import is_template
from ....base.markup import inert_text, markdown_text
from ....base.message import Message
from ....house.inventory import ENTITIES, SERVICES
from ....house.snapshot import Snapshot
from .fields import Part

TITLE: Final = "brAIn"

_PHONE: Final = "notify.mobile_app_"
_SHOW: Final = "notify.persistent_notification"
_SEND_MESSAGE: Final = "notify.send_message"
# The companion apps obey a message such as `command_dnd` or `TTS`, and do not show it.
_PHONE_COMMAND: Final = re.compile(r"\w*_\w*|tts", re.IGNORECASE)


def notifications(text: str, snapshot: Snapshot, notifier: str | None) -> list[Part]:
    """Send a text through the chosen notifier, else to the phones, else show it in Core."""
    chosen = f"notify.{(notifier or '').removeprefix('notify.')}"
    entity = snapshot[ENTITIES].get(chosen)
    phones = sorted(name for name in snapshot[SERVICES] if name.startswith(_PHONE))
    if chosen in snapshot[SERVICES] - {_SEND_MESSAGE, _SHOW}:
        return [_sent(text, chosen, {"action": chosen})]
    if entity and entity.state is not None:
        return [_sent(text, chosen, {"action": _SEND_MESSAGE, "target": {"entity_id": chosen}})]
    if phones and chosen != _SHOW:
        return [_sent(text, phone, {"action": phone}) for phone in phones]
    words = Message.of("vetting_do_show", text=text)
    return [_step({"action": "persistent_notification.create"}, markdown_text(text), words)]


def _sent(text: str, notifier: str, call: dict[str, Any]) -> Part:
    message = inert_text(f"“{text}”" if _PHONE_COMMAND.fullmatch(text) else text)
    return _step(call, message, Message.of("vetting_do_send", text=text, notifier=notifier))


def _step(call: dict[str, Any], message: str, words: Message) -> Part:
    data = {"title": TITLE, "message": _literal(message)}
    return Part({**call, "data": data, "continue_on_error": True}, words)


def _literal(text: str) -> str:
    """Return what Core renders as the text itself."""
    return f"{{{{ {json.dumps(text, ensure_ascii=False)} }}}}" if is_template(text) else text
