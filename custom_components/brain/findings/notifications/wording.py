"""The wording of notifications, for a notifier and for Core's persistent notifications."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

from homeassistant.core import HomeAssistant, callback

from ...base.markup import inert_text, markdown_text
from ...base.message import Message
from ...base.translation import render
from ...const import DOMAIN, FINDINGS_PATH, WAKE_PHONE
from ...writer.edit import Edit, Operation
from ..finding import Finding
from ..public_titles import public_title
from .phones import buttons

TITLES_SHOWN: Final = 8
# A push holds 4 kB in all.
MAX_LINE_LENGTH: Final = 300
# The sentence for a notifier, and the one that every user may read.
_ACCEPTED: Final = {
    Operation.ADD: ("notify_added", "public_added"),
    Operation.CHANGE: ("notify_changed", "public_changed"),
    Operation.REMOVE: ("notify_removed", "public_removed"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Notice:
    """One notification in each of its forms."""

    title: str
    text: str
    # Every user can read a persistent notification, so this form holds public titles at most.
    markdown: str
    for_phone: dict[str, Any]


@callback
def findings_notice(hass: HomeAssistant, rows: Sequence[Finding]) -> Notice:
    """Word one row with its detail and buttons, or several as a list of titles."""
    titles = [render(hass, row.title) for row in rows[:TITLES_SHOWN]]
    if (more := len(rows) - TITLES_SHOWN) > 0:
        titles.append(render(hass, Message.of("notify_more", count=more)))
    for_phone = _opens(FINDINGS_PATH) | (WAKE_PHONE if any(row.urgent for row in rows) else {})
    if len(rows) == 1:
        lines = [*titles, render(hass, rows[0].detail)]
        for_phone |= {"tag": f"{DOMAIN}_{rows[0].id}", "actions": buttons(hass, rows[0])}
    else:
        lines = [f"• {title}" for title in titles]
    public = [render(hass, public_title(row)) for row in rows[:TITLES_SHOWN]]
    listing = "\n".join(f"- {markdown_text(title)}" for title in public + titles[TITLES_SHOWN:])
    return Notice(
        title=render(hass, Message.of("notify_title", count=len(rows))),
        text="\n".join(map(_line, lines)),
        markdown=f"{listing}\n\n[{render(hass, Message('notify_open'))}]({FINDINGS_PATH})",
        for_phone=for_phone,
    )


@callback
def accepted_notice(hass: HomeAssistant, edit: Edit) -> Notice:
    """Word an accepted proposal as the change that was asked for."""
    key, public_key = _ACCEPTED[edit.operation]
    words = render(hass, Message.of(key, title=edit.title))
    # A title is a habit, or the sentence of a one-off.
    public = Message.of(public_key, file=edit.file, link=f"/{DOMAIN}")
    return Notice(
        title=render(hass, Message("notify_accepted")),
        text=_line(words),
        markdown=render(hass, public),
        for_phone=_opens(f"/{DOMAIN}"),
    )


def _opens(path: str) -> dict[str, Any]:
    """Return where a tap leads, in the iOS app's spelling and in the Android app's."""
    return {"url": path, "clickAction": path}


def _line(words: str) -> str:
    line = inert_text(words)
    return line if len(line) <= MAX_LINE_LENGTH else f"{line[: MAX_LINE_LENGTH - 1]}…"
