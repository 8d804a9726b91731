"""A stand-in for Anthropic's Messages and Models APIs, which refuses what they refuse.

The `claude` fixture puts one behind the real SDK. Script its replies, one for each request:

    await house.add_brain(api_key=claude.key)
    claude.script(look("search_entities", query="gate"), answer({"summary": "All is well"}))

A step is `answer`, `look`, `say`, `cut_off`, `reply`, `error`, `raw`, `TIMEOUT` or `UNREACHABLE`,
or a function from the request's body to one of those. When the script runs out, its last step is
repeated. `requests` holds each accepted body, `sent` all of them as one text, and `rejected` the
reason for each 400. Change `key` to revoke it. For a Core in another process, give the address
from `with api.served() as url` to the SDK as ANTHROPIC_BASE_URL.
"""

from collections import deque
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
import json
import re
from threading import Thread
from urllib.parse import parse_qs, urlsplit

KEY = "sk-ant-test-key"
# Newest first, as the API lists them.
MODELS = {
    "claude-opus-5": "Claude Opus 5",
    "claude-sonnet-5": "Claude Sonnet 5",
    "claude-haiku-4-5-20251001": "Claude Haiku 4.5",
}
# What each reply costs, unless its step says otherwise.
INPUT_TOKENS, OUTPUT_TOKENS = 900, 100
TOKENS = INPUT_TOKENS + OUTPUT_TOKENS
TIMEOUT, UNREACHABLE = "timeout", "unreachable"

# What the SDKs 0.125 and 2.3 ask for. The later one also sends the key as a bearer token.
_VERSIONS = ("2023-06-01", "2026-10-21")
_MAX_TOKENS = 64_000
_NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")
_PROPERTY = re.compile(r"[a-zA-Z0-9_.-]{1,64}")
_FIELDS = {"model", "max_tokens", "messages", "system", "tools", "tool_choice", "cache_control"}
_TYPES = {"object", "array", "string", "integer", "number", "boolean", "null"}
# Each kind of block: the role that may send it, its required fields and its optional ones.
_BLOCKS = {
    "text": (None, {"text"}, {"citations", "cache_control"}),
    "thinking": ("assistant", {"thinking", "signature"}, set()),
    "tool_use": ("assistant", {"id", "name", "input"}, {"caller", "cache_control"}),
    "tool_result": ("user", {"tool_use_id"}, {"content", "is_error", "cache_control"}),
}
_ERRORS = {
    400: "invalid_request_error",
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    500: "api_error",
    529: "overloaded_error",
}


@dataclass(frozen=True)
class Response:
    status: int
    body: bytes
    content_type: str = "application/json"


@dataclass(frozen=True)
class Turn:
    content: tuple
    stop_reason: str
    usage: dict = field(
        default_factory=lambda: {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS}
    )

    def costing(self, **usage):
        return replace(self, usage=self.usage | usage)


def reply(*blocks, stop_reason="tool_use"):
    """Reply with any content blocks."""
    return Turn(blocks, stop_reason)


def use(tool, /, **arguments):
    """Return a block that calls a tool."""
    return {"type": "tool_use", "name": tool, "input": arguments}


def look(tool, /, **arguments):
    """Call `search_entities`, `get_state`, `get_history` or `list_areas`."""
    return reply(use(tool, **arguments))


def answer(data):
    """Give the structured answer."""
    return reply(use("answer", **data))


def say(text, stop_reason="end_turn"):
    """Reply in prose."""
    return reply({"type": "text", "text": text}, stop_reason=stop_reason)


def cut_off(data=None):
    """Run out of tokens part of the way through an answer."""
    return reply(use("answer", **(data or {})), stop_reason="max_tokens")


def raw(body, status=200, content_type="application/json"):
    """Send any text as the body."""
    return Response(status, body.encode(), content_type)


def error(status, message=None):
    """Fail as the API does."""
    kind = _ERRORS[status]
    body = {"type": "error", "error": {"type": kind, "message": message or kind}}
    return raw(json.dumps(body), status)


class InvalidRequestError(Exception):
    """The API would answer 400."""


class MessagesApi:
    """Checks each request, and answers from a script."""

    def __init__(self):
        self.key, self.models = KEY, dict(MODELS)
        # An `error`, `TIMEOUT` or `UNREACHABLE` for the Models API.
        self.models_failure = None
        self.requests, self.rejected = [], []
        self._steps, self._last = deque(), error(500, "No reply was scripted")
        self._ids = count(1)

    def script(self, *steps):
        self._steps.extend(steps)

    @property
    def sent(self):
        return json.dumps(self.requests, ensure_ascii=False)

    def handle(self, method, url, headers, body):
        """Return a `Response`, `TIMEOUT` or `UNREACHABLE`."""
        headers = {name.lower(): value for name, value in headers.items()}
        address = urlsplit(url)
        if (headers.get("x-api-key") or _bearer(headers)) != self.key:
            return error(401, "invalid x-api-key")
        try:
            _need(headers.get("anthropic-version") in _VERSIONS, "anthropic-version: required")
            if (method, address.path) == ("GET", "/v1/models"):
                return self.models_failure or self._list(parse_qs(address.query))
            if (method, address.path) == ("POST", "/v1/messages"):
                _need(headers.get("content-type") == "application/json", "content-type: not JSON")
                return self._create(json.loads(body))
        except (InvalidRequestError, json.JSONDecodeError) as reason:
            self.rejected.append(str(reason))
            return error(400, str(reason))
        return error(404, "Not found")

    def _list(self, query):
        limit, ids = int(query.get("limit", [20])[0]), list(self.models)
        _need(1 <= limit <= 1000, "limit: must be from 1 to 1000")
        rest = ids[ids.index(query["after_id"][0]) + 1 :] if "after_id" in query else ids
        page = rest[:limit]
        common = {"type": "model", "created_at": "2026-01-01T00:00:00Z"}
        listing = {
            "data": [{"id": id_, "display_name": self.models[id_], **common} for id_ in page],
            "has_more": len(rest) > limit,
            "first_id": page[0] if page else None,
            "last_id": page[-1] if page else None,
        }
        return raw(json.dumps(listing))

    def _create(self, body):
        _check_request(body)
        if not any(body["model"] in (id_, re.sub(r"-\d{8}$", "", id_)) for id_ in self.models):
            return error(404, f"model: {body['model']}")
        self.requests.append(body)
        if self._steps:
            self._last = self._steps.popleft()
        step = self._last(body) if callable(self._last) else self._last
        if not isinstance(step, Turn):
            return step
        message = {
            "id": f"msg_{next(self._ids)}",
            "type": "message",
            "role": "assistant",
            "model": body["model"],
            "content": [
                {"id": f"toolu_{next(self._ids)}", **block}
                if block["type"] == "tool_use"
                else block
                for block in step.content
            ],
            "stop_reason": step.stop_reason,
            "stop_sequence": None,
            "usage": step.usage,
        }
        return raw(json.dumps(message))

    @contextmanager
    def served(self, port=0):
        """Listen on loopback, and give the base URL. A timeout there is a dropped connection."""
        api = self

        class Handler(BaseHTTPRequestHandler):
            def respond(self):
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                response = api.handle(self.command, self.path, self.headers, body)
                if isinstance(response, Response):
                    self.send_response(response.status)
                    self.send_header("content-type", response.content_type)
                    self.send_header("content-length", str(len(response.body)))
                    self.end_headers()
                    self.wfile.write(response.body)

            do_GET = do_POST = respond  # noqa: N815

            def log_message(self, *_):
                pass

        with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
            thread = Thread(target=server.serve_forever, args=(0.05,), daemon=True)
            thread.start()
            try:
                yield f"http://127.0.0.1:{server.server_port}"
            finally:
                server.shutdown()
                thread.join()


def _bearer(headers):
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token if scheme == "Bearer" else None


def _need(condition, reason):
    if not condition:
        raise InvalidRequestError(reason)


def _check_fields(value, where, required, optional):
    _need(isinstance(value, dict), f"{where}: must be an object")
    _need(required <= value.keys(), f"{where}: {required - value.keys()} required")
    extra = value.keys() - required - optional
    _need(not extra, f"{where}: extra inputs are not permitted: {extra}")


def _check_request(body):
    _check_fields(body, "body", {"model", "max_tokens", "messages"}, _FIELDS)
    most = body["max_tokens"]
    _need(type(most) is int and 1 <= most <= _MAX_TOKENS, "max_tokens: out of range")
    if not isinstance(system := body.get("system", ""), str):
        _need({b["type"] for b in _blocks(system, "system", "system")} == {"text"}, "system: text")
    names = [_check_tool(tool) for tool in body.get("tools", [])]
    _need(len(names) == len(set(names)), "tools: names must be unique")
    if choice := body.get("tool_choice"):
        _check_fields(choice, "tool_choice", {"type"}, {"name", "disable_parallel_tool_use"})
        _need(names, "tool_choice: may only be given with tools")
        _need(choice["type"] in ("auto", "any", "none", "tool"), "tool_choice: unknown type")
        _need(choice["type"] != "tool" or choice.get("name") in names, "tool_choice: no such tool")
    _check_messages(body["messages"])


def _check_tool(tool):
    _check_fields(tool, "tools", {"name", "input_schema"}, {"description", "cache_control"})
    _need(_NAME.fullmatch(tool["name"]), "tools.name: does not match the pattern")
    schema = tool["input_schema"]
    _check_schema(schema)
    _need(schema.get("type") == "object", "input_schema.type: must be 'object'")
    _need(not schema.keys() & {"oneOf", "anyOf", "allOf"}, "input_schema: a union at the top level")
    keys = schema.get("properties", {})
    _need(all(map(_PROPERTY.fullmatch, keys)), "input_schema.properties: a key is not allowed")
    return tool["name"]


def _check_schema(schema):
    if isinstance(schema, bool):
        return
    invalid = "input_schema: not valid JSON Schema"
    _need(isinstance(schema, dict), invalid)
    kinds = schema.get("type", [])
    _need(set(kinds if isinstance(kinds, list) else [kinds]) <= _TYPES, f"{invalid}: type")
    for word in ("required", "enum", "anyOf", "oneOf", "allOf"):
        _need(isinstance(schema.get(word, []), list), f"{invalid}: {word}")
    _need(isinstance(schema.get("properties", {}), dict), f"{invalid}: properties")
    for child in (
        *schema.get("properties", {}).values(),
        *(schema[word] for word in ("items", "additionalProperties") if word in schema),
        *(option for word in ("anyOf", "oneOf", "allOf") for option in schema.get(word, [])),
    ):
        _check_schema(child)


def _blocks(content, role, where):
    blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
    _need(isinstance(blocks, list) and blocks, f"{where}: content must not be empty")
    for block in blocks:
        _need(isinstance(block, dict) and block.get("type") in _BLOCKS, f"{where}: unknown block")
        sender, required, optional = _BLOCKS[block["type"]]
        _check_fields(block, where, required | {"type"}, optional)
        _need(sender in (None, role), f"{where}: {block['type']} is not for the role {role}")
        _need(block.get("text", "-").strip(), f"{where}: text blocks must not be blank")
        _need(isinstance(block.get("input", {}), dict), f"{where}: input must be an object")
        _need(isinstance(block.get("content", ""), str | list), f"{where}: content must be text")
    return blocks


def _check_messages(messages):
    _need(isinstance(messages, list) and messages, "messages: at least one is required")
    waiting, seen = [], []
    for index, message in enumerate(messages):
        where, role = f"messages.{index}", ("user", "assistant")[index % 2]
        _check_fields(message, where, {"role", "content"}, set())
        _need(message["role"] == role, f"{where}: roles must alternate, starting with user")
        blocks = _blocks(message["content"], role, where)
        results = [b["tool_use_id"] for b in blocks if b["type"] == "tool_result"]
        _need(sorted(results) == sorted(waiting), f"{where}: each tool_use needs one tool_result")
        first = blocks[: len(results)]
        _need(all(b["type"] == "tool_result" for b in first), f"{where}: tool_result comes first")
        waiting = [b["id"] for b in blocks if b["type"] == "tool_use"]
        seen += waiting
    _need(len(seen) == len(set(seen)), "messages: tool_use ids must be unique")
    _need(messages[-1]["role"] == "user", "messages: the last must be the user's")
