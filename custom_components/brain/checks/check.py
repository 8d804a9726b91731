"""What a check declares, and the three ways in which running it ends."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
import logging
from typing import Any, Final

from ..base.errors import BrainError
from ..base.message import Message
from ..base.severity import Severity
from ..base.states import ABSENT
from ..const import MINUTE
from ..house.inventory import DEVICES, ENTITIES
from ..house.snapshot import Section, Snapshot
from .hit import Hit

_LOGGER = logging.getLogger(__name__)

# Entities and services without a registry entry may turn up minutes after Core has started.
START_GRACE_SECONDS: Final = 5 * MINUTE
MAX_ROWS: Final = 8


class CannotLookError(BrainError):
    """Raised by a check that finds it has too little to go on. It ends as skipped."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Check:
    """One rule about the house."""

    id: str
    # What it finds, in a few words, for the catalogue and the scorecard.
    label: Message
    # The title of the one row that stands for more than `max_rows` of them.
    summary: Message
    run: Callable[[Snapshot], Iterable[Hit]]
    needs: tuple[Section[Any], ...]
    # Sections that it uses where they could be read.
    wants: tuple[Section[Any], ...] = ()
    severity: Severity = Severity.WARNING
    urgent: bool = False
    max_rows: int = MAX_ROWS
    # It would mistake a house that is still starting for a broken one.
    waits_for_start: bool = False
    # It judges entities by their values, so it cannot tell that one which is away has recovered.
    reads_values: bool = False
    # What it finds comes and goes in ordinary life, and each time is news.
    recurs: bool = False
    # What it finds can come and go with nobody's doing, which is a fault too.
    may_flap: bool = False
    # For what matters within minutes: the entities on whose change it runs again, alone.
    watches: Callable[[Snapshot], Iterable[str]] | None = None
    # The next moment at which it should run although nothing has changed.
    due: Callable[[Snapshot], float | None] | None = None

    @property
    def sections(self) -> tuple[Section[Any], ...]:
        """Return all that a snapshot should hold for it, the ignore label's sections included."""
        return (*self.needs, *self.wants, ENTITIES, DEVICES)


class Status(StrEnum):
    """How a check ended. Only one that ran may clear a row."""

    RAN = "ran"
    SKIPPED = "skipped"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Result:
    """A check's hits, or why it has none to give."""

    status: Status
    hits: tuple[Hit, ...] = ()
    reason: Message | None = None
    # Entities that it could not look at. Their rows stay as they are.
    unseen: frozenset[str] = frozenset()
    watched: frozenset[str] = frozenset()
    due: float | None = None


def run(check: Check, snapshot: Snapshot) -> Result:
    """Run one check. Whatever goes wrong in it stays in its own result."""
    # Without what it only wants, it would judge otherwise than on a clock that is trusted.
    wanted = () if check.urgent or snapshot.uptime.waited is None else check.wants
    if reason := snapshot.obstacle((*check.needs, *wanted, ENTITIES, DEVICES)):
        return Result(Status.SKIPPED, reason=reason)
    try:
        return replace(
            _look(check, snapshot),
            watched=frozenset(check.watches(snapshot) if check.watches else ()),
            due=check.due(snapshot) if check.due else None,
        )
    except Exception as error:
        _LOGGER.exception("The check %s failed", check.id)
        return Result(Status.FAILED, reason=Message.of("check_failed", error=repr(error)))


def _look(check: Check, snapshot: Snapshot) -> Result:
    started = snapshot.started
    if check.waits_for_start and started and snapshot.now - started < START_GRACE_SECONDS:
        return Result(Status.SKIPPED, reason=Message("check_starting"))
    try:
        hits = {hit.subject: hit for hit in check.run(snapshot) if not _is_ignored(hit, snapshot)}
    except CannotLookError as error:
        return Result(Status.SKIPPED, reason=error.message)
    entities = snapshot[ENTITIES].values() if check.reads_values else ()
    away = (e.entity_id for e in entities if e.state in ABSENT and not e.ignored and not e.disabled)
    return Result(Status.RAN, tuple(hits.values()), unseen=frozenset(away))


def _is_ignored(hit: Hit, snapshot: Snapshot) -> bool:
    records = [
        *map(snapshot[ENTITIES].get, hit.entity_ids),
        snapshot[DEVICES].get(hit.device_id or ""),
    ]
    return any(record and record.ignored for record in records)
