"""Fixtures for the two kinds of model: Claude's HTTP, and a provider's AI Task entity."""

from collections import deque
import os

from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component
import httpx
from probatio import to_openapi
import pytest

from tests.support.messages_api import TIMEOUT, UNREACHABLE, MessagesApi


@pytest.fixture
def claude(monkeypatch):
    """Return a `MessagesApi` that takes every httpx request. A malformed one fails the test."""
    api = MessagesApi()

    async def handle(_, request):
        assert request.url.host == "api.anthropic.com"
        response = api.handle(
            request.method, str(request.url), request.headers, await request.aread()
        )
        if response == TIMEOUT:
            raise httpx.ReadTimeout("timed out", request=request)
        if response == UNREACHABLE:
            raise httpx.ConnectError("no route to host", request=request)
        headers = {"content-type": response.content_type}
        return httpx.Response(response.status, headers=headers, content=response.body)

    for name in [name for name in os.environ if name.startswith("ANTHROPIC_")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("custom_components.brain.language.claude.PAUSES", (0, 0))
    monkeypatch.setattr(httpx.AsyncHTTPTransport, "handle_async_request", handle)
    yield api
    assert api.rejected == []


@pytest.fixture
async def local_model(home):
    """Return an entity of Core's real `ai_task` integration, whose replies are scripted.

        await house.add_brain(ai_task_entity=local_model.entity_id)
        local_model.script({"summary": "All is well"})

    A step is a mapping, a text, or an exception to raise. The last one is
    repeated. `instructions` holds what it was given each time.
    """
    # Importing it loads the camera and conversation integrations, which few tests need.
    from homeassistant.components import ai_task  # noqa: PLC0415

    class LocalModel(ai_task.AITaskEntity):
        _attr_name = "Local model"
        _attr_supported_features = ai_task.AITaskEntityFeature.GENERATE_DATA

        def __init__(self):
            self.instructions, self._steps, self._last = [], deque(), ""

        def script(self, *steps):
            self._steps.extend(steps)

        async def _async_generate_data(self, task, chat_log):
            self.instructions.append(task.instructions)
            # As Core's providers do, to hold the model to it.
            self.schema = to_openapi(task.structure, custom_serializer=llm.selector_serializer)
            if self._steps:
                self._last = self._steps.popleft()
            if isinstance(self._last, Exception):
                raise self._last
            return ai_task.GenDataTaskResult(chat_log.conversation_id, self._last)

    for domain in ("homeassistant", "ai_task"):
        assert await async_setup_component(home.hass, domain, {})
    entity = LocalModel()
    await home.hass.data[ai_task.DATA_COMPONENT].async_add_entities([entity])
    return entity
