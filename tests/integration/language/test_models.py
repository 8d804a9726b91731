"""Runs through the real SDK against the stand-in API, and through Core's AI Task."""

import asyncio
from dataclasses import replace
import json
import sys
from unittest.mock import patch

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.base.errors import BrainError
from custom_components.brain.base.status import SIGNAL_CHANGED
from custom_components.brain.base.translation import render
from custom_components.brain.language.claude import async_list_models
from custom_components.brain.language.models import RUN_SECONDS
from custom_components.brain.language.run import Purpose, Request
from custom_components.brain.language.store import MAX_RUNS
from custom_components.brain.language.tool_loop import MAX_LOOKUPS_PER_TURN, MAX_TURNS
from custom_components.brain.language.tools import SECTIONS
from custom_components.brain.views.diagnostics import runs_view
from tests.support.messages_api import (
    MODELS,
    TIMEOUT,
    TOKENS,
    UNREACHABLE,
    MessagesApi,
    answer,
    cut_off,
    error,
    look,
    raw,
    reply,
    say,
    use,
)

REQUEST = Request(
    purpose=Purpose.ANALYSIS,
    system="Describe the house.",
    prompt="Is the gate open?",
    schema={"type": "object", "properties": {"open": {"type": "boolean"}}, "required": ["open"]},
)
SHUT = {"open": False}
GATE = "binary_sensor.gate"


async def ask(house, **details):
    snapshot = await house.brain.snapshots.async_take(SECTIONS)
    return await house.brain.models.async_ask(REQUEST, snapshot, **details)


def journal(house):
    return runs_view(house.hass, house.brain)["runs"]


async def test_claude_looks_things_up_and_answers(house, claude):
    for clock, state, battery in (("08:00", "on", 9), ("09:00", "off", 9), ("09:30", "off", 8)):
        house.go(0, clock)
        house.hass.states.async_set(GATE, state, {"battery_level": battery, "latitude": 52.2412})
        await house.recorded()
    house.go(0, "10:00")
    await house.add_brain(api_key=claude.key, model="claude-sonnet-5")
    thought = {"type": "thinking", "thinking": "Search first.", "signature": "c2ln"}
    claude.script(
        reply(thought, {"type": "text", "text": ""}, use("search_entities", query="gate")),
        reply(use("get_state", entity_id=GATE), use("get_history", entity_id=GATE), use("unlock")),
        answer(SHUT).costing(cache_read_input_tokens=7, cache_creation_input_tokens=None),
    )

    result = await ask(house, run_id="run-1")

    assert result.answer == SHUT
    found, state, history, unlock = (lookup.result for lookup in result.lookups)
    assert found["entities"][0]["entity_id"] == GATE
    assert state["attributes"] == {"battery_level": 8}
    assert history["latest"] == [
        ["2026-06-01T08:00:00-07:00", "on"],
        ["2026-06-01T09:00:00-07:00", "off"],
    ]
    messages = claude.requests[-1]["messages"]
    assert messages[1]["content"][0] == thought
    assert [(json.loads(b["content"]), b["is_error"]) for b in messages[-1]["content"]] == [
        ({"untrusted_house_data": sent}, sent is unlock) for sent in (state, history, unlock)
    ]
    assert "52.2412" not in claude.sent
    await house.restart_brain()
    assert house.brain.models.tokens_today() == 3 * TOKENS + 7
    assert journal(house) == [
        {
            "id": "run-1",
            "at": "2026-06-01T10:00:00-07:00",
            "purpose": "analysis",
            "model": "claude-sonnet-5",
            "tokens": 3 * TOKENS + 7,
            "outcome": "answered",
            "reason": None,
        }
    ]


# What the API does each time, words of the reason, the calls made, and how many were counted.
FAILURES = (
    (error(429), "rate limit", 3, 0),
    (error(529), "overloaded", 3, 0),
    (error(403, "Your credit balance is too low."), "403: Your credit balance is too low.", 1, 0),
    (error(404), "does not offer the model claude-haiku-4-5", 1, 0),
    (raw("<html>", 502, "text/html"), "502: Bad Gateway", 1, 0),
    (TIMEOUT, "within 120 seconds", 1, 0),
    (UNREACHABLE, "no route to host", 1, 0),
    (raw('{"content": [{"type": "te'), "could not be read", 1, 0),
    (raw("<html>", content_type="text/html"), "could not be read", 1, 0),
    (raw("[]"), "could not be read", 1, 0),
    (raw("{}"), "could not be read", 1, 0),
    (reply({"type": "tool_use", "name": "answer", "input": "{"}), "could not be read", 1, 1),
    (say("Wait.", "pause_turn"), "could not be read", 1, 1),
    (cut_off(SHUT), "cut off", 1, 1),
    (say("No.", "refusal"), "declined", 1, 1),
    (reply(stop_reason="end_turn"), "not with an answer", 1, 1),
    (say("It is shut."), "not with an answer", 2, 2),
    (answer({"open": "no"}), "expected bool", 2, 2),
    (answer(SHUT | {"unlock": True}), "unlock", 2, 2),
    (look("list_areas"), f"after {MAX_TURNS} turns", MAX_TURNS, MAX_TURNS),
)


async def test_each_failure_names_its_cause_and_is_counted(house, claude):
    await house.add_brain(api_key=claude.key)
    for step, words, calls, counted in FAILURES:
        claude.requests.clear()
        claude.script(step)
        before = house.brain.models.tokens_today()
        result = await ask(house)
        assert result.answer is None, words
        assert words in journal(house)[0]["reason"]
        assert len(claude.requests) == calls, words
        assert result.run.tokens == house.brain.models.tokens_today() - before == counted * TOKENS
    assert "last turn" in claude.requests[-1]["messages"][-1]["content"][-1]["text"]
    assert house.hass.config_entries.flow.async_progress() == []


async def test_a_model_that_strays_is_put_right(house, claude):
    await house.add_brain(api_key=claude.key)
    for steps in (
        (answer({}), answer(SHUT)),
        (error(429), error(529), answer(SHUT)),
        (say("It is shut."), answer(SHUT)),
        (say(json.dumps(SHUT)),),
        (reply(*[use("list_areas")] * 30), answer(SHUT)),
    ):
        claude.script(*steps)
        result = await ask(house)
        assert result.answer == SHUT
    assert len(result.lookups) == MAX_LOOKUPS_PER_TURN


async def test_a_revoked_key_asks_once_for_a_new_one(house, claude):
    await house.add_brain(api_key="sk-ant-revoked")
    for _ in range(2):
        assert (await ask(house)).run.failure.key == "model_bad_key"
        await house.settle()
    (flow,) = house.hass.config_entries.flow.async_progress()
    assert flow["context"]["source"] == "reauth"
    assert "sk-ant" not in house.stored("runs").read_text()


async def test_the_limit_stops_a_run_between_turns_until_midnight(house, claude):
    await house.add_brain(api_key=claude.key, daily_token_limit=1500.0)
    claude.script(look("list_areas"))
    await ask(house)
    assert "2,000 of 1,500" in journal(house)[0]["reason"]
    await house.restart_brain()
    for _ in range(MAX_RUNS + 1):
        assert (await ask(house)).run.failure.key == "model_daily_limit"
    assert (len(claude.requests), len(journal(house))) == (2, MAX_RUNS)

    shown = []
    models = house.brain.models
    async_dispatcher_connect(
        house.hass, SIGNAL_CHANGED, lambda: shown.append(models.tokens_today())
    )
    house.go(1, "00:00", 1)
    async_fire_time_changed(house.hass)
    await house.settle()
    assert shown[-1] == 0
    claude.script(answer(SHUT))
    assert (await ask(house)).answer == SHUT


@pytest.mark.parametrize("ending", ["model_interrupted", "model_timeout"])
async def test_a_run_that_hangs_is_journalled_with_what_it_spent(house, claude, ending):
    await house.add_brain(api_key=claude.key)
    claude.script(look("list_areas"))
    reached = asyncio.Event()

    async def hang(*_):
        reached.set()
        await asyncio.Future()

    with patch("custom_components.brain.language.tools.Tools.async_use", hang):
        task = asyncio.create_task(ask(house))
        await reached.wait()
        if ending == "model_interrupted":
            task.cancel()
        else:
            house.wait(RUN_SECONDS + 1)
            async_fire_time_changed(house.hass, dt_util.utcnow())
        await asyncio.wait([task])
    await house.restart_brain()
    (run,) = house.brain.models.runs
    assert (run.failure.key, run.tokens) == (ending, TOKENS)


async def test_nothing_is_sent_without_a_model_or_a_house(house, claude):
    await house.add_brain()
    assert house.brain.models.name is None
    assert (await ask(house)).run.failure.key == "model_not_set_up"
    house.hass.config_entries.async_update_entry(house.entry, data={"api_key": claude.key})
    await house.settle()
    blind = replace(await house.brain.snapshots.async_take(SECTIONS), data={})
    assert (await house.brain.models.async_ask(REQUEST, blind)).run.failure.key == "section_absent"
    assert claude.requests == []


async def test_an_ai_task_entity_takes_claudes_place(house, claude, local_model):
    house.hass.states.async_set(GATE, "off", {"friendly_name": "{{ 1 + 1 }} gate"})
    await house.add_brain(api_key=claude.key, ai_task_entity=local_model.entity_id)
    local_model.script({"open": "no"}, f"```json\n{json.dumps(SHUT)}\n```")

    result = await ask(house)

    assert (result.answer, result.run.model) == (SHUT, local_model.entity_id)
    assert result.run.tokens is None
    first, second = local_model.instructions
    assert all(part in first for part in (REQUEST.prompt, "{{ 1 + 1 }} gate", '"required"'))
    assert "expected bool" in second
    assert REQUEST.schema.items() <= local_model.schema.items()
    for step, words in (
        ('{"open": fal', "not with an answer"),
        (HomeAssistantError("Out of memory"), "failed: Out of memory"),
        (ConnectionError(), "failed: ConnectionError"),
    ):
        local_model.script(step)
        assert words in render(house.hass, (await ask(house)).run.failure)
    await local_model.async_remove()
    assert (await ask(house)).run.failure.key == "model_task_missing"
    assert claude.requests == []


async def test_the_models_are_listed_or_the_cause_is_named(hass, claude):
    assert list((await async_list_models(hass, f" {claude.key} ")).items()) == [*MODELS.items()]
    for key, failure, reason in (
        ("sk-ant-other", None, "model_bad_key"),
        ("sk-ant-\N{HORIZONTAL ELLIPSIS}", None, "model_bad_key"),
        ("", None, "model_bad_key"),
        (claude.key, TIMEOUT, "model_timeout"),
        (claude.key, error(404), "model_api_error"),
        (claude.key, raw("{}"), "model_malformed"),
        (claude.key, raw("<html>", content_type="text/html"), "model_malformed"),
    ):
        claude.models_failure = failure
        with pytest.raises(BrainError) as caught:
            await async_list_models(hass, key)
        assert caught.value.message.key == reason


async def test_the_stand_in_can_be_served_on_loopback(hass, socket_enabled, monkeypatch):
    api = MessagesApi()
    with api.served() as url:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", url)
        assert await async_list_models(hass, api.key) == MODELS


async def test_a_missing_sdk_and_a_slip_each_end_the_run_with_their_cause(house, claude):
    await house.add_brain(api_key=claude.key)
    with patch.dict(sys.modules, anthropic=None):
        await ask(house)
    assert "library could not be loaded" in journal(house)[0]["reason"]
    claude.script(look("list_areas"))
    with patch(
        "custom_components.brain.language.tools.Tools.async_use", side_effect=KeyError("slip")
    ):
        await ask(house)
    assert "Asking the model failed: KeyError('slip')" in journal(house)[0]["reason"]
