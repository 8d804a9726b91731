"""What a finding is called where every user can read it."""

from typing import Final

from ..base.message import Message
from .finding import ANALYST, Finding

# The titles that tell how people live or quote a config, and what stands in for each.
_PLAIN: Final = {
    "automations_overridden_summary": "public_automations",
    "automations_overridden_title": "public_automation",
    "bedtime_title": "public_something",
    "climate_preheat_summary": "public_rooms",
    "climate_preheat_title": "public_room",
    "reference_title": "public_reference",
}


def public_title(row: Finding) -> Message:
    """Return a title that names what a row is about, with no habit, note or part of a config."""
    if row.check == ANALYST:
        # A model has read memory and the house's history, and may repeat any of it.
        return Message.of("public_analyst", name=row.members[0].name)
    if key := _PLAIN.get(row.title.key):
        return Message(key, {k: v for k, v in row.title.params.items() if k == "name"})
    return row.title
