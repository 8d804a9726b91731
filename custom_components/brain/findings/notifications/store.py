"""What brAIn still has to tell, and what it has put up in Home Assistant."""

from dataclasses import dataclass

from ...base.store.file import ValueStore
from ..finding import Finding


@dataclass(slots=True, kw_only=True)
class OutboxData:
    """What the file holds. The sets are of hits, as rows may be regrouped while they wait."""

    # When the newest row that the router has heard of was first seen.
    heard: float = 0.0
    waiting: frozenset[str] = frozenset()
    # Those waiting that the notifier failed to take, and that have been posted once instead.
    bounced: frozenset[str] = frozenset()
    # Those in the persistent notification, which Core forgets at a restart.
    posted: frozenset[str] = frozenset()
    # Core forgets an Ignore when the issue is deleted, as it is at each reload.
    rollup_ignored: bool = False


class OutboxStore(ValueStore[OutboxData]):
    """Holds notifications through quiet hours, failures and restarts."""

    name = "outbox"
    kind = OutboxData


def hit_keys(*rows: Finding) -> frozenset[str]:
    """Return the names under which the outbox knows some rows' members."""
    return frozenset(f"{row.check} {hit.subject}" for row in rows for hit in row.members)
