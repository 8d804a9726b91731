"""Builds brAIn's objects and hands each its collaborators."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from .const import DOMAIN
from .coordinator import Coordinator
from .errors import NotLoadedError
from .features.routines.questions import Questions
from .features.routines.revisions.workflow import Revisions
from .features.routines.withdrawals import Withdrawals
from .features.routines.workflow import Routines
from .house.reach import protection_refusal
from .inspection import Inspection
from .model.edit import Edit
from .model.options import Options
from .model.proposal import Proposal
from .stores.cues import CueStore
from .stores.file import Stored, StoreFile
from .stores.findings import FindingStore
from .stores.insights import InsightStore
from .stores.kept import KeptStore
from .stores.ledger import LedgerStore
from .stores.memory import MemoryStore
from .stores.one_offs import OneOffStore
from .stores.outbox import OutboxStore
from .stores.proposals import ProposalStore
from .stores.protection import ProtectionStore
from .stores.runs import RunStore
from .stores.shadow import ShadowStore
from .workflows.analysis import Analysis
from .workflows.asking import Asking
from .workflows.board import Board
from .workflows.briefings import Briefings
from .workflows.captures import Captures
from .workflows.checks import Checks
from .workflows.conditions import Conditions
from .workflows.cues import Cues
from .workflows.findings import Findings
from .workflows.guesses import Guesses
from .workflows.issues import Issues
from .workflows.losses import Losses
from .workflows.memory import Memory
from .workflows.models import Models
from .workflows.notifications import Notifications
from .workflows.offers import Offers
from .workflows.one_offs import OneOffs
from .workflows.pins import Pins
from .workflows.playbooks import Playbooks
from .workflows.presses import Presses
from .workflows.proposals import Proposals
from .workflows.protection import Protection
from .workflows.rechecks import Rechecks
from .workflows.rehearsal import Rehearsal
from .workflows.renames import Renames
from .workflows.replays import Replays
from .workflows.scene_schedules import SceneSchedules
from .workflows.scenes import Scenes
from .workflows.shadow import Shadow
from .workflows.snapshots import Snapshots
from .workflows.time_zone import TimeZone
from .workflows.trials import Trials
from .writer import Writer

if TYPE_CHECKING:
    from .workflows.understanding import Understanding

type BrainEntry = ConfigEntry[Runtime]


@dataclass(frozen=True, slots=True, kw_only=True)
class Runtime:
    """What the surfaces reach while the config entry is loaded."""

    analysis: Analysis
    asking: Asking
    board: Board
    captures: Captures
    coordinator: Coordinator
    checks: Checks
    cues: Cues
    findings: Findings
    guesses: Guesses
    issues: Issues
    losses: Losses
    memory: Memory
    models: Models
    notifications: Notifications
    one_offs: OneOffs
    playbooks: Playbooks
    scenes: Scenes
    shadow: Shadow
    snapshots: Snapshots
    presses: Presses
    proposals: Proposals
    pins: Pins
    protection: Protection
    questions: Questions
    rehearsal: Rehearsal
    renames: Renames
    replays: Replays
    routines: Routines
    time_zone: TimeZone
    writer: Writer
    ledger_store: LedgerStore
    proposal_store: ProposalStore
    finding_store: FindingStore
    memory_store: MemoryStore
    stores: tuple[Stored, ...]

    @property
    def options(self) -> Options:
        """Return the options in force. A yes to a wall-switch question adds to them."""
        return self.presses.options

    @property
    def files(self) -> tuple[StoreFile, ...]:
        """Return every store's file."""
        return tuple(store.file for store in self.stores)

    async def async_load(self) -> None:
        """Read everything that is stored, and set aside what cannot be read."""
        for store in self.stores:
            await store.async_load()
        self.presses.clock.start(self.ledger_store.watch.lived)
        await self.losses.async_start()
        await self.time_zone.async_start()
        await self.writer.async_load()
        await self.captures.async_load()

    async def async_erase(self) -> None:
        """Delete everything that is stored. What brAIn wrote for the user stays."""
        self.issues.take_down()
        self.notifications.take_down()
        await self.captures.async_erase()
        await self.rehearsal.async_erase()
        for file in self.files:
            await file.async_remove()
        await self.writer.async_remove_journal()
        await self.losses.async_erase()


def build(hass: HomeAssistant, entry: BrainEntry) -> Runtime:
    """Wire the objects together, reading and starting nothing."""
    options = Options.of(entry.options)
    board = Board(hass)
    ledger_store, proposal_store = LedgerStore(hass), ProposalStore(hass)
    writer = Writer(hass, partial(protection_refusal, hass, patterns=options.protected_entities))
    replays = Replays(hass)
    presses = Presses(hass, ledger_store, options)
    finding_store, memory_store = FindingStore(hass), MemoryStore(hass)
    kept_store, shadow_store = KeptStore(hass), ShadowStore(hass)
    memory = Memory(hass, memory_store, board)
    outbox = OutboxStore(hass)
    notifications = Notifications(
        hass, entry, outbox=outbox, findings=finding_store, board=board, options=options
    )
    captures = Captures(hass, entry, finding_store, board)
    findings = Findings(
        hass, finding_store, memory, board, announce=notifications.async_announce, captures=captures
    )
    snapshots = Snapshots(hass, kept_store, presses, options)
    shadow = Shadow(shadow_store, finding_store)
    checks = Checks(
        hass, snapshots=snapshots, findings=findings, shadow=shadow, board=board, options=options
    )
    rechecks = Rechecks(hass, checks, finding_store, board)
    offers = Offers(hass, proposal_store, replays, options)
    playbooks = Playbooks(
        hass,
        store=proposal_store,
        writer=writer,
        offers=offers,
        snapshots=snapshots,
        board=board,
        options=options,
    )
    schedules = SceneSchedules(
        hass, store=proposal_store, writer=writer, offers=offers, snapshots=snapshots, board=board
    )
    scenes = Scenes(
        hass, store=proposal_store, offers=offers, schedules=schedules, board=board, options=options
    )
    run_store, one_off_store, insight_store = RunStore(hass), OneOffStore(hass), InsightStore(hass)
    models = Models(hass, entry, store=run_store, board=board, options=options)

    def understanding() -> Understanding:
        """Import the grammar and the vetting, which wait for the first sentence. Blocking."""
        from .workflows.understanding import Understanding  # noqa: PLC0415

        return Understanding(
            hass, snapshots=snapshots, models=models, replays=replays, options=options
        )

    one_offs = OneOffs(
        hass,
        entry,
        store=one_off_store,
        proposal_store=proposal_store,
        understanding=understanding,
        offers=offers,
        writer=writer,
        board=board,
    )
    guesses = Guesses(finding_store, memory, board, captures)
    briefings = Briefings(
        hass,
        snapshots=snapshots,
        kept=kept_store,
        findings=finding_store,
        memory=memory_store,
        board=board,
    )
    analysis = Analysis(
        hass,
        entry,
        store=insight_store,
        models=models,
        briefings=briefings,
        findings=findings,
        guesses=guesses,
        captures=captures,
        board=board,
        options=options,
    )

    async def async_edited(edit: Edit) -> None:
        if edit.undone:
            notifications.undone(edit)
        await one_offs.async_follow(edit)
        await schedules.async_follow(edit)

    routines = Routines(hass, proposal_store, offers, board, options)
    withdrawals = Withdrawals(hass, proposal_store, offers, presses, board)

    async def async_require_wanted(proposal: Proposal) -> None:
        one_offs.require_room(proposal)
        scenes.require_wanted(proposal)
        await withdrawals.async_require_wanted(proposal)

    proposals = Proposals(
        proposal_store,
        writer,
        memory,
        board,
        notifications.accepted,
        require_wanted=async_require_wanted,
        edited=async_edited,
    )

    async def async_run_pass() -> None:
        await coordinator.async_run_now()

    questions = Questions(
        hass,
        entry,
        routines=routines,
        guesses=guesses,
        presses=presses,
        snapshots=snapshots,
        store=proposal_store,
        run_pass=async_run_pass,
    )
    protection_store = ProtectionStore(hass)
    protection = Protection(
        hass,
        entry,
        store=protection_store,
        proposals=proposal_store,
        writer=writer,
        offers=offers,
        one_offs=one_offs,
        drop_questions=questions.async_drop,
        board=board,
        options=options,
    )
    cue_store = CueStore(hass)
    cues = Cues(hass, cue_store, presses)
    inspection = Inspection(
        hass,
        board=board,
        checks=checks,
        presses=presses,
        cues=cues,
        proposals=proposals,
        protection=protection,
        store=proposal_store,
        routines=routines,
        withdrawals=withdrawals,
        revisions=Revisions(hass, store=proposal_store, writer=writer, offers=offers),
        questions=questions,
        conditions=Conditions(hass, proposal_store, writer, offers, board),
        one_offs=one_offs,
        playbooks=playbooks,
        scenes=scenes,
        trials=Trials(proposal_store, replays, presses),
    )
    coordinator = Coordinator(hass, entry, inspection, presses, cues, rechecks, notifications)
    stores: tuple[Stored, ...] = (
        ledger_store,
        proposal_store,
        finding_store,
        memory_store,
        kept_store,
        shadow_store,
        outbox,
        run_store,
        one_off_store,
        insight_store,
        protection_store,
        cue_store,
    )
    return Runtime(
        analysis=analysis,
        asking=Asking(snapshots=snapshots, one_offs=one_offs, scenes=scenes, analysis=analysis),
        board=board,
        captures=captures,
        coordinator=coordinator,
        checks=checks,
        cues=cues,
        findings=findings,
        guesses=guesses,
        issues=Issues(hass, entry, findings, outbox),
        losses=Losses(hass, entry, [store.file for store in stores]),
        memory=memory,
        models=models,
        notifications=notifications,
        one_offs=one_offs,
        playbooks=playbooks,
        scenes=scenes,
        shadow=shadow,
        snapshots=snapshots,
        presses=presses,
        proposals=proposals,
        pins=Pins(hass, entry, protection_store),
        protection=protection,
        rehearsal=Rehearsal(
            hass, entry, writer=writer, snapshots=snapshots, briefings=briefings, models=models
        ),
        renames=Renames(
            hass,
            entry,
            presses=presses,
            cues=cue_store,
            proposals=proposal_store,
            findings=finding_store,
            writer=writer,
            board=board,
            between_passes=inspection.running,
            forgets=(routines.forget, questions.forget),
        ),
        replays=replays,
        time_zone=TimeZone(hass, entry, proposal_store, kept_store),
        questions=questions,
        routines=routines,
        writer=writer,
        ledger_store=ledger_store,
        proposal_store=proposal_store,
        finding_store=finding_store,
        memory_store=memory_store,
        stores=stores,
    )


@callback
def loaded(hass: HomeAssistant) -> Runtime:
    """Return the runtime of the loaded config entry."""
    entries: list[BrainEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        raise NotLoadedError("not_loaded")
    return entries[0].runtime_data
