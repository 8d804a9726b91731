"""The fix flow of a finding's issue: read the detail, then answer it."""

from collections.abc import Awaitable, Callable
from typing import Any, Final
from urllib.parse import quote

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
import voluptuous as vol

from . import runtime
from .base.errors import BrainError, RefusedError
from .base.markup import markdown_text
from .base.message import Message
from .base.translation import render
from .const import FINDINGS_PATH, SNOOZE_SECONDS
from .findings.finding import Ending, Finding
from .findings.issues import ISSUE_PREFIX
from .findings.memory import checked_note
from .findings.public_titles import public_title
from .findings.workflow import Findings, OutdatedError
from .proposals.protection import issues
from .protection_flow import ProtectionFlow

MEMBERS_SHOWN: Final = 10
_NOTE: Final = vol.Schema(
    {vol.Optional("note"): selector.TextSelector(selector.TextSelectorConfig(multiline=True))}
)


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None
) -> RepairsFlow:
    """Return the flow for one finding. Core lets only administrators start it."""
    if issue_id.startswith(issues.ISSUE_PREFIX):
        return ProtectionFlow(issue_id)
    return FindingFlow(issue_id.removeprefix(ISSUE_PREFIX))


class FindingFlow(RepairsFlow):
    """Offers fixed, wrong and snooze. A row that grows meanwhile is shown again."""

    def __init__(self, finding_id: str) -> None:
        self._id = finding_id
        self._shown: str | None = None

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Show what is wrong and where to go."""
        try:
            row = runtime.loaded(self.hass).findings.get(self._id)
        except BrainError as error:
            return self.async_abort(reason="refused", description_placeholders=self._why(error))
        self._shown = row.revision
        return self.async_show_menu(
            step_id="init",
            menu_options=["fixed", "wrong", "snooze"],
            description_placeholders={
                "detail": self._detail(row),
                "link": quote(row.link or FINDINGS_PATH, safe="/?=&#%:"),
            },
        )

    async def async_step_fixed(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """End the row as fixed."""
        return await self._async_answer(
            lambda rows: rows.async_end(self._id, Ending.FIXED, revision=self._shown)
        )

    async def async_step_wrong(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Ask for a note, and end the row as wrong."""
        if user_input is None:
            return self.async_show_form(step_id="wrong", data_schema=_NOTE)
        note = user_input.get("note")
        try:
            checked_note(note)
        except RefusedError as error:
            return self.async_show_form(
                step_id="wrong",
                data_schema=self.add_suggested_values_to_schema(_NOTE, user_input),
                errors={"note": "refused"},
                description_placeholders=self._why(error),
            )
        return await self._async_answer(
            lambda rows: rows.async_end(self._id, Ending.WRONG, note, self._shown), "wrong"
        )

    async def async_step_snooze(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Take the row off every surface for a day."""
        return await self._async_answer(
            lambda rows: rows.async_snooze(self._id, SNOOZE_SECONDS, self._shown), "snoozed"
        )

    async def _async_answer(
        self, answer: Callable[[Findings], Awaitable[object]], unrepaired: str | None = None
    ) -> RepairsFlowResult:
        try:
            await answer(runtime.loaded(self.hass).findings)
        except OutdatedError:
            return await self.async_step_init()
        except BrainError as error:
            return self.async_abort(reason="refused", description_placeholders=self._why(error))
        # Home Assistant says "repaired" of any flow that is not aborted.
        if unrepaired:
            return self.async_abort(reason=unrepaired)
        return self.async_create_entry(data={})

    def _why(self, error: BrainError) -> dict[str, str]:
        return {"reason": render(self.hass, error.message)}

    def _detail(self, row: Finding) -> str:
        """Return the row's detail, and the members that an answer would settle."""
        members = [hit.title for hit in row.members if hit.title != row.title]
        if public_title(row) != row.title:
            members.insert(0, row.title)
        if (more := len(members) - MEMBERS_SHOWN) > 0:
            members[MEMBERS_SHOWN:] = [Message.of("notify_more", count=more)]
        detail, *lines = (markdown_text(render(self.hass, m)) for m in (row.detail, *members))
        return "\n".join([detail, "", *(f"- {line}" for line in lines)]).strip()
