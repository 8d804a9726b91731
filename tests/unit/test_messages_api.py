"""The stand-in for the Messages API refuses bad requests, so passing it means something."""

import json

import pytest

from tests.support.messages_api import KEY, MessagesApi, say

HEADERS = {"x-api-key": KEY, "anthropic-version": "2023-06-01", "content-type": "application/json"}
ASK = {"role": "user", "content": "Hello"}
USE = {"role": "assistant", "content": [{"type": "tool_use", "id": "a", "name": "t", "input": {}}]}
RESULT = {"type": "tool_result", "tool_use_id": "a", "content": "1"}
TOOL = {"name": "t", "input_schema": {"type": "object"}}


def user(*blocks):
    return {"role": "user", "content": list(blocks)}


def status(headers=HEADERS, **changes):
    api = MessagesApi()
    api.script(say("Hello"))
    body = {"model": "claude-haiku-4-5", "max_tokens": 9, "messages": [ASK], "tools": [TOOL]}
    return api.handle("POST", "/v1/messages", headers, json.dumps(body | changes)).status


def test_a_sound_request_needs_its_headers_and_a_known_model():
    assert status(messages=[ASK, USE, user(RESULT)]) == 200
    assert status(HEADERS | {"x-api-key": "other"}) == 401
    assert status(HEADERS | {"anthropic-version": ""}) == 400
    assert status(model="claude-0") == 404


@pytest.mark.parametrize(
    "changes",
    [
        {"max_tokens": 0},
        {"max_tokens": 10**6},
        {"functions": []},
        {"messages": []},
        {"messages": [{"role": "system", "content": "Hello"}]},
        {"messages": [{"role": "user", "content": " "}]},
        {"messages": [ASK, USE]},
        {"messages": [ASK, USE, ASK]},
        {"messages": [user(RESULT)]},
        {"messages": [ASK, USE, user(RESULT, RESULT)]},
        {"messages": [ASK, USE, user({"type": "text", "text": "First"}, RESULT)]},
        {"messages": [ASK, USE, user(RESULT | {"content": {"a": 1}})]},
        {"messages": [ASK, USE, user(RESULT), USE, user(RESULT)]},
        {"tools": [TOOL, TOOL]},
        {"tools": [TOOL | {"name": "a b"}]},
        {"tools": [TOOL | {"input_schema": {"type": "array"}}]},
        {"tools": [TOOL | {"input_schema": {"type": "object", "anyOf": [{}]}}]},
        {
            "tools": [
                TOOL | {"input_schema": {"type": "object", "properties": {"a": {"type": "x"}}}}
            ]
        },
        {"tool_choice": {"type": "tool", "name": "other"}},
    ],
)
def test_a_bad_request_is_refused(changes):
    assert status(**changes) == 400
