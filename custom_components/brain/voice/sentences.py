"""What brAIn listens for, as hassil templates.

Assist tries these before its own sentences and before a language model, and cannot take a
sentence back. So each needs words that a command for now, or a question, does not have.
"""

import re
from typing import Final

from ..const import INTENT_FINDINGS, INTENT_ONE_OFF, INTENT_PROPOSALS

_POLITE: Final = "[(can|could|would) you] [please]"
_HOME: Final = "(the|my|our) (house|home)"
_ACT: Final = "(turn|switch|open|close)"
_TELL: Final = "((tell|remind|notify|alert|warn) me|let me know)"
_WHEN: Final = "(when|whenever|[the] next time)"
_ONCE: Final = "(once|as soon as)"
# What sets a moment apart from "when did…", "once more" and "as soon as possible".
_SUBJECT: Final = "(the|my|our|i|we|it|it's|someone|somebody|anyone|everyone|everybody|nobody)"
_VERB: Final = (
    "(opens|closes|shuts|arrives|leaves|finishes|starts|stops|turns|switches"
    "|gets|comes|goes|drops|falls|rises|is|has)"
)
# A wildcard that closes a bracket may end inside a word, so that "sconce" holds "once".
_MOMENTS: Final = (f"{_SUBJECT} {{moment}}", f"{{who}} {_VERB}", f"{{who}} {_VERB} {{moment}}")

SENTENCES: Final = {
    INTENT_ONE_OFF: [
        f"{_POLITE} (ask|tell) brain to {{request}}",
        f"{_POLITE} {_TELL} ({_WHEN}|as soon as) {{moment}}",
        f"{_POLITE} ({_ACT}|remind me to) {{action}} {_WHEN} {{moment}}",
        *(f"{_POLITE} {_ACT} {{action}} {_ONCE} {moment}" for moment in _MOMENTS),
        *(f"{_POLITE} {_TELL} once {moment}" for moment in _MOMENTS),
        *(
            f"({_WHEN}|{_ONCE}) {moment} {then}"
            for moment in _MOMENTS
            for then in ("(turn|switch) {action}", f"{_TELL} [{{action}}]")
        ),
    ],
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
