"""Offers brAIn's intents as tools to the language models behind Assist."""

from typing import Final

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import intent, llm

from .const import DOMAIN, INTENT_FINDINGS, INTENT_ONE_OFF, INTENT_PROPOSALS

_READS: Final = llm.ToolAnnotations(read_only=True, open_world=False)
_ANNOTATIONS: Final = {
    INTENT_ONE_OFF: llm.ToolAnnotations(destructive=False, open_world=False),
    INTENT_PROPOSALS: _READS,
    INTENT_FINDINGS: _READS,
}


@callback
def async_get_tools(
    hass: HomeAssistant, llm_context: llm.LLMContext, api_id: str
) -> LLMTools | None:
    """Return a tool for each intent, which there is only while brAIn is loaded."""
    if api_id != llm.LLM_API_ASSIST:
        return None
    return LLMTools(
        tools=[
            llm.IntentTool(
                f"{DOMAIN}__{handler.intent_type}",
                handler,
                integration=DOMAIN,
                annotations=_ANNOTATIONS[handler.intent_type],
            )
            for handler in intent.async_get(hass)
            if handler.intent_type in _ANNOTATIONS
        ]
    )
