"""Takes a routine's card off the list, even from its trial, once the house has no use for it."""

from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ... import renames
from ...base.errors import RefusedError
from ...base.message import Message
from ...checks.check import START_GRACE_SECONDS
from ...checks.snapshots import STARTED
from ...compat.deleted_entities import was_deleted
from ...history.change import LEDGER_DOMAINS
from ...house import entities
from ...house.rules import loaded_rules
from ...proposals.proposal import Proposal
from ...runtime import Runtime
from . import house_rules
from .clashes import clash
from .house_rules import HouseRules
from .kind import ROUTINE, Habit
from .routine import Routine
from .targets import already_automated
from .words import Entities


class Withdrawals:
    """Holds the cards against the house in each pass, and once more before one is written."""

    def __init__(self, brain: Runtime) -> None:
        self._hass, self._offers, self._store = brain.hass, brain.offers, brain.offers.store
        self._presses, self._status = brain.presses, brain.status
        self._set_up = dt_util.utcnow().timestamp()

    async def async_review(self, rules: HouseRules, known: Entities) -> None:
        """Withdraw each card that is automated, would clash, or names what has gone."""
        for card in self._store.of(ROUTINE):
            if reason := self._reason(card.payload.routine, rules, known):
                await self._offers.async_withdraw(card.id, reason)

    async def async_require_wanted(self, proposal: Proposal[Habit]) -> None:
        """Refuse to write a card that the next pass would withdraw."""
        hass, ledger = self._hass, await self._presses.async_view()
        rules = await house_rules.async_read(hass, loaded_rules(hass), ledger, self._store.answers)
        known = entities.describe(hass, LEDGER_DOMAINS)
        if reason := self._reason(proposal.payload.routine, rules, known):
            await self._offers.async_withdraw(proposal.id, reason)
            self._status.changed()
            raise RefusedError(reason)

    def _reason(self, routine: Routine, rules: HouseRules, known: Entities) -> Message | None:
        if gone := next(filter(self._is_gone, (*routine.entity_ids, *routine.watched)), None):
            return Message.of("withdrawn_entity_gone", entity_id=gone)
        if names := {n for effect in routine.effects for n in rules.automated.get(effect[:2], ())}:
            return already_automated(names)
        return clash(routine, rules.reactions, known)

    def _is_gone(self, entity_id: str) -> bool:
        """Tell an entity that was deleted or disabled from one that is late, or has a new id."""
        hass, registry = self._hass, er.async_get(self._hass)
        if hass.states.get(entity_id) or renames.is_pending(hass, entity_id):
            return False
        if entry := registry.async_get(entity_id):
            return entry.disabled
        if was_deleted(hass, entity_id):
            return True
        since = max(self._set_up, hass.data.get(STARTED, 0))
        return hass.is_running and dt_util.utcnow().timestamp() - since > START_GRACE_SECONDS
