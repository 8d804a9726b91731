"""What the house's own automations do already, and what they answer."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ...automations.actions import is_enabled, steps_of
from ...automations.buttons import waits
from ...automations.config import Config, as_list, trigger_kind, triggers_of
from ...house.effects import Effects
from ...house.reach import async_automated_states
from ...house.relays import mere_relays
from ...model.ledger import LedgerView
from ...model.rule import Rule
from ...model.states import OPPOSITE, domain_of, settled_state
from .clashes import Change, Reaction
from .targets import Automated

_STATES: Final = (*OPPOSITE, "home", "not_home")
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
}


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The automations that are on, as far as they bear on a routine."""

    automated: Automated
    reactions: tuple[Reaction, ...]


async def async_read(
    hass: HomeAssistant, rules: Mapping[str, Rule], ledger: LedgerView, own: Collection[str]
) -> HouseRules:
    """Read the rules. `own` are brAIn's entries, which leave room for other routines."""
    relayed = mere_relays(hass, ledger)
    # A smoke alarm's lights are nobody's evening.
    running = {name: r for name, r in rules.items() if r.is_on and not r.is_for_emergencies}
    rivals = {name for name, r in running.items() if r.entry_id not in own and name not in relayed}
    automated: dict[Change, set[str]] = {}
    effects: dict[str, set[Change]] = {}
    # The ledger adds the rules whose targets only a template knows.
    for found in (await async_automated_states(hass), ledger.movers):
        for change, names in found.items():
            automated.setdefault(change, set()).update(rules[a].name for a in rivals & {*names})
            for name in names:
                effects.setdefault(name, set()).add(change)
    reactions = (
        reaction
        for name, rule in running.items()
        if name in effects
        for reaction in _reactions(hass, rule, frozenset(effects[name]))
    )
    return HouseRules(automated, tuple(reactions))


@callback
def _reactions(hass: HomeAssistant, rule: Rule, effects: frozenset[Change]) -> Iterator[Reaction]:
    """Yield what a rule does at once. One that lights a lamp and later darkens it is no clash."""
    triggers = [t for t in triggers_of(rule.config) if isinstance(t, Mapping) and is_enabled(t)]
    if not (cues := frozenset(cue for trigger in triggers for cue in _cues(hass, trigger))):
        return
    steps = list(steps_of(rule.config))
    if any(map(waits, steps)):
        first = next(place for place, step in enumerate(steps) if waits(step))
        calls = [
            step.config for step in steps[:first] if step.config.keys() & {"action", "service"}
        ]
        touched = (own.touched for _, own in Effects(hass).follow("automation", {"actions": calls}))
        effects = frozenset((e, s) for own in touched for e, states in own.items() for s in states)
    # With both states of one thing, it chooses between them by what set it off.
    one_way = frozenset(own for own in effects if (own[0], OPPOSITE.get(own[1])) not in effects)
    yield Reaction(rule.name, cues, one_way)


def _cues(hass: HomeAssistant, trigger: Config) -> Iterator[Change]:
    kind, options = trigger_kind(trigger), trigger.get("options") or {}
    if trigger.get("for") or options.get("for") or "attribute" in trigger:
        return
    for entity_id in _watched(hass, trigger):
        if kind == "state":
            yield from ((entity_id, state) for state in _reached(entity_id, trigger))
        else:
            happening = trigger.get("type") if kind == "device" else kind.partition(".")[2]
            yield from ((entity_id, state) for state in _NAMED.get(str(happening), ()))


def _reached(entity_id: str, trigger: Config) -> set[str]:
    def named(key: str) -> set[str]:
        return {settled_state(domain_of(entity_id), str(s)) for s in as_list(trigger.get(key))}

    return (named("to") or set(_STATES) - named("from")) - named("not_to")


def _watched(hass: HomeAssistant, trigger: Config) -> set[str]:
    names = {n.strip() for item in as_list(trigger.get("entity_id")) for n in str(item).split(",")}
    if isinstance(target := trigger.get("target"), Mapping):
        found = async_extract_referenced_entity_ids(hass, TargetSelection(dict(target)), False)
        names |= found.referenced | found.indirectly_referenced
    registry = er.async_get(hass)
    return {er.async_resolve_entity_id(registry, name) or name.lower() for name in names}
