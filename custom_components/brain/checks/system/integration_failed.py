"""An integration that could not be set up, or has been trying for a day."""

from collections.abc import Iterator
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...const import DAY, HOUR
from ...house.inventory import ENTITIES, INTEGRATIONS, IntegrationRecord
from ...house.snapshot import Snapshot
from ..check import Check
from ..devices.section import UNAVAILABLE_SINCE
from ..hit import Group, Hit, integration_page
from .section import RETRYING_SINCE

# A device that is off for the night is retried until morning, and nothing is wrong.
RETRY_SECONDS: Final = DAY
FAILED: Final = frozenset({"setup_error", "migration_error"})


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    for entry in snapshot[INTEGRATIONS].values():
        if entry.disabled or entry.source == "ignore":
            continue
        why = Message.of(
            "system_entry_reason" if entry.reason else "system_entry_no_reason",
            reason=entry.reason or "",
        )
        retried = snapshot.age(snapshot[RETRYING_SINCE].get(entry.entry_id, snapshot.now))
        if entry.state in FAILED:
            yield _hit(entry, Message.of("system_entry_failed", why=why))
        elif retried >= RETRY_SECONDS:
            yield _hit(
                entry, Message.of("system_entry_retrying", hours=int(retried // HOUR), why=why)
            )
        elif entry.entry_id in snapshot[RETRYING_SINCE] and (
            (away := _seconds_away(entry, snapshot)) >= RETRY_SECONDS
        ):
            yield _hit(entry, Message.of("system_entry_away", hours=int(away // HOUR), why=why))


def _seconds_away(entry: IntegrationRecord, snapshot: Snapshot) -> float:
    """Return how long all its entities have been unavailable, which may predate brAIn."""
    since = snapshot.get(UNAVAILABLE_SINCE) or {}
    moments = (
        since.get(entity.entity_id, snapshot.now)
        for entity in snapshot[ENTITIES].values()
        if entity.entry_id == entry.entry_id and not entity.disabled
    )
    return snapshot.age(max(moments, default=snapshot.now))


def _hit(entry: IntegrationRecord, detail: Message) -> Hit:
    link = integration_page(entry.domain)
    return Hit(
        subject=entry.entry_id,
        name=entry.title or entry.domain,
        title=Message.of(
            "system_entry_title", name=entry.title or entry.domain, domain=entry.domain
        ),
        detail=detail,
        link=link,
        group=Group(
            key=entry.domain,
            title=Message.of("system_entries_title", domain=entry.domain),
            detail=Message("system_entries_detail"),
            link=link,
        ),
        core_issue=("homeassistant", f"config_entry_reauth_{entry.domain}_{entry.entry_id}"),
    )


CHECK: Final = Check(
    id="system.integration_failed",
    label=Message("system_entry_label"),
    summary=Message("system_entry_summary"),
    run=_run,
    may_flap=True,
    needs=(INTEGRATIONS, RETRYING_SINCE),
    wants=(UNAVAILABLE_SINCE,),
    severity=Severity.SERIOUS,
)
