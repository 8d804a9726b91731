"""Which helpers some text may mean. Any doubt counts as a mention."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
import re
from typing import Any, Final

from ...automations.naming import REGISTRY_ID, strings_in
from ...house.inventory import EntityRecord

HELPER_DOMAINS: Final = frozenset(
    {
        "counter",
        "input_boolean",
        "input_button",
        "input_datetime",
        "input_number",
        "input_select",
        "input_text",
        "schedule",
        "timer",
    }
)
_DOMAIN: Final = "|".join(sorted(HELPER_DOMAINS))
# The last group is what shows an id to go on: a wildcard, a placeholder or a join.
_ID: Final = re.compile(
    rf"""(?<![a-z0-9_])({_DOMAIN})\\?\.([a-z0-9_]*)([*{{%$\[(?]|\.[*+]|['"]\s*[~+])?"""
)
_WHOLE_DOMAIN: Final = re.compile(rf"\bstates(?:\.|\[['\"])({_DOMAIN})\b(?!['\"]?\]?\.)")


@dataclass(frozen=True, slots=True)
class Mentions:
    """The ids, and the beginnings of ids, that something holds."""

    ids: frozenset[str] = frozenset()
    prefixes: tuple[str, ...] = ()

    def cover(self, helper: EntityRecord) -> bool:
        """Tell whether a helper may be meant."""
        return (
            helper.entity_id in self.ids
            or helper.registry_id in self.ids
            or helper.entity_id.startswith(self.prefixes)
        )


def mentions_in(value: Any) -> Mentions:
    """Search every string in a value."""
    ids: set[str] = set()
    prefixes: set[str] = set()
    for text in map(str.lower, strings_in(value)):
        ids.update(REGISTRY_ID.findall(text))
        prefixes.update(f"{domain}." for domain in _WHOLE_DOMAIN.findall(text))
        for match in _ID.finditer(text):
            domain, start, more = match.groups()
            # With nothing after the dot, it is a prefix in quotes or the end of a sentence.
            quoted = not start and text[match.end() : match.end() + 1] in ("'", '"')
            is_prefix = more or quoted or start.endswith("_")
            (prefixes if is_prefix else ids).add(f"{domain}.{start}")
    return Mentions(frozenset(ids), tuple(prefixes))


def selected_by_cards(dashboard: Any, helpers: Iterable[EntityRecord]) -> set[str]:
    """Return the helpers that a card lists by their domain or a label, as auto-entities does."""
    chosen: set[str] = set()
    pending = [dashboard]
    while pending:
        value = pending.pop()
        if isinstance(value, Mapping):
            chosen.update(strings_in([value.get(key) for key in ("domain", "label", "label_id")]))
            pending.extend(value.values())
        elif isinstance(value, list):
            pending.extend(value)
    return {helper.entity_id for helper in helpers if chosen & {helper.domain, *helper.labels}}
