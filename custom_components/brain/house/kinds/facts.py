"""What is known about an entity, and the shape of an answer about what it is."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
import re
from typing import Final
import unicodedata

from ...base.message import Message
from ...base.states import domain_of

_CAMEL: Final = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_WORD: Final = re.compile(r"[^\W_]+")
_ACCENT: Final = re.compile("[\u0300-\u036f]")


def unaccented(text: str) -> str:
    """Return a text without its accents."""
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text))


# Each pass asks this of the same names, several times.
@lru_cache(maxsize=4096)
def words(*texts: str | None) -> str:
    """Return names and ids as lower-case words without accents, with ` | ` between the texts."""
    plain = (unaccented(text) for text in texts if text)
    return " | ".join(" ".join(_WORD.findall(_CAMEL.sub(" ", text).casefold())) for text in plain)


def any_of(options: str) -> re.Pattern[str]:
    """Match whole words from a list with spaces between. `_` joins two; `*` is any letters."""
    parts = (option.replace("_", " ").replace("*", r"\w*") for option in options.split())
    return re.compile(rf"\b(?:{'|'.join(parts)})\b")


@dataclass(frozen=True, slots=True, kw_only=True)
class Facts:
    """An entity as the registries and its state describe it."""

    entity_id: str
    # As it is shown, which often starts with its device's name.
    name: str = ""
    # As its integration named it.
    original_name: str | None = None
    platform: str | None = None
    device_class: str | None = None
    entity_category: str | None = None
    translation_key: str | None = None
    unique_id: str | None = None
    manufacturer: str | None = None
    model: str | None = None
    device_name: str | None = None
    # The domain and device class of each other entity of its device.
    siblings: frozenset[tuple[str, str | None]] = frozenset()
    area_name: str | None = None

    @property
    def domain(self) -> str:
        """Return its domain."""
        return domain_of(self.entity_id)

    @property
    def own_words(self) -> str:
        """Return the words of its id, its names and its translation key."""
        object_id = self.entity_id.partition(".")[2]
        return words(object_id, self.name, self.original_name, self.translation_key)

    @property
    def device_words(self) -> str:
        """Return the words of its device's name, maker and model."""
        return words(self.device_name, self.manufacturer, self.model)

    @property
    def product_words(self) -> str:
        """Return its device's name and model. Many a maker is a "Co." or named for one product."""
        return words(self.device_name, self.model)

    @property
    def all_words(self) -> str:
        """Return its own words and its product's."""
        return f"{self.own_words} | {self.product_words}"

    def has_sibling(self, *domains: str) -> bool:
        """Tell whether its device has another entity in one of some domains."""
        return any(domain in domains for domain, _ in self.siblings)


class Answer(Enum):
    """Whether an entity is of a kind."""

    YES = auto()
    DOUBT = auto()
    NO = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    """An answer. One in doubt gives its reason, and starts unticked."""

    answer: Answer
    reason: Message | None = None

    @property
    def is_sure(self) -> bool:
        """Tell whether it is a plain yes."""
        return self.answer is Answer.YES

    @property
    def is_possible(self) -> bool:
        """Tell whether it is a yes, or in doubt."""
        return self.answer is not Answer.NO


YES: Final = Verdict(Answer.YES)
NO: Final = Verdict(Answer.NO)


def doubt(key: str) -> Verdict:
    """Return a verdict in doubt, for the reason that a sentence gives."""
    return Verdict(Answer.DOUBT, Message(key))
