"""An edit and its reversal on disk: the journal first, then the file. These block."""

from collections.abc import Sequence
from pathlib import Path

from ..automations.config import Config
from ..errors import RefusedError
from ..model.edit import Edit
from . import disk
from .document import Document
from .domains import Domain
from .journal import Journal, Record, Stage, digest
from .vetting import require_unique


def read(path: Path) -> Document:
    """Return a list file as it is now."""
    return Document.parse(path, disk.read(path))


def holds(path: Path, record: Record) -> bool:
    """Tell whether a file holds any entry of an edit."""
    document = read(path)
    return any(document.indexes_of(entry_id) for entry_id in record.edit.entry_ids)


def append(
    journal: Journal, path: Path, domain: Domain, edit: Edit, configs: Sequence[Config]
) -> Record:
    """Add entries to a file, and return their unfinished record."""
    before = read(path)
    require_unique(domain, configs, ((e.get("id"), e.get(domain.name_key)) for e in before.entries))
    after = before.adding(configs)
    record = Record(
        edit=edit,
        number=journal.records[0].number + 1 if journal.records else 1,
        stage=Stage.APPLYING,
        domain=domain.name,
        configs=tuple(configs),
        before=digest(before.content),
        after=digest(after.content),
        # This also proves, before anything is written, that the entries can come out again.
        cut=digest(_without(after, configs).content),
    )
    journal.begin(record, before.content)
    try:
        disk.swap(path, before.content, after.content)
    except RefusedError:
        journal.discard(record)
        raise
    return record


def take_out(journal: Journal, path: Path, record: Record) -> None:
    """Remove an edit's entries from a file, and nothing that was written since."""
    current = disk.read(path)
    restored = journal.before_image(record) if digest(current) == record.after else None
    if restored is None:
        restored = _without(Document.parse(path, current), record.configs).content
        if restored == current:
            return
        restored = _as_first_found(journal, record.edit.file, restored)
    disk.swap(path, current, restored)


def _without(document: Document, configs: Sequence[Config]) -> Document:
    for config in configs:
        document = document.without(config)
    return document


def _as_first_found(journal: Journal, file: str, content: bytes) -> bytes:
    """Give back the `[]` or the unended last line that an edit, perhaps an earlier one, changed."""
    fingerprint = digest(content)
    for record in journal.records:
        if record.edit.file == file and record.cut == fingerprint:
            image = journal.before_image(record)
            return content if image is None else image
    return content
