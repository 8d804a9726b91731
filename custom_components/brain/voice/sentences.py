"""What brAIn listens for, as hassil templates.

Assist tries these before its own sentences and before a language model, and cannot take a
sentence back. So each needs words that a command for now, or a question, does not have.
"""

import re
from typing import Final

from ..const import INTENT_FINDINGS, INTENT_ONE_OFF, INTENT_PROPOSALS

_POLITE: Final = "[(can|could|would) you] [please]"
_HOME: Final = "(the|my|our) (house|home)"

# What `listening.py` looks up in place of a sentence that it takes: to queue it, or only to keep it
# from being done now.
QUEUE: Final = "brain queue this sentence"
HOLD: Final = "brain hold this sentence"

SENTENCES: Final = {
    INTENT_ONE_OFF: [f"{_POLITE} (ask|tell) brain to {{request}}", QUEUE],
    INTENT_PROPOSALS: [
        "what (do you|does brain) (suggest|propose)",
        "(do you|does brain) have any (suggestions|proposals)",
        "what (should|could) i automate",
    ],
    INTENT_FINDINGS: [
        f"is [there] (anything|something) wrong (with|in) {_HOME}",
        "is [there] anything wrong [at home]",
        f"(what is|what's|whats) wrong (with|in) {_HOME}",
        f"are there any problems (with|in) {_HOME}",
    ],
}

_ADDRESS: Final = re.compile(
    r"^\W*((can|could|would)\W+you\W+)?(please\W+)?((ask|tell)\W+brain\W+to\s+)?", re.IGNORECASE
)


def request_in(text: str) -> str:
    """Return what was said, without the words that only address brAIn."""
    return _ADDRESS.sub("", text)
