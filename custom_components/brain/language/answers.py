"""Holds what a model sends to a JSON schema."""

from collections.abc import Mapping
import json
from typing import Any, Final

from probatio import Invalid, Schema, from_json_schema

from ..base.errors import RefusedError

MAX_DETAIL: Final = 200
# A model whose answer does not fit is told why, this many times.
CORRECTIONS: Final = 1


def object_of(**properties: Mapping[str, Any]) -> dict[str, Any]:
    """Return the schema of an object that has all of some properties, and no others."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def validator(schema: Mapping[str, Any]) -> Schema:
    """Return a JSON schema as Core's kind of schema."""
    # The round trip turns a schema's tuples into the lists that the model was shown.
    return from_json_schema(json.loads(json.dumps(schema)))


def schema_error(value: Any, schema: Mapping[str, Any]) -> str | None:
    """Say how a value breaks a schema. An object that lists its properties may have no others."""
    try:
        validator(schema)(value)
    except Invalid as error:
        return brief(str(error))
    return None


def object_in(text: str) -> dict[str, Any] | None:
    """Return the JSON object in a text, past any reasoning or code fence around it."""
    text = text.rpartition("</think>")[2]
    try:
        # From the first brace to the last, so that a part of a cut-off answer is never taken.
        found: dict[str, Any] = json.loads(text[text.index("{") : text.rindex("}") + 1])
    except ValueError, RecursionError:
        return None
    return found


def check(answer: Any, schema: Mapping[str, Any]) -> Mapping[str, Any]:
    """Return an answer that fits its schema, or refuse it."""
    if not isinstance(answer, dict):
        raise RefusedError("model_no_answer")
    if problem := schema_error(answer, schema):
        raise RefusedError("model_bad_answer", problem=problem)
    return answer


def correction(error: RefusedError) -> str:
    """Tell a model why `check` refused its answer."""
    problem = error.message.params.get("problem", "it was not one whole JSON object")
    return f"That answer could not be used: {problem}. Answer again, in the required form."


def brief(words: str) -> str:
    """Cut someone else's explanation to one short line, without half an emoji to stop a save."""
    return " ".join(words.encode(errors="replace").decode().split())[:MAX_DETAIL].rstrip(".")
