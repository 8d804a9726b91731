"""Gathers what brAIn knows of the house into the analyst's briefing."""

from collections import Counter
from collections.abc import Mapping, Sequence

from homeassistant.core import HomeAssistant, callback

from ..base import clock
from ..base.errors import UnreadableError
from ..base.listeners import Listeners
from ..base.message import Message
from ..base.status import BrainStatus
from ..base.translation import render
from ..checks import catalogue
from ..checks.progress import Readiness
from ..checks.snapshots import Snapshots
from ..checks.store import MeasureStore
from ..findings.checking import Checks
from ..findings.finding import Ending, Finding
from ..findings.memory_store import MemoryStore
from ..findings.store import FindingStore
from ..house.inventory import ENTITIES, PLACES
from ..house.secrets import async_redactor
from ..house.snapshot import Snapshot
from .analyst import bounded
from .briefing import AskedGuess, Briefing, KnownFinding, Measure
from .figures import FIGURES
from .run import Reply
from .tools import SECTIONS


class Briefings:
    """Reads only what the owner can see. It is not given the shadow store."""

    def __init__(
        self,
        hass: HomeAssistant,
        *,
        snapshots: Snapshots,
        measures: MeasureStore,
        checks: Checks,
        findings: FindingStore,
        memory: MemoryStore,
        status: BrainStatus,
    ) -> None:
        self._hass, self._snapshots, self._measures = hass, snapshots, measures
        self._findings, self._memory, self._status = findings, memory, status
        self._checks = checks
        # Told of each run on a briefing, with the rows that it filed.
        self.answered = Listeners[Briefing, Snapshot, Reply, Sequence[Finding]]()

    async def async_take(self, question: str | None) -> tuple[Briefing, Snapshot]:
        """Return a briefing, and the snapshot that the tools and the answer are read against."""
        hass = self._hass
        snapshot = await self._snapshots.async_take(SECTIONS)
        if reason := snapshot.obstacle(SECTIONS):
            raise UnreadableError(reason)
        measures = [await self._async_measure(n, snapshot) for n in list(self._snapshots.measures)]
        # An entity may have been labelled after something was said of it.
        ignored = {
            name
            for e in snapshot[ENTITIES].values()
            if e.ignored
            for name in (e.entity_id, e.subject)
        }
        known = [k for k in self.known() if ignored.isdisjoint((*k.entity_ids, *k.subjects))]
        guesses = [
            g
            for g in reversed(self._findings.data.guesses)
            if ignored.isdisjoint((*g.entity_ids, *g.key.split()))
        ]
        domains = Counter(e.domain for e in snapshot[ENTITIES].values() if not e.disabled)
        briefing = Briefing(
            now=snapshot.now,
            time_zone=snapshot.time_zone,
            language=hass.config.language,
            question=question,
            areas=tuple(snapshot[PLACES].areas.values()),
            domains=dict(domains.most_common()),
            open=tuple(row for row in known if not row.ending),
            settled=tuple(row for row in known if row.ending),
            guesses=tuple(AskedGuess(render(hass, g.question), g.answer) for g in guesses),
            memory=tuple(filter(str.strip, reversed(self._memory.data.text.splitlines()))),
            measures=tuple(measures),
            blind={key: render(hass, why) for key, why in self._could_not_look(snapshot).items()},
        )
        redactor = await async_redactor(hass)
        return await hass.async_add_executor_job(bounded, briefing, redactor), snapshot

    @callback
    def known(self) -> list[KnownFinding]:
        """Return every open row, the gravest first, and then every ending, the wrong ones first."""
        hass, data = self._hass, self._findings.data
        rows = sorted(data.rows.values(), key=lambda row: (-row.severity.rank, -row.first_seen))
        settled = sorted(data.settled, key=lambda item: (item.ending is Ending.FIXED, -item.at))
        known = [
            KnownFinding(
                check=row.check,
                title=render(hass, row.title),
                detail=render(hass, row.detail),
                entity_ids=tuple(name for hit in row.members for name in hit.entity_ids),
                subjects=tuple(hit.subject for hit in row.members),
                at=row.first_seen,
                severity=row.severity,
            )
            for row in rows
        ]
        known += [
            KnownFinding(
                check=item.check,
                title=render(hass, item.title),
                detail=item.note,
                entity_ids=item.entity_ids,
                subjects=(item.subject,),
                at=item.at,
                ending=item.ending,
            )
            for item in settled
            if not item.has_lapsed(clock.now())
        ]
        # A check may have been put on trial after it filed.
        return [row for row in known if row.check not in catalogue.SHADOW]

    async def _async_measure(self, name: str, snapshot: Snapshot) -> Measure:
        """Take a measure as the checks left it, since to read one is to advance it."""
        hass, (label, progress), figures = self._hass, self._snapshots.measures[name], {}
        section = next((section for section in FIGURES if section.name == name), None)
        usable = progress.readiness is not Readiness.UNAVAILABLE
        if section and usable and (value := await self._measures.async_get(section)) is not None:
            figures = await hass.async_add_executor_job(FIGURES[section], value, snapshot)
        return Measure(
            label=render(hass, label),
            state=progress.readiness,
            detail=render(hass, progress.detail),
            figures=figures,
        )

    def _could_not_look(self, snapshot: Snapshot) -> Mapping[str, Message]:
        reasons = {**snapshot.unread, **self._status.failures}
        for check in catalogue.CATALOGUE:
            result = self._checks.results.get(check.id)
            reason = result.reason if result else Message("analyst_check_waiting")
            if reason and check.id not in catalogue.SHADOW:
                reasons[check.id] = reason
        return reasons
