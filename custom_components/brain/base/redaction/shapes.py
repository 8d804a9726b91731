"""Recognises a secret by its shape, or by the name that it stands under.

Each pattern's repeats are bounded, or end a match, so a search takes time in step with the text.
"""

from collections.abc import Iterator
from functools import lru_cache
import re
from typing import Final

from ..states import ABSENT, domain_of

type Stretch = tuple[int, int]

# States that say nothing of what a private entity holds.
HARMLESS: Final = ABSENT | {"on", "off"}
# What a model is shown in place of any other.
WITHHELD: Final = "(withheld)"

_CREDENTIAL: Final = (
    r"pass(?:word|wd|code|phrase)|pwd|psk|pin|secret|token|authorization|cookie|credentials?"
    r"|(?:api|app|access|auth|private|secret|encryption|local|network)[_ -]?key"
    r"|(?:alarm|door|gate|lock|user|access|pin)[_ -]?code|webhook[_ -]?id|cloudhook_url"
)
_COORDINATE: Final = r"latitude|longitude|lat|lon|lng|gps|coordinates"
_CREDENTIAL_KEY: Final = re.compile(rf"(?:^|[_ -])(?:{_CREDENTIAL})$|^(?:code|pass)$")
_COORDINATE_KEY: Final = re.compile(rf"(?:^|[_ -])(?:{_COORDINATE})$")
_HUMP: Final = re.compile(r"(?<=[a-z])(?=[A-Z])")

# A name starts a word, or a hump of one, or follows an escaped line break.
_NAME: Final = r"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z])|(?<=\\n))"
_IS: Final = r"""\\?["']?[ \t]{0,8}[:=][ \t]{0,8}"""
_VALUE: Final = (
    r"""(?:"((?:[^"\\\n]|\\.)++)|'((?:[^'\\\n]|\\.)++)|\\"([^"\\\n]++)"""
    r"""|(?:(?i:bearer|basic|digest|token) )?([^\s"'\\]++))"""
)
_WITH_DIGIT: Final = r"""(?=[^\s"']{0,64}\d)([^\s"'\\]{4,}+)"""
_TOKEN: Final = r"[A-Za-z0-9_-]"

# The secret is the group that matched, or else the whole match.
_SHAPES: Final = tuple(
    map(
        re.compile,
        (
            rf"{_NAME}(?i:{_CREDENTIAL}){_IS}{_VALUE}",
            rf"""["']code(?=\\?["']){_IS}{_VALUE}""",
            # In a sentence, only what holds a digit: a password may also be "wrong".
            rf"""{_NAME}(?i:(?:{_CREDENTIAL}) (?:is |was )?)["']?{_WITH_DIGIT}""",
            r"""(?i:bearer)[ \t]{1,8}(?![a-z]{1,15}\b(?![-.~+/=]\w))([\w.~+/=-]{6,}+)""",
            rf"eyJ{_TOKEN}{{8,}}+(?:\.{_TOKEN}++){{0,2}}",
            rf"(?<![A-Za-z0-9])(?:sk-|xox[a-z]-|glpat-|github_pat_|AIza){_TOKEN}{{16,}}+",
            rf"sk-ant-{_TOKEN}++|gh[pousr]_[A-Za-z0-9]{{30,}}+|AKIA[A-Z0-9]{{16}}",
            rf"\d{{8,10}}:AA{_TOKEN}{{30,}}+",
            r"PRIVATE KEY-----((?:[\sA-Za-z0-9+/=]|\\n){16,}+)",
            r"""://([^\s/"]{1,512})@""",
            r"""://([^\s/:@"]{1,128}+:[^\s@"]{1,128}+)@""",
            r"""[?&](?i:key|appid|auth|authsig|sig|signature|code|pass)=([^\s&"'\\]++)""",
            r"(?:/api/webhooks?|hooks\.nabu\.casa|hooks\.slack\.com)/([\w/=%-]++)",
            rf"""{_NAME}(?i:{_COORDINATE})(?:{_IS}| )\\?["']?(-?\d{{1,3}}\.\d++)""",
            r"(?<![\d.:])-?\d{1,3}\.\d{3,20}+°?[NS]?(?:[,; ]{1,3}|%2C)-?\d{1,3}\.\d{3,}+",
            # A pair that a shortened text has kept the start of.
            r"(?<![\d.:])-?\d{1,3}\.\d{4,20}+(?:, ?-?[\d.]{1,7}+(?=…|$)|(?=,? ?-?…))",
        ),
    )
)
_RUN: Final = re.compile(r"[A-Za-z0-9+]{32,}+=*+")
# Core's own ids are 32 characters in one case. A longer run, or one in both cases, is a token.
_ID_LENGTH: Final = 32

# These hold whatever was typed into them, codes and passwords included.
_TYPED: Final = frozenset({"input_text", "text"})
_PRIVATE_NAME: Final = re.compile(
    rf"(?<![a-z])({_COORDINATE}|geocoded|address|location"
    r"|token|password|passcode|passphrase|secret|key|pin|code|b?ssid|ip)(?![a-z])"
)
# Any web address, and any long run, for where a whole value can be done without.
_DOUBTFUL: Final = re.compile(r"://|/api/|[A-Za-z0-9+/=-]{32}")


def find(text: str) -> Iterator[Stretch]:
    """Yield where a text holds something shaped like a secret."""
    for shape in _SHAPES:
        for match in shape.finditer(text):
            yield match.span(match.lastindex or 0)
    for match in _RUN.finditer(text):
        run = match[0]
        mixed = not (run.islower() or run.isupper())
        if (mixed or len(run) > _ID_LENGTH) and any(map(str.isdigit, run)):
            yield match.span()


def is_doubtful(text: str) -> bool:
    """Tell whether a text holds a secret's shape, a web address or a long id."""
    return bool(_DOUBTFUL.search(text)) or any(find(text))


def is_private(entity_id: str, names: str) -> bool:
    """Tell whether an entity's kind or names suggest that its state is private."""
    domain = domain_of(entity_id)
    return domain in _TYPED or (
        domain in ("sensor", "number", "input_number")
        and bool(_PRIVATE_NAME.search(f"{entity_id} {names}".lower()))
    )


@lru_cache(maxsize=4096)
def names_credential(key: str) -> bool:
    """Tell whether a mapping's key names a credential. An entity id never does."""
    return "." not in key and bool(_CREDENTIAL_KEY.search(_HUMP.sub("_", key).lower()))


@lru_cache(maxsize=4096)
def names_coordinate(key: str) -> bool:
    """Tell whether a mapping's key names a coordinate, or a pair of them."""
    return "." not in key and bool(_COORDINATE_KEY.search(_HUMP.sub("_", key).lower()))
