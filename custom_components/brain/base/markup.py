"""Keeps users' names as text in places that render Markdown or HTML."""

import re
from typing import Final

# Only what can act as markup is escaped, so that an entity id reads the same when forwarded.
_MARKDOWN: Final = re.compile(
    r"[\\`*\[\]<>&~|#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|^[-+=]", re.IGNORECASE
)
_NUMBERED: Final = re.compile(r"^(\d+)([.)])(?= |$)")
_TAG: Final = re.compile(r"<(?=[a-zA-Z/!?])")


def markdown_text(words: str) -> str:
    """Return one line of Markdown that renders as the words themselves."""
    return _NUMBERED.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", " ".join(words.split())))


def inert_text(words: str) -> str:
    """Return one line with no tag or link in it, for a reader that may or may not render them."""
    line = _TAG.sub("\N{FULLWIDTH LESS-THAN SIGN}", " ".join(words.split()))
    return line.replace("](", "] (")
