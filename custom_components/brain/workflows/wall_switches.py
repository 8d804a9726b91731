"""Asks whether a person is behind changes that have no recorded cause, and acts on a yes."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from math import inf
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..errors import RefusedError, UnreadableError
from ..house import entities
from ..house.sensed import async_sensed
from ..model.change import Cause
from ..model.guess import Guess
from ..model.ledger import LedgerView
from ..model.message import Message
from ..model.options import Options
from ..model.patterns import matches
from ..model.proposal import Producer
from ..model.sections.inventory import ENTITIES
from ..model.span import Span
from ..model.surroundings import Surroundings
from ..producers import routines
from ..producers.wall_switches import Suspect, is_driven, suppose, suspects
from ..stores.proposals import ProposalStore
from .guesses import Guesses
from .offers import Offers
from .presses import Presses
from .snapshots import Snapshots

KEY: Final = "wall_switch:"
OPTION: Final = "hand_operated_entities"


class WallSwitches:
    """The wall-switch question's part of a pass."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        *,
        guesses: Guesses,
        offers: Offers,
        presses: Presses,
        snapshots: Snapshots,
        store: ProposalStore,
        run_pass: Callable[[], Awaitable[None]],
    ) -> None:
        self._hass, self._entry, self._run_pass = hass, entry, run_pass
        self._guesses, self._presses, self._store = guesses, presses, store
        self._offers, self._snapshots = offers, snapshots
        guesses.follow(self._async_answered)

    async def async_ask(
        self,
        ledger: LedgerView,
        automated: Mapping[tuple[str, str], Collection[str]],
        surroundings: Surroundings,
    ) -> None:
        """Ask about each entity that would have a routine if its changes were a person's."""
        hass, guesses, options = self._hass, self._guesses, self._presses.options
        paused = self._store.score(Producer.ROUTINE).paused
        if paused or guesses.is_full or not ledger.causes.get(Cause.UNATTRIBUTED):
            return
        askable = await self._async_askable()
        supposed = await self._presses.async_measure(
            lambda changes, _: suppose(changes, ledger, options, askable), Span(-inf, inf)
        )
        named = {*routines.DOMAINS, *(name.partition(".")[0] for name, _ in surroundings.cues)}
        zone, now = dt_util.get_default_time_zone(), dt_util.utcnow().timestamp()
        found = await hass.async_add_executor_job(
            suspects, supposed, entities.describe(hass, named), automated, zone, now, surroundings
        )
        wanted = [suspect for suspect in found if self._offers.may_offer(suspect.candidate)]
        for suspect in await self._async_undriven(wanted, now):
            await guesses.async_ask(KEY + suspect.entity_id, suspect.question, (suspect.entity_id,))

    def pointers(self) -> list[Message]:
        """Return what an empty list of proposals says about the open questions."""
        names = tuple(
            entities.name_of(self._hass, guess.entity_ids[0])
            for guess in self._guesses.waiting()
            if guess.key.startswith(KEY)
        )
        return [Message.of("empty_wall_question", names=names, count=len(names))] if names else []

    async def _async_askable(self) -> set[str]:
        snapshot = await self._snapshots.async_take((ENTITIES,))
        if reason := snapshot.obstacle((ENTITIES,)):
            raise UnreadableError(reason)
        protected = self._presses.options.protected_entities
        return {
            entity_id
            for entity_id, entity in snapshot[ENTITIES].items()
            # A device's settings and indicators are on no wall.
            if entity.domain in routines.DOMAINS
            and not (entity.ignored or entity.category or matches(entity_id, protected))
            and not self._guesses.was_asked(KEY + entity_id)
        }

    async def _async_undriven(self, found: list[Suspect], now: float) -> list[Suspect]:
        """Drop what a sensor explains. Sensors are read only when there is something to ask."""
        if not found:
            return []
        try:
            sensed = await async_sensed(self._hass, Span(min(s.times[0] for s in found), now))
        except UnreadableError:
            # The question claims nothing about sensors, and its reader knows the house.
            return found
        return await self._hass.async_add_executor_job(
            list, (suspect for suspect in found if not is_driven(suspect, sensed))
        )

    async def _async_answered(self, guess: Guess) -> None:
        """Put a yes into the options. A reload would close the panel on whoever gave it."""
        if not (guess.answer and guess.key.startswith(KEY)):
            return
        entry, (entity_id,) = self._entry, guess.entity_ids
        listed = Options.of(entry.options).hand_operated_entities
        if not matches(entity_id, listed):
            options = {**entry.options, OPTION: [*listed, entity_id]}
            self._hass.config_entries.async_update_entry(entry, options=options)
        self._presses.options = Options.of(entry.options)
        # While Core starts or brAIn reloads, a pass is about to run anyway.
        with suppress(RefusedError):
            await self._run_pass()
