"""What a sentence was taken to mean, before anyone has checked that it is safe."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final

from ...base.message import Message

# Anything longer is a specification, and is refused. Cut short, it could mean something else.
MAX_SENTENCE: Final = 300


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """The parts of one automation, in today's spellings."""

    triggers: tuple[Mapping[str, Any], ...]
    conditions: tuple[Mapping[str, Any], ...] = ()
    # Calls that act on the house. brAIn builds a notification itself, from `tell`.
    actions: tuple[Mapping[str, Any], ...] = ()
    # The text to send. An empty one asks for brAIn's own words, and None for no message.
    tell: str | None = None
    # The sentence asks for something that should keep happening.
    standing: bool = False


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a sentence does not become a one-off, and as much of it as was understood."""

    reason: Message
    understood: Message | None = None


def too_long(sentence: str) -> Message | None:
    """Return why a sentence is not read, if it is longer than any may be."""
    if len(sentence) <= MAX_SENTENCE:
        return None
    return Message.of("one_off_too_long", length=len(sentence), limit=MAX_SENTENCE)
