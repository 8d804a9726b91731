"""The words and the integrations that tell one kind of thing from another."""

from dataclasses import dataclass
import re
from typing import Final

from ..inventory import DeviceRecord, EntityRecord
from .facts import any_of, unaccented

_WORD: Final = re.compile(r"[a-z]+")


@dataclass(frozen=True, slots=True)
class Clues:
    """Signs of one kind of thing."""

    pattern: re.Pattern[str]
    platforms: frozenset[str]

    def match(self, words: str, platform: str | None = None) -> bool:
        """Tell whether the integration, or one of the words, is such a sign."""
        return platform in self.platforms or self.pattern.search(words) is not None


def clues(words: str, platforms: str = "") -> Clues:
    """Build clues from words, as `any_of` takes them, and integrations with spaces between."""
    return Clues(any_of(words), frozenset(platforms.split()))


def entity_words(entity: EntityRecord) -> str:
    """Return the words in an entity's names, in lower case and without accents."""
    return _words(entity.entity_id.partition(".")[2], entity.name, entity.translation_key)


def device_words(device: DeviceRecord | None) -> str:
    """Return the words in a device's name, maker and model."""
    return _words(device.name, device.manufacturer, device.model) if device else ""


def _words(*texts: str | None) -> str:
    """Keep only the letters, so that "Freezer2" is a freezer and a "MacBook" is one word."""
    return " ".join(_WORD.findall(unaccented(" ".join(filter(None, texts))).casefold()))
