"""Hides a house's names. Whatever is not known to be brAIn's own word or a figure is replaced."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
import hmac
import re
from typing import Final

from ..message import Message, Param
from ..states import domain_of, number

_TAG_LENGTH: Final = 6
# A number, and what follows it. Without a unit it may be a phone number or a code.
_FIGURE: Final = re.compile(r"[-+]?\d[\d.,]{0,8}+ ?(.+)", re.DOTALL)
_CLOCK: Final = re.compile(r"(\d{4}-\d\d-\d\d )?\d\d:\d\d")
# The placeholders in which a bare number is brAIn's own, and those that quote a config.
_OWN_NUMBERS: Final = frozenset({"line", "low"})
_QUOTES: Final = frozenset({"value", "meant", "id", "known"})
_ERROR: Final = re.compile(r"([A-Z][A-Za-z]{0,60}(?:Error|Exception))\((.*)\)", re.DOTALL)


@dataclass(frozen=True, slots=True, kw_only=True)
class StandIns:
    """Gives the same thing the same stand-in for as long as the salt is the same."""

    # Without it, a stand-in cannot be tested against a guess at the name.
    salt: str
    # Each entity's id, by that id and by its name.
    entities: Mapping[str, str] = field(default_factory=dict)
    # What each other name is a name of, such as `area`.
    kinds: Mapping[str, str] = field(default_factory=dict)
    units: Collection[str] = ()
    # Words that say nothing of the house, such as a check's id.
    public: Collection[str] = ()

    def message(self, message: Message) -> Message:
        """Return brAIn's own sentence, with stand-ins in its placeholders."""
        return Message(message.key, {k: self._param(k, v) for k, v in message.params.items()})

    def entity_id(self, entity_id: str) -> str:
        """Return a stand-in that keeps the domain, and shares its tag with the entity's name."""
        if entity_id not in self.entities:
            return self.words(entity_id)
        return f"{domain_of(entity_id)}.entity_{self._tag(entity_id)}"

    def words(self, words: str) -> str:
        """Return the stand-in for something that a person or a model wrote."""
        return f"text_{self._tag(words)}"

    def _param(self, name: str, param: Param) -> Param:
        if isinstance(param, Message):
            return self.message(param)
        if isinstance(param, tuple):
            return tuple(self._param(name, item) for item in param)
        return self._text(name, str(param)) if isinstance(param, str) or name in _QUOTES else param

    def _is_figure(self, name: str, text: str) -> bool:
        if name in _OWN_NUMBERS and number(text) is not None:
            return True
        if name not in _QUOTES and _CLOCK.fullmatch(text):
            return True
        figure = _FIGURE.fullmatch(text)
        return (figure[1] if figure else text) in self.units

    def _text(self, name: str, text: str) -> str:
        if entity_id := self.entities.get(text):
            return self.entity_id(text) if text == entity_id else f"entity_{self._tag(entity_id)}"
        if kind := self.kinds.get(text):
            return f"{kind}_{self._tag(text)}"
        if not text or text in self.public or self._is_figure(name, text):
            return text
        if error := _ERROR.fullmatch(text):
            quoted = error[2].strip("'\"")
            hidden = self.entity_id(quoted) if quoted else ""
            return f"{error[1]}({hidden})"
        return self.words(text)

    def _tag(self, text: str) -> str:
        digest = hmac.digest(self.salt.encode(), text.encode(errors="replace"), "sha256")
        return digest.hex()[:_TAG_LENGTH]
