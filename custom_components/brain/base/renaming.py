"""Gives an entity its new id wherever a value names it. What people wrote is left alone."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
import re
from typing import Any, Final, cast

from .options import PATTERN_OPTIONS
from .patterns import matches

# In a config, these hold words or an action's name, either of which may look like an entity id.
_NOT_IDS: Final = frozenset({"action", "alias", "description", "note", "sentence", "service"})
_ENTITY_OPTIONS: Final = ("outdoor_temperature_entity", "ai_task_entity", "notify_service")


@dataclass(frozen=True, slots=True)
class Rename:
    """An entity's change of id."""

    old: str
    new: str

    def within(self, text: str) -> str:
        """Return a key or a template, in which an id is one word of several."""
        if self.old not in text:
            return text
        word = rf"(?:(?<![\w.])|(?<=\bstates\.)){re.escape(self.old)}(?!\w)"
        return re.sub(word, self.new, text)

    def applied[T](self, value: T) -> T:
        """Return a value with the new id. One that does not name the entity is not copied."""
        changed = self._rebuilt(value)
        return value if changed == value else cast("T", changed)

    def options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """Return the options with the new id, which joins any pattern that it has outgrown."""
        changed = dict(options)
        for name in PATTERN_OPTIONS:
            if matches(self.old, options.get(name, ())):
                kept = [pattern for pattern in options[name] if pattern != self.old]
                changed[name] = kept if matches(self.new, kept) else [*kept, self.new]
        return changed | {n: self.new for n in _ENTITY_OPTIONS if options.get(n) == self.old}

    def _rebuilt(self, value: Any) -> Any:
        if isinstance(value, str):
            return self.within(value) if value == self.old or _is_template(value) else value
        if isinstance(value, Mapping):
            return {self._rebuilt(name): self._part(name, item) for name, item in value.items()}
        if is_dataclass(value) and not isinstance(value, type):
            parts = {f.name: self._part(f.name, getattr(value, f.name)) for f in fields(value)}
            is_same = all(part == getattr(value, name) for name, part in parts.items())
            return value if is_same else replace(value, **parts)
        if isinstance(value, list | tuple | frozenset):
            return getattr(value, "_make", type(value))(map(self._rebuilt, value))
        return value

    def _part(self, name: Any, value: Any) -> Any:
        if isinstance(value, str) and name in _NOT_IDS:
            return value
        if isinstance(value, str) and name == "link":
            return self.within(value)
        return self._rebuilt(value)


def _is_template(text: str) -> bool:
    return "{{" in text or "{%" in text
