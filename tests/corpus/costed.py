"""The costed half: today's prompt, put to a model through brAIn's own client and tool loop."""

from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, replace
from functools import partial
import json

from custom_components.brain.base.errors import BrainError
from custom_components.brain.features.captures.capture import Capture
from custom_components.brain.language import analyst, claude
from custom_components.brain.language.tool_loop import async_converse
from custom_components.brain.language.tools import DEFINITIONS
from tests.corpus import endings
from tests.corpus.frozen_tools import FrozenTools, NotFrozenError
from tests.corpus.report import Result
from tests.support.sentences import words

TOKEN = "BRAIN_REPLAY_TOKEN"
# Low, so that a guess from a prompt's length errs on the dear side.
CHARACTERS_PER_TOKEN = 3


class CappedError(Exception):
    """A cap does not allow the next run or call."""


@dataclass
class Caps:
    """What may be spent over all the entries. It is the tool loop's budget."""

    max_entries: int
    max_tokens: int
    asked: int = 0
    spent: int = 0
    # What the next call is expected to cost.
    _expected: int = 0

    def begin(self, expected):
        if self.asked >= self.max_entries:
            raise CappedError(f"--max-entries is {self.max_entries:,}")
        self._expected = expected
        self.check()
        self.asked += 1

    def check(self):
        if self.spent + self._expected > self.max_tokens:
            raise CappedError(
                f"--max-tokens is {self.max_tokens:,}, with {self.spent:,} spent"
                f" and about {self._expected:,} more needed"
            )

    async def async_spend(self, tokens):
        self.spent += tokens
        # Each call sends the whole of the last one again.
        self._expected = tokens


async def async_score(
    captures: Iterable[Capture], key: str, model: str, caps: Caps
) -> AsyncIterator[Result]:
    """Yield a result for each capture, as it comes."""
    for capture in captures:
        before, tools = caps.spent, FrozenTools(capture)
        try:
            request = analyst.request(analyst.bounded(capture.briefing))
            caps.begin(_expected(capture, request))
            async with claude.connect(key) as client:
                send = partial(claude.async_send, client, model)
                result = endings.score(capture, await async_converse(send, request, tools, caps))
        except (CappedError, NotFrozenError) as reason:
            result = Result(capture.title, skipped=str(reason))
        except BrainError as error:
            result = Result(capture.title, faults=(_in_words(error.message),))
        spent = {"run_id": capture.run_id, "tokens": caps.spent - before, "lookups": tools.lookups}
        yield replace(result, details=spent | result.details)


def _expected(capture, request):
    """Return what the run cost when it was captured, or its first call today if that is more."""
    first = json.dumps([request.system, request.prompt, request.schema, DEFINITIONS])
    return max(capture.tokens or 0, len(first) // CHARACTERS_PER_TOKEN)


def _in_words(message):
    if message.key == "model_bad_key":
        return f"Anthropic did not accept the key in {TOKEN}."
    return words(message)
