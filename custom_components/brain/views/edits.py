"""The journal's public shape."""

from typing import Any

from homeassistant.core import HomeAssistant

from ..messages import render
from ..model.edit import Edit
from ..model.message import Message
from .times import iso


def edit_view(hass: HomeAssistant, edit: Edit) -> dict[str, Any]:
    """Format an edit, with the sentence that says where it stands."""
    summary = "edit_undone" if edit.undone else "edit_added"
    return {
        "edit_id": edit.id,
        "at": iso(edit.at),
        "title": edit.title,
        "file": edit.file,
        "operation": edit.operation.value,
        "entity_ids": list(edit.entity_ids),
        "undone": edit.undone,
        "summary": render(hass, Message.of(summary, title=edit.title, file=edit.file)),
    }
