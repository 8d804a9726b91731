"""Finds a house's own secrets in a text, in the spellings that they reach one in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
import json
from os.path import commonprefix
import re
from string import ascii_lowercase, ascii_uppercase
from typing import Any, Final, NamedTuple
import unicodedata
from urllib.parse import quote, quote_plus, unquote

from . import shapes

# Anything shorter is everywhere.
MIN_LENGTH: Final = 4
# This much of a token gives it away, as when a text was cut short in the middle of one.
_HEAD: Final = 12
_LONGEST_WORD: Final = 15
# A text of this length may have been cut with no mark.
_LONG_TEXT: Final = 100

# Unlike str.lower, this keeps every character in its place.
_LOWER: Final = str.maketrans(ascii_uppercase, ascii_lowercase)
_URL_PASSWORD: Final = re.compile(r"://[^\s/:@]*+:([^\s/]{1,512})@")
# What makes a word a part of an id, or a number a part of a decimal, a date or a time.
_JOINED_BEFORE: Final = re.compile(r"(?<=\w)(?<!\\[nt])|(?<=\w\.)|(?<=\d[-:])")
_JOINED_AFTER: Final = re.compile(r"\w|\.\w|(?<=\d)[-:]\d")


class Found(NamedTuple):
    """A stretch of a text, and which secret it is."""

    start: int
    end: int
    secret: int


class _Form(NamedTuple):
    text: str
    secret: int
    # It could be a part of something else by chance, so it counts only where it stands alone.
    weak: bool
    # How much of its start counts as the secret.
    enough: int


class KnownSecrets:
    """Secrets, indexed by their first characters, so that a text is read once."""

    def __init__(self, secrets: Iterable[str], ordinary: Iterable[str]) -> None:
        common = {word.translate(_LOWER) for word in ordinary}
        self._forms: dict[str, list[_Form]] = defaultdict(list)
        for index, secret in enumerate(sorted({s.strip() for s in secrets}), start=1):
            if secret.translate(_LOWER) in common:
                continue
            for form in {s.translate(_LOWER) for s in _spellings(secret)} - common:
                if len(form) >= MIN_LENGTH:
                    enough = _HEAD if _is_token(form[:_HEAD]) else len(form)
                    self._forms[form[:MIN_LENGTH]].append(
                        _Form(form, index, _is_weak(form), min(enough, len(form)))
                    )

    def holds(self, text: str) -> bool:
        """Tell whether the whole of a text is a secret."""
        return any(form.text == text for form in self._forms.get(text[:MIN_LENGTH], ()))

    def find(self, text: str, *, weak: bool = True) -> Iterator[Found]:
        """Yield each place of a secret, overlapping ones too."""
        if not self._forms:
            return
        low, starting = text.translate(_LOWER), self._forms.get
        for start in range(len(low) - MIN_LENGTH + 1):
            for form in starting(low[start : start + MIN_LENGTH], ()):
                end = _end(low, start, form)
                if end and (not form.weak or (weak and _stands_alone(low, start, end))):
                    yield Found(start, end, form.secret)


def credentials(data: Any, *, named: bool = False) -> Iterator[str]:
    """Yield what stands under a credential's name in some data."""
    if isinstance(data, Mapping):
        for key, item in data.items():
            yield from credentials(item, named=shapes.names_credential(str(key)))
    elif isinstance(data, list | tuple):
        for item in data:
            yield from credentials(item, named=named)
    elif named and isinstance(data, str | int) and not isinstance(data, bool):
        yield str(data)


def _end(text: str, start: int, form: _Form) -> int | None:
    """Return where a secret ends, or as much of it as a shortened text has kept."""
    if text.startswith(form.text, start):
        return start + len(form.text)
    if form.weak:
        return None
    size = len(commonprefix([form.text, text[start : start + len(form.text)]]))  # noqa: RUF071
    end = start + size
    cut = text.startswith("…", end) or (end >= _LONG_TEXT and text[end : end + 2] in ("", "."))
    return end if cut or size >= form.enough else None


def _spellings(secret: str) -> Iterator[str]:
    yield from (secret, secret.lower(), secret.upper(), " ".join(secret.split()))
    yield from (json.dumps(secret)[1:-1], json.dumps(secret, ensure_ascii=False)[1:-1])
    yield from (repr(secret)[1:-1], repr(f'"{secret}')[2:-1])
    raw = secret.encode(errors="replace")
    yield from (quote(raw), quote(raw, safe=""), quote_plus(raw))
    # As Core makes an id of a name.
    plain = unicodedata.normalize("NFKD", secret).encode("ascii", "ignore").decode()
    if len(slug := "_".join(re.findall(r"[A-Za-z0-9]+", plain))) > len(secret) / 2:
        yield slug
    yield from (line.strip() for line in secret.splitlines() if len(line) > _LONGEST_WORD)
    for password in _URL_PASSWORD.findall(secret):
        yield from (password, unquote(password))


def _is_weak(form: str) -> bool:
    if form.isdigit():
        return len(form) < 8
    letters = sum(map(str.isalpha, form))
    return len(form) < 6 or (letters in (0, len(form)) and len(form) <= _LONGEST_WORD)


def _is_token(head: str) -> bool:
    return "/" not in head and any(map(str.isdigit, head)) and any(map(str.isalpha, head))


def _stands_alone(text: str, start: int, end: int) -> bool:
    return not (_JOINED_BEFORE.match(text, start) or _JOINED_AFTER.match(text, end))
