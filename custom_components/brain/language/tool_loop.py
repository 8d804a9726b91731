"""One run with Claude: it looks things up until it answers. Needs neither Core nor the SDK."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Final, Protocol

from ..base.errors import RefusedError
from . import answers
from .run import Request
from .tools import DEFINITIONS, UNTRUSTED, Tools, as_data

MAX_TURNS: Final = 8
MAX_LOOKUPS_PER_TURN: Final = 8

_ANSWER: Final = "answer"
_RULES: Final = (
    f"Your tools can only read. You have {MAX_TURNS} turns, and may use up to"
    f" {MAX_LOOKUPS_PER_TURN} tools in each. Finish by calling the {_ANSWER} tool once."
    f" A tool's error means that you could not look, not that nothing is there. {UNTRUSTED}"
)
_LAST_TURN: Final = f"This is your last turn. Call the {_ANSWER} tool now."
_COUNTED: Final = (
    "input_tokens",
    "output_tokens",
    "cache_creation_input_tokens",
    "cache_read_input_tokens",
)
# The fields that a block must have. Only these are sent back.
_BLOCKS: Final[Mapping[str, Mapping[str, type]]] = {
    "text": {"text": str},
    "thinking": {"thinking": str, "signature": str},
    "redacted_thinking": {"data": str},
    "tool_use": {"id": str, "name": str, "input": dict},
}

type Block = dict[str, Any]
# Takes the fields of a request to the Messages API, and returns its reply as JSON.
type Send = Callable[[Mapping[str, Any]], Awaitable[Mapping[str, Any]]]


class Budget(Protocol):
    """What a run may spend."""

    def check(self) -> None:
        """Raise a BrainError if no further call may be made."""

    async def async_spend(self, tokens: int) -> None:
        """Count what a call cost."""


async def async_converse(
    send: Send, request: Request, tools: Tools, budget: Budget
) -> Mapping[str, Any]:
    """Return an answer that fits the request's schema, or raise a BrainError that says why not."""
    # A tool rather than the API's structured output, which not every model has.
    answer_tool = {
        "name": _ANSWER,
        "description": "Give your final answer.",
        "input_schema": request.schema,
    }
    fixed = {"system": f"{request.system}\n\n{_RULES}", "tools": [*DEFINITIONS, answer_tool]}
    messages: list[dict[str, Any]] = [{"role": "user", "content": request.prompt}]
    turn, corrections = 0, 0
    while True:
        turn += 1
        blocks = await _async_turn(send, {**fixed, "messages": messages}, budget)
        calls = [block for block in blocks if block["type"] == "tool_use"]
        complaint = ""
        if not calls or any(call["name"] == _ANSWER for call in calls):
            try:
                return answers.check(_offered(blocks), request.schema)
            except RefusedError as error:
                corrections += 1
                if corrections > answers.CORRECTIONS or not blocks:
                    raise
                complaint = answers.correction(error)
        if turn == MAX_TURNS:
            raise RefusedError("model_too_many_turns", turns=MAX_TURNS)
        content = await _async_results(calls, tools, complaint) or [_text(complaint)]
        if turn == MAX_TURNS - 1:
            content.append(_text(_LAST_TURN))
        messages += [{"role": "assistant", "content": blocks}, {"role": "user", "content": content}]


async def _async_turn(send: Send, fields: Mapping[str, Any], budget: Budget) -> list[Block]:
    budget.check()
    reply = await send(fields)
    usage, content = reply.get("usage"), reply.get("content")
    counts = [usage.get(name) for name in _COUNTED] if isinstance(usage, dict) else []
    # A reply whose cost is unknown would slip under the daily limit.
    if not (tokens := sum(count for count in counts if isinstance(count, int) and count > 0)):
        raise RefusedError("model_malformed")
    await budget.async_spend(tokens)
    if reply.get("stop_reason") in ("max_tokens", "model_context_window_exceeded"):
        raise RefusedError("model_cut_off")
    if reply.get("stop_reason") == "refusal":
        raise RefusedError("model_declined")
    if reply.get("stop_reason") not in ("end_turn", "tool_use") or not isinstance(content, list):
        raise RefusedError("model_malformed")
    # The API may send a blank text, but refuses to be sent one.
    return [b for b in map(_block, content) if b["type"] != "text" or b["text"].strip()]


def _block(block: Any) -> Block:
    fields = _BLOCKS.get(str(block.get("type"))) if isinstance(block, dict) else None
    if not fields or not all(isinstance(block.get(name), kind) for name, kind in fields.items()):
        raise RefusedError("model_malformed")
    return {name: block[name] for name in ("type", *fields)}


def _offered(blocks: list[Block]) -> Any:
    """Return what was passed to the answer tool, or else written out as JSON."""
    for block in blocks:
        if block.get("name") == _ANSWER:
            return block["input"]
    return answers.object_in("".join(block.get("text", "") for block in blocks))


async def _async_results(calls: list[Block], tools: Tools, complaint: str) -> list[Block]:
    results = []
    for index, call in enumerate(calls):
        if call["name"] == _ANSWER:
            content, failed = complaint, True
        elif index >= MAX_LOOKUPS_PER_TURN:
            content, failed = "Too many tools in one turn.", True
        else:
            result = await tools.async_use(call["name"], call["input"])
            content, failed = as_data(result), "error" in result
        results.append(
            {
                "type": "tool_result",
                "tool_use_id": call["id"],
                "content": content,
                "is_error": failed,
            }
        )
    return results


def _text(words: str) -> Block:
    return {"type": "text", "text": words}
