"""The fix flow of a repair about a protected entity."""

from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
import voluptuous as vol

from . import runtime
from .base.errors import BrainError
from .base.markup import markdown_text
from .base.translation import render


class ProtectionFlow(RepairsFlow):
    """Names the automation or the scenes, and settles the repair on a yes."""

    def __init__(self, issue_id: str) -> None:
        self._id = issue_id

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Ask first, whatever Core hands to the first step."""
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Show what was done, or act on the yes."""
        try:
            protection = runtime.loaded(self.hass).protection
            names = ", ".join(taken.name for taken in protection.taken(self._id).values())
            if user_input is not None:
                await protection.async_settle(self._id)
                return self.async_create_entry(data={})
        except BrainError as error:
            reason = markdown_text(render(self.hass, error.message))
            return self.async_abort(reason="refused", description_placeholders={"reason": reason})
        return self.async_show_form(
            step_id="confirm",
            data_schema=vol.Schema({}),
            description_placeholders={"name": markdown_text(names)},
        )
