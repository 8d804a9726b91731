"""The three things that a voice can ask of brAIn. None of them accepts a proposal."""

from abc import abstractmethod
from typing import Any, Final, override

from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent
import voluptuous as vol

from .. import runtime
from ..base.errors import BrainError, RefusedError
from ..base.message import Message
from ..base.translation import render
from ..const import INTENT_FINDINGS, INTENT_ONE_OFF, INTENT_PROPOSALS
from ..features.sentences.workflow import OneOffs
from ..runtime import Runtime
from ..views import speech

SENTENCE: Final = "sentence"


class _Handler(intent.IntentHandler):
    """Answers those who may call brAIn's services: admins, and satellites, which have no user."""

    response_type = intent.IntentResponseType.QUERY_ANSWER

    @override
    async def async_handle(self, intent_obj: intent.Intent) -> intent.IntentResponse:
        hass, response = intent_obj.hass, intent_obj.create_response()
        slots = self.async_validate_slots(intent_obj.slots)
        try:
            await _async_authorise(hass, intent_obj.context.user_id)
            values = {name: slot["value"] for name, slot in slots.items()}
            words = await self._async_answer(runtime.loaded(hass), values)
        except BrainError as error:
            code = intent.IntentResponseErrorCode.FAILED_TO_HANDLE
            response.async_set_error(code, render(hass, error.message))
        else:
            response.response_type = self.response_type
            response.async_set_speech(words)
        return response

    @abstractmethod
    async def _async_answer(self, brain: Runtime, slots: dict[str, Any]) -> str:
        """Do what was asked, and return what to say."""


class _OneOff(_Handler):
    intent_type = INTENT_ONE_OFF
    response_type = intent.IntentResponseType.ACTION_DONE
    description = (
        "Asks brAIn for something to be done once, the next time something happens in the home, "
        "such as 'tell me when the dryer finishes'. This only queues a proposal: nothing runs "
        "until a person enables it on brAIn's page, so never say that it is set. Not for timers, "
        "for standing rules or for what should happen now."
    )

    @property
    @override
    def slot_schema(self) -> dict[Any, Any]:
        key = vol.Required(SENTENCE, description="The user's own words: what to do, and when.")
        return {key: intent.non_empty_string}

    @override
    async def _async_answer(self, brain: Runtime, slots: dict[str, Any]) -> str:
        await brain[OneOffs].async_queue(slots[SENTENCE])
        return render(brain.hass, Message("voice_queued"))


class _Proposals(_Handler):
    intent_type = INTENT_PROPOSALS
    description = (
        "Says which automations brAIn proposes for the home. They can be accepted only on "
        "brAIn's page."
    )

    @override
    async def _async_answer(self, brain: Runtime, slots: dict[str, Any]) -> str:
        return speech.proposals_speech(brain.hass, brain)


class _Findings(_Handler):
    intent_type = INTENT_FINDINGS
    description = (
        "Says what brAIn's checks found wrong in the home, and whether some could not run. "
        "If some could not, tell the user so."
    )

    @override
    async def _async_answer(self, brain: Runtime, slots: dict[str, Any]) -> str:
        return speech.findings_speech(brain.hass, brain)


HANDLERS: Final = (_OneOff(), _Proposals(), _Findings())


async def _async_authorise(hass: HomeAssistant, user_id: str | None) -> None:
    if user_id is not None:
        user = await hass.auth.async_get_user(user_id)
        if user is None or not user.is_admin:
            raise RefusedError("voice_not_admin")
