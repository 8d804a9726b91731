"""Builds brAIn's objects and hands each its collaborators."""

from dataclasses import dataclass
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from .const import DOMAIN
from .coordinator import Coordinator
from .errors import NotLoadedError
from .house.reach import protection_refusal
from .model.options import Options
from .stores.file import StoreFile
from .stores.ledger import LedgerStore
from .stores.proposals import ProposalStore
from .workflows.board import Board
from .workflows.conditions import Conditions
from .workflows.inspection import Inspection
from .workflows.offers import Offers
from .workflows.presses import Presses
from .workflows.proposals import Proposals
from .workflows.replays import Replays
from .workflows.routines import Routines
from .workflows.trials import Trials
from .writer import Writer

type BrainEntry = ConfigEntry[Runtime]


@dataclass(frozen=True, slots=True, kw_only=True)
class Runtime:
    """What the surfaces reach while the config entry is loaded."""

    options: Options
    board: Board
    coordinator: Coordinator
    presses: Presses
    proposals: Proposals
    replays: Replays
    writer: Writer
    ledger_store: LedgerStore
    proposal_store: ProposalStore

    @property
    def files(self) -> tuple[StoreFile, ...]:
        """Return every store's file."""
        return self.ledger_store.file, self.proposal_store.file

    async def async_load(self) -> None:
        """Read everything that is stored."""
        await self.ledger_store.async_load()
        await self.proposal_store.async_load()
        await self.writer.async_load()

    async def async_erase(self) -> None:
        """Delete everything that is stored. What brAIn wrote for the user stays."""
        for file in self.files:
            await file.async_remove()
        await self.writer.async_remove_journal()


def build(hass: HomeAssistant, entry: BrainEntry) -> Runtime:
    """Wire the objects together, reading and starting nothing."""
    options = Options.of(entry.options)
    board = Board(hass)
    ledger_store, proposal_store = LedgerStore(hass), ProposalStore(hass)
    writer = Writer(hass, partial(protection_refusal, hass, patterns=options.protected_entities))
    replays = Replays(hass)
    presses = Presses(hass, ledger_store, options)
    proposals = Proposals(proposal_store, writer, board)
    offers = Offers(hass, proposal_store, replays, options)
    inspection = Inspection(
        hass,
        board=board,
        presses=presses,
        proposals=proposals,
        routines=Routines(hass, proposal_store, offers, board),
        conditions=Conditions(proposal_store, writer, offers, board),
        trials=Trials(proposal_store, replays, presses),
    )
    return Runtime(
        options=options,
        board=board,
        coordinator=Coordinator(hass, entry, inspection, presses),
        presses=presses,
        proposals=proposals,
        replays=replays,
        writer=writer,
        ledger_store=ledger_store,
        proposal_store=proposal_store,
    )


@callback
def loaded(hass: HomeAssistant) -> Runtime:
    """Return the runtime of the loaded config entry."""
    entries: list[BrainEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        raise NotLoadedError("not_loaded")
    return entries[0].runtime_data
