"""One question put to a language model: what was asked, what came back, and what it cost."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from ..base.message import Message
from ..base.span import Span


class Purpose(StrEnum):
    """Why a model was asked."""

    ONE_OFF = "one_off"
    ANALYSIS = "analysis"


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """All that a model is given, apart from the reading tools."""

    purpose: Purpose
    system: str
    prompt: str
    # The person's own words in the prompt. What they mention is listed first.
    about: str = ""
    # A JSON schema of an object, to which the answer is held.
    schema: Mapping[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Past:
    """What the recorder holds of one entity, for the history tool."""

    # When the house was recording.
    spans: tuple[Span, ...]
    # Each state with the moment it began, oldest first. The first may precede the spans.
    states: tuple[tuple[float, str], ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Window:
    """An entity's past as it was read. It is whole from `start` to the snapshot's moment."""

    start: float
    past: Past


@dataclass(frozen=True, slots=True, kw_only=True)
class Lookup:
    """One use of a reading tool."""

    tool: str
    arguments: Mapping[str, Any]
    result: Mapping[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    """A line in the run journal."""

    id: str
    at: float
    purpose: Purpose
    # Claude's model, or the AI Task entity.
    model: str
    # None when the provider does not say, which is not the same as free.
    tokens: int | None = None
    failure: Message | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    """How a run ended. It has an answer that fits the schema, or its run has a failure."""

    run: Run
    answer: Mapping[str, Any] | None = None
    lookups: tuple[Lookup, ...] = ()
    # By entity id, the longest window that was looked up.
    history: Mapping[str, Window] = field(default_factory=dict)
