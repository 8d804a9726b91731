"""What the house's own automations do already, and what they answer."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import batched
from typing import Final

from homeassistant.core import HomeAssistant

from ...history.ledger import LedgerView
from ...history.relays import mere_relays
from ...house.effects import Effects
from ...house.reach import async_automated_states
from ...house.rule import Rule
from ...proposals.answer import Answer
from .clashes import Change, Reaction
from .reactions import reactions
from .targets import Automated

_RULES_PER_TURN: Final = 50


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The automations that are on, as far as they bear on a routine."""

    automated: Automated
    reactions: tuple[Reaction, ...]


async def async_read(
    hass: HomeAssistant, rules: Mapping[str, Rule], ledger: LedgerView, answers: Iterable[Answer]
) -> HouseRules:
    """Read the rules. Those that some answers wrote leave room for other routines."""
    # An accepted routine leaves the other presses free. A schedule only restyles a lit room.
    own = {e for a in answers if a.kind.owns_entry for e in a.entry_ids}
    relayed = mere_relays(hass, ledger)
    # A smoke alarm's lights are nobody's evening.
    running = {name: r for name, r in rules.items() if r.is_on and not r.is_for_emergencies}
    others = {name for name, r in running.items() if r.entry_id not in own and name not in relayed}
    automated: dict[Change, set[str]] = {}
    # The ledger adds the rules whose targets only a template knows.
    for found in (await async_automated_states(hass), ledger.movers):
        for change, names in found.items():
            automated.setdefault(change, set()).update(rules[a].name for a in others & {*names})
    seen: dict[str, set[Change]] = {}
    for change, movers in ledger.movers.items():
        for name in movers:
            seen.setdefault(name, set()).add(change)
    effects, answering = Effects(hass), list[Reaction]()
    for some in batched(running.items(), _RULES_PER_TURN, strict=False):
        await asyncio.sleep(0)
        for name, rule in some:
            answering += reactions(hass, effects, rule, frozenset(seen.get(name, ())))
    return HouseRules(automated, tuple(answering))
