"""Builds, loads, starts and erases brAIn's objects, each after those that it is built on."""

from functools import partial

from homeassistant.core import HomeAssistant, callback

from .base.options import Options
from .base.status import BrainStatus
from .checks.snapshots import Snapshots
from .checks.store import MeasureStore
from .coordinator import Coordinator
from .features import FEATURES
from .findings.checking import Checks
from .findings.guesses import Guesses
from .findings.issues import Issues
from .findings.memory import Memory
from .findings.memory_store import MemoryStore
from .findings.notifications.phones import listen_for_buttons
from .findings.notifications.store import OutboxStore
from .findings.notifications.workflow import Notifications
from .findings.rechecks import Rechecks
from .findings.shadow import Shadow
from .findings.shadow_store import ShadowStore
from .findings.store import FindingStore
from .findings.workflow import Findings
from .history.activity import Activity
from .history.presses import Presses
from .history.store import LedgerStore
from .history.tracks.store import CueStore
from .history.tracks.workflow import Cues
from .house.reach import protection_refusal
from .language.briefings import Briefings
from .language.models import Models
from .language.store import RunStore
from .proposals.offers import Offers
from .proposals.protection.pins import Pins
from .proposals.protection.store import ProtectionStore
from .proposals.protection.workflow import Protection
from .proposals.store import ProposalStore
from .proposals.workflow import Proposals
from .renames import Renames
from .replay.workflow import Replays
from .runtime import BrainEntry, Runtime
from .store_issues import StoreIssues
from .time_zone import TimeZone
from .writer import Writer


def build(hass: HomeAssistant, entry: BrainEntry) -> Runtime:
    """Wire the objects together, reading and starting nothing."""
    options, status = Options.of(entry.options), BrainStatus(hass)
    ledger, tracks, measures = LedgerStore(hass), CueStore(hass), MeasureStore(hass)
    rows, unseen, outbox = FindingStore(hass), ShadowStore(hass), OutboxStore(hass)
    notes, runs = MemoryStore(hass), RunStore(hass)
    cards, protected = ProposalStore(hass), ProtectionStore(hass)

    presses, replays = Presses(hass, ledger, options), Replays(hass)
    cues, snapshots = Cues(hass, tracks, presses), Snapshots(hass, measures, presses, options)
    writer = Writer(hass, partial(protection_refusal, hass, patterns=options.protected_entities))
    memory, shadow = Memory(hass, notes, status), Shadow(unseen, rows)
    findings = Findings(hass, rows, memory, status)
    checks = Checks(hass, snapshots=snapshots, findings=findings, shadow=shadow, options=options)
    notifications = Notifications(
        hass, entry, outbox=outbox, findings=rows, checks=checks, options=options
    )
    findings.filed.add(notifications.async_announce)
    offers = Offers(hass, cards, replays, options)
    proposals = Proposals(offers, writer, memory, notifications, status)
    brain = Runtime(
        hass=hass,
        entry=entry,
        status=status,
        presses=presses,
        cues=cues,
        replays=replays,
        writer=writer,
        snapshots=snapshots,
        checks=checks,
        findings=findings,
        guesses=Guesses(rows, memory, status),
        memory=memory,
        models=Models(hass, entry, store=runs, status=status, options=options),
        briefings=Briefings(
            hass,
            snapshots=snapshots,
            measures=measures,
            checks=checks,
            findings=rows,
            memory=notes,
            status=status,
        ),
        offers=offers,
        proposals=proposals,
        protection=Protection(
            hass,
            entry,
            store=protected,
            proposals=proposals,
            writer=writer,
            offers=offers,
            status=status,
            options=options,
        ),
        renames=Renames(hass, entry, (presses, tracks, rows), cards, writer, status),
        stores=[ledger, cards, rows, notes, measures, unseen, outbox, runs, protected, tracks],
    )
    for feature in FEATURES:
        feature.build(brain)
    brain.add(
        shadow,
        notifications,
        Activity(hass, presses, ledger),
        Issues(hass, entry, findings, outbox),
        Pins(hass, entry, protected),
        StoreIssues(brain),
        TimeZone(hass, entry, cards, measures),
        Coordinator(brain, Rechecks(hass, checks, rows, status), notifications),
    )
    return brain


async def async_load(brain: Runtime) -> None:
    """Read everything that is stored, and set aside what cannot be read."""
    for store in brain.stores:
        await store.async_load()
    brain.presses.start_clock()
    await brain[StoreIssues].async_start()
    await brain[TimeZone].async_start()
    await brain.writer.async_load()
    await brain.on_load.async_tell()


@callback
def start(brain: Runtime) -> None:
    """Begin to listen. The first pass waits until Core has started."""
    brain.renames.start()
    brain[Pins].start()
    brain.protection.start()
    brain[Issues].start()
    brain[Notifications].start()
    resend = brain[Notifications].async_resend
    brain.entry.async_on_unload(listen_for_buttons(brain.hass, brain.findings, resend))
    brain.models.start()
    for start_feature in brain.on_start:
        start_feature()
    brain[Coordinator].start(brain.options)


async def async_erase(brain: Runtime) -> None:
    """Delete everything that is stored. What brAIn wrote for the user stays."""
    brain[Issues].take_down()
    brain[Notifications].take_down()
    await brain.on_erase.async_tell()
    for file in brain.files:
        await file.async_remove()
    await brain.writer.async_remove_journal()
    await brain[StoreIssues].async_erase()
