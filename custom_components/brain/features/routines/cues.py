"""Which changes of state set one of the house's triggers off at once."""

from collections.abc import Iterator
import re
from typing import Any, Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids
import voluptuous as vol

from ...automations.config import Config, as_list, trigger_kind
from ...base.states import OPPOSITE, domain_of, settled_state
from .clashes import EVENT, Change

# A wait of no more seconds than this leaves nobody the use of a lamp.
AT_ONCE: Final = 10

_STATES: Final = (*OPPOSITE, "home", "not_home", "locked", "unlocked")
# What the triggers of devices, and those with a purpose, call a change.
_NAMED: Final = {
    "turned_on": ("on",),
    "turned_off": ("off",),
    "changed_states": ("on", "off"),
    "opened": ("open", "on"),
    "opening": ("open",),
    "closed": ("closed", "off"),
    "closing": ("closed",),
    "not_opened": ("off",),
    "detected": ("on",),
    "motion": ("on",),
    "occupied": ("on",),
    "cleared": ("off",),
    "no_motion": ("off",),
    "not_occupied": ("off",),
    "locked": ("locked",),
    "unlocked": ("unlocked",),
}
_STATE_TESTS: Final = re.compile(
    r"""is_state\(\s*['"]([\w.]+)['"]\s*,\s*['"](\w+)['"]"""
    r"""|states\(\s*['"]([\w.]+)['"]\s*\)\s*==\s*['"](\w+)['"]"""
)


def is_a_wait(length: Any) -> bool:
    """Tell whether a `for` or a delay is more than a moment. A template is taken to be."""
    try:
        return bool(length) and cv.time_period(length).total_seconds() > AT_ONCE
    except vol.Invalid:
        return True


@callback
def cues_of(hass: HomeAssistant, trigger: Config) -> Iterator[Change]:
    """Yield the changes that fire a trigger with no wait."""
    kind, options = trigger_kind(trigger), trigger.get("options") or {}
    if is_a_wait(trigger.get("for") or options.get("for")) or "attribute" in trigger:
        return
    if kind == "event":
        yield from ((EVENT, str(name)) for name in as_list(trigger.get("event_type")))
    elif kind == "template":
        yield from tested_states(str(trigger.get("value_template")))
    elif kind == "state":
        yield from ((e, state) for e in watched(hass, trigger) for state in _reached(e, trigger))
    elif states := _NAMED.get(str(trigger.get("type") or kind.partition(".")[2])):
        # An area holds things of every kind, and a trigger watches only its own.
        own = kind.partition(".")[0]
        names = watched(hass, trigger)
        if any(domain_of(name) == own for name in names) or hass.states.async_entity_ids_count(own):
            names = {name for name in names if domain_of(name) == own}
        yield from ((name, state) for name in names for state in states)


def tested_states(template: str) -> list[Change]:
    """Return the states that a template asks for, unless it may ask for their absence."""
    if re.search(r"\bnot\b", template):
        return []
    return [(a or c, b or d) for a, b, c, d in _STATE_TESTS.findall(template)]


@callback
def watched(hass: HomeAssistant, config: Config) -> set[str]:
    """Return the entities that a trigger or a condition names or takes in."""
    names = {n.strip() for item in as_list(config.get("entity_id")) for n in str(item).split(",")}
    if target := config.get("target"):
        found = async_extract_referenced_entity_ids(hass, TargetSelection(dict(target)), False)
        names |= found.referenced | found.indirectly_referenced
    registry = er.async_get(hass)
    return {er.async_resolve_entity_id(registry, name) or name.lower() for name in names}


def _reached(entity_id: str, trigger: Config) -> set[str]:
    def named(key: str) -> set[str]:
        return {settled_state(domain_of(entity_id), str(s)) for s in as_list(trigger.get(key))}

    left = named("from")
    # A return from being unavailable is nobody's switching.
    if left and left.isdisjoint(_STATES):
        return set()
    return (named("to") or set(_STATES) - (left if len(left) == 1 else set())) - named("not_to")
