"""Tells, in Repairs, what protecting an entity has done. Every user can list issues."""

from collections.abc import Mapping
import re
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ...base.issues import delete_issues
from ...base.markup import inert_text
from ...const import DOMAIN
from ...house.entities import name_of
from .store import Step, Taken

ISSUE_PREFIX: Final = "protected_"
_KEYS: Final = {
    Step.STOPPED: "protected_stopped",
    Step.NARROWED: "protected_narrowed",
    Step.STUCK: "protected_stuck",
}


def grouped(taken: Mapping[str, Taken]) -> dict[str, dict[str, Taken]]:
    """Return the steps by their issue's id. A room's scenes share an issue."""
    issues: dict[str, dict[str, Taken]] = {}
    for entry_id, one in taken.items():
        room = re.sub(r"_\d$", "", entry_id)
        issues.setdefault(f"{ISSUE_PREFIX}{one.step}_{room}", {})[entry_id] = one
    return issues


@callback
def show(hass: HomeAssistant, taken: Mapping[str, Taken]) -> None:
    """Make the issues match the steps. They name the entities: an automation's name is a habit."""
    issues = grouped(taken)
    delete_issues(hass, ISSUE_PREFIX, keep=issues)
    for issue_id, entries in issues.items():
        step = next(iter(entries.values())).step
        names = {name_of(hass, name) for one in entries.values() for name in one.entity_ids}
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue_id,
            is_fixable=True,
            severity=ir.IssueSeverity.ERROR if step is Step.STUCK else ir.IssueSeverity.WARNING,
            translation_key=_KEYS[step],
            translation_placeholders={"entities": inert_text(", ".join(sorted(names)))},
        )
