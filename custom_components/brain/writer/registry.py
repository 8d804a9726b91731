"""Mends what a crash does to the entity registry, which Core saves seconds after a change."""

from collections.abc import Iterator, Sequence

from homeassistant.core import HomeAssistant, callback

from . import loaded
from .domains import DOMAINS
from .edit import Operation
from .journal import Record, Stage


@callback
def drop_orphans(hass: HomeAssistant, records: Sequence[Record]) -> None:
    """Remove the registry entries that have come back for entries that brAIn took out."""
    # The newest edit of an entry has the last word.
    last = {(r.domain, i): r for r in reversed(records) for i in r.edit.entry_ids}
    for (name, entry_id), record in last.items():
        if _took_out(record):
            loaded.drop_if_gone(hass, DOMAINS[name], entry_id)


@callback
def renamed(hass: HomeAssistant, records: Sequence[Record]) -> Iterator[Record]:
    """Yield the records whose entities now have other ids, with those ids."""
    for record in records:
        ids = loaded.entity_ids(hass, DOMAINS[record.domain], record.change.entries)
        if ids and ids != record.edit.entity_ids:
            yield record.at_stage(record.stage, entity_ids=ids)


def _took_out(record: Record) -> bool:
    return not record.edit.failed and (record.edit.operation, record.stage) in (
        (Operation.ADD, Stage.UNDONE),
        (Operation.REMOVE, Stage.APPLIED),
    )
