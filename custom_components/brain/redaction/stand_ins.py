"""Hides a house's names. Whatever is not known to be brAIn's own word or a figure is replaced."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
import hmac
import re
from typing import Final

from ..model.message import Message, Param
from ..model.states import domain_of

_TAG_LENGTH: Final = 6
# A number, a date or a time, and what follows it.
_FIGURE: Final = re.compile(r"[-+]?\d[\d.,:-]{0,18}+ ?(.*)", re.DOTALL)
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
        return Message(message.key, {k: self._param(v) for k, v in message.params.items()})

    def entity_id(self, entity_id: str) -> str:
        """Return a stand-in that keeps the domain, and shares its tag with the entity's name."""
        if entity_id not in self.entities:
            return self.words(entity_id)
        return f"{domain_of(entity_id)}.entity_{self._tag(entity_id)}"

    def words(self, words: str) -> str:
        """Return the stand-in for something that a person or a model wrote."""
        return f"text_{self._tag(words)}"

    def _param(self, param: Param) -> Param:
        if isinstance(param, Message):
            return self.message(param)
        if isinstance(param, tuple):
            return tuple(map(self._param, param))
        return self._text(param) if isinstance(param, str) else param

    def _text(self, text: str) -> str:
        if entity_id := self.entities.get(text):
            return self.entity_id(text) if text == entity_id else f"entity_{self._tag(entity_id)}"
        if kind := self.kinds.get(text):
            return f"{kind}_{self._tag(text)}"
        figure = _FIGURE.fullmatch(text)
        unit = figure[1] if figure else text
        if not unit or unit in self.units or text in self.public:
            return text
        if error := _ERROR.fullmatch(text):
            quoted = error[2].strip("'\"")
            hidden = self.entity_id(quoted) if quoted else ""
            return f"{error[1]}({hidden})"
        return self.words(text)

    def _tag(self, text: str) -> str:
        digest = hmac.digest(self.salt.encode(), text.encode(errors="replace"), "sha256")
        return digest.hex()[:_TAG_LENGTH]
