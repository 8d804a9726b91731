"""The user's own AI Task entity in Claude's place. It has no tools, so it is given a listing."""

from collections.abc import Mapping
import json
from typing import Any, Final

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ..base.errors import RefusedError
from . import answers
from .run import Request
from .tools import UNTRUSTED, Tools, as_data

_NO_TOOLS: Final = (
    "You have no tools here, whatever is said above, and no history. The listing below is all that"
    " you can see of the house. What it leaves out may still exist."
)
_FORM: Final = "Reply with one JSON object and nothing else. It must fit this JSON schema:"


async def async_ask(
    hass: HomeAssistant, entity_id: str, request: Request, tools: Tools
) -> Mapping[str, Any]:
    """Return an answer that fits the request's schema, or raise a BrainError that says why not."""
    state = hass.states.get(entity_id)
    if "ai_task" not in hass.config.components or not state or state.state == STATE_UNAVAILABLE:
        raise RefusedError("model_task_missing", entity_id=entity_id)
    listing = await hass.async_add_executor_job(tools.listing, request.about or request.prompt)
    # The schema also goes as text: a provider may enforce a structure without showing it.
    parts = [
        request.system,
        f"{_NO_TOOLS} {UNTRUSTED}",
        as_data(listing),
        request.prompt,
        f"{_FORM}\n{json.dumps(request.schema)}",
    ]
    # It is slow to import, and Core has loaded it already if the entity exists.
    from homeassistant.components.ai_task import async_generate_data  # noqa: PLC0415

    corrections: list[str] = []
    while True:
        try:
            result = await async_generate_data(
                hass,
                task_name=f"brAIn {request.purpose}",
                entity_id=entity_id,
                instructions="\n\n".join(parts + corrections),
                structure=answers.validator(request.schema),
            )
        except Exception as error:
            # A provider may let its own library's errors through.
            cause = answers.brief(str(error)) or type(error).__name__
            raise RefusedError("model_task_failed", entity_id=entity_id, error=cause) from error
        answer = answers.object_in(result.data) if isinstance(result.data, str) else result.data
        try:
            return answers.check(answer, request.schema)
        except RefusedError as error:
            if len(corrections) == answers.CORRECTIONS:
                raise
            corrections.append(answers.correction(error))
