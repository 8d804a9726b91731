"""What a check declares, and the three ways in which running it ends."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
import logging
from typing import Any, Final

from ..const import MINUTE
from ..model.finding import Hit, Severity
from ..model.message import Message
from ..model.sections.inventory import DEVICES, ENTITIES
from ..model.snapshot import Section, Snapshot

_LOGGER = logging.getLogger(__name__)

# Entities and services without a registry entry may turn up minutes after Core has started.
START_GRACE_SECONDS: Final = 5 * MINUTE
MAX_ROWS: Final = 8


class CannotLookError(Exception):
    """Raised by a check that finds it has too little to go on. It ends as skipped."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason.key)
        self.reason = reason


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


def run(check: Check, snapshot: Snapshot) -> Result:
    """Run one check. Whatever goes wrong in it stays in its own result."""
    if reason := snapshot.obstacle((*check.needs, ENTITIES, DEVICES)):
        return Result(Status.SKIPPED, reason=reason)
    started = snapshot.started
    if check.waits_for_start and started and snapshot.now - started < START_GRACE_SECONDS:
        return Result(Status.SKIPPED, reason=Message("check_starting"))
    try:
        hits = {hit.subject: hit for hit in check.run(snapshot) if not _is_ignored(hit, snapshot)}
    except CannotLookError as error:
        return Result(Status.SKIPPED, reason=error.reason)
    except Exception as error:
        _LOGGER.exception("The check %s failed", check.id)
        return Result(Status.FAILED, reason=Message.of("check_failed", error=repr(error)))
    return Result(Status.RAN, tuple(hits.values()))


def _is_ignored(hit: Hit, snapshot: Snapshot) -> bool:
    records = [
        *map(snapshot[ENTITIES].get, hit.entity_ids),
        snapshot[DEVICES].get(hit.device_id or ""),
    ]
    return any(record and record.ignored for record in records)
