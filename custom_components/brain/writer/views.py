"""The journal's public shape."""

from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..base.message import Message
from ..base.times import iso
from ..base.translation import render
from .edit import Edit, Operation

# What was done, and what its undo did.
_SUMMARIES: Final = {
    Operation.ADD: ("edit_added", "edit_undone"),
    Operation.CHANGE: ("edit_changed", "edit_change_undone"),
    Operation.REMOVE: ("edit_removed", "edit_remove_undone"),
}


def edit_view(hass: HomeAssistant, edit: Edit) -> dict[str, Any]:
    """Format an edit, with the sentence that says where it stands."""
    stuck = edit.failed and not edit.undone
    summary = "edit_failed" if stuck else _SUMMARIES[edit.operation][edit.undone]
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
