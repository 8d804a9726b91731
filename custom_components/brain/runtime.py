"""Builds brAIn's objects and hands each its collaborators."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from .asking import Asking
from .base.errors import NotLoadedError
from .base.options import Options
from .base.status import BrainStatus
from .base.store.file import Stored, StoreFile
from .checks.snapshots import Snapshots
from .checks.store import MeasureStore
from .const import DOMAIN
from .coordinator import Coordinator
from .features.analyst.store import InsightStore
from .features.analyst.workflow import Analysis
from .features.captures.workflow import Captures
from .features.conditions.trials import Trials
from .features.conditions.workflow import Conditions
from .features.playbooks.workflow import Playbooks
from .features.rehearsal.workflow import Rehearsal
from .features.routines.questions import Questions
from .features.routines.revisions.workflow import Revisions
from .features.routines.withdrawals import Withdrawals
from .features.routines.workflow import Routines
from .features.scenes.schedules import SceneSchedules
from .features.scenes.workflow import Scenes
from .features.sentences.store import OneOffStore
from .features.sentences.workflow import OneOffs
from .findings.checking import Checks
from .findings.guesses import Guesses
from .findings.issues import Issues
from .findings.memory import Memory
from .findings.memory_store import MemoryStore
from .findings.notifications.store import OutboxStore
from .findings.notifications.workflow import Notifications
from .findings.rechecks import Rechecks
from .findings.shadow import Shadow
from .findings.shadow_store import ShadowStore
from .findings.store import FindingStore
from .findings.workflow import Findings
from .history.presses import Presses
from .history.store import LedgerStore
from .history.tracks.store import CueStore
from .history.tracks.workflow import Cues
from .house.reach import protection_refusal
from .language.briefings import Briefings
from .language.models import Models
from .language.store import RunStore
from .passes import PassRunner
from .proposals.offers import Offers
from .proposals.proposal import Proposal
from .proposals.protection.pins import Pins
from .proposals.protection.store import ProtectionStore
from .proposals.protection.workflow import Protection
from .proposals.store import ProposalStore
from .proposals.workflow import Proposals
from .renames import Renames
from .replay.workflow import Replays
from .store_issues import StoreIssues
from .time_zone import TimeZone
from .writer import Writer
from .writer.edit import Edit

if TYPE_CHECKING:
    from .features.sentences.understanding import Understanding

type BrainEntry = ConfigEntry[Runtime]


@dataclass(frozen=True, slots=True, kw_only=True)
class Runtime:
    """What the surfaces reach while the config entry is loaded."""

    analysis: Analysis
    asking: Asking
    status: BrainStatus
    captures: Captures
    coordinator: Coordinator
    checks: Checks
    cues: Cues
    findings: Findings
    guesses: Guesses
    issues: Issues
    store_issues: StoreIssues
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
        self.presses.clock.start(self.ledger_store.watch.uptime)
        await self.store_issues.async_start()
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
        await self.store_issues.async_erase()


def build(hass: HomeAssistant, entry: BrainEntry) -> Runtime:
    """Wire the objects together, reading and starting nothing."""
    options = Options.of(entry.options)
    status = BrainStatus(hass)
    ledger_store, proposal_store = LedgerStore(hass), ProposalStore(hass)
    writer = Writer(hass, partial(protection_refusal, hass, patterns=options.protected_entities))
    replays = Replays(hass)
    presses = Presses(hass, ledger_store, options)
    finding_store, memory_store = FindingStore(hass), MemoryStore(hass)
    measure_store, shadow_store = MeasureStore(hass), ShadowStore(hass)
    memory = Memory(hass, memory_store, status)
    outbox = OutboxStore(hass)
    notifications = Notifications(
        hass, entry, outbox=outbox, findings=finding_store, status=status, options=options
    )
    captures = Captures(hass, entry, finding_store, status)
    findings = Findings(
        hass,
        finding_store,
        memory,
        status,
        announce=notifications.async_announce,
        captures=captures,
    )
    snapshots = Snapshots(hass, measure_store, presses, options)
    shadow = Shadow(shadow_store, finding_store)
    checks = Checks(
        hass, snapshots=snapshots, findings=findings, shadow=shadow, status=status, options=options
    )
    rechecks = Rechecks(hass, checks, finding_store, status)
    offers = Offers(hass, proposal_store, replays, options)
    playbooks = Playbooks(
        hass,
        store=proposal_store,
        writer=writer,
        offers=offers,
        snapshots=snapshots,
        status=status,
        options=options,
    )
    schedules = SceneSchedules(
        hass, store=proposal_store, writer=writer, offers=offers, snapshots=snapshots, status=status
    )
    scenes = Scenes(
        hass,
        store=proposal_store,
        offers=offers,
        schedules=schedules,
        status=status,
        options=options,
    )
    run_store, one_off_store, insight_store = RunStore(hass), OneOffStore(hass), InsightStore(hass)
    models = Models(hass, entry, store=run_store, status=status, options=options)

    def understanding() -> Understanding:
        """Import the grammar and the vetting, which wait for the first sentence. Blocking."""
        from .features.sentences.understanding import Understanding  # noqa: PLC0415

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
        status=status,
    )
    guesses = Guesses(finding_store, memory, status, captures)
    briefings = Briefings(
        hass,
        snapshots=snapshots,
        measures=measure_store,
        findings=finding_store,
        memory=memory_store,
        status=status,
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
        status=status,
        options=options,
    )

    async def async_edited(edit: Edit) -> None:
        if edit.undone:
            notifications.undone(edit)
        await one_offs.async_follow(edit)
        await schedules.async_follow(edit)

    routines = Routines(hass, proposal_store, offers, status, options)
    withdrawals = Withdrawals(hass, proposal_store, offers, presses, status)

    async def async_require_wanted(proposal: Proposal) -> None:
        one_offs.require_room(proposal)
        scenes.require_wanted(proposal)
        await withdrawals.async_require_wanted(proposal)

    proposals = Proposals(
        proposal_store,
        writer,
        memory,
        status,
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
        status=status,
        options=options,
    )
    cue_store = CueStore(hass)
    cues = Cues(hass, cue_store, presses)
    passes = PassRunner(
        hass,
        status=status,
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
        conditions=Conditions(hass, proposal_store, writer, offers, status),
        one_offs=one_offs,
        playbooks=playbooks,
        scenes=scenes,
        trials=Trials(proposal_store, replays, presses),
    )
    coordinator = Coordinator(hass, entry, passes, presses, cues, rechecks, notifications)
    stores: tuple[Stored, ...] = (
        ledger_store,
        proposal_store,
        finding_store,
        memory_store,
        measure_store,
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
        status=status,
        captures=captures,
        coordinator=coordinator,
        checks=checks,
        cues=cues,
        findings=findings,
        guesses=guesses,
        issues=Issues(hass, entry, findings, outbox),
        store_issues=StoreIssues(hass, entry, [store.file for store in stores]),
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
            status=status,
            between_passes=passes.running,
            forgets=(routines.forget, questions.forget),
        ),
        replays=replays,
        time_zone=TimeZone(hass, entry, proposal_store, measure_store),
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
