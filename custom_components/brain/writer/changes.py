"""An edit and its reversal on disk: the journal first, then the file. These block."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import unified_diff
from itertools import islice
from pathlib import Path
from typing import Final

from ..automations.config import Config
from ..base.errors import RefusedError
from . import disk, excerpt
from .document import Document
from .domains import Domain
from .edit import ConditionEdit, Edit, Operation
from .journal import Journal, Record, Stage, digest
from .layout import lines_of
from .operations import Change

_DIFF_CONTEXT: Final = 12


@dataclass(frozen=True, slots=True)
class Plan:
    """A change that has been proved on a file's content, and not yet written."""

    domain: Domain
    change: Change
    before: Document
    after: Document
    reverted: Document


def read(path: Path) -> Document:
    """Return a list file as it is now."""
    return Document.parse(path, disk.read(path))


def read_entry(path: Path, entry_id: str) -> tuple[Document, Config]:
    """Return as little of a file as holds an entry, never to be written, and the entry as shown."""
    content = disk.read(path)
    part = excerpt.around(content, entry_id)
    try:
        return _with_entry(Document.parse(path, part), entry_id)
    except RefusedError:
        # A refusal names lines, which are the whole file's.
        return _with_entry(Document.parse(path, content), entry_id)


def _with_entry(document: Document, entry_id: str) -> tuple[Document, Config]:
    return document, document.shown(document.index_of(entry_id))


def plan(before: Document, domain: Domain, change: Change) -> Plan:
    """Work a change out, and prove that it can be taken back."""
    after = change.apply(before, domain)
    return Plan(domain, change, before, after, change.revert(after, lambda: before))


def describe(planned: Plan, entry_id: str) -> ConditionEdit:
    """Return what a plan does to one entry."""
    index = planned.before.index_of(entry_id)
    old, new = (lines_of(d.text_of(index)) for d in (planned.before, planned.after))
    lines = islice(unified_diff(old, new, n=_DIFF_CONTEXT, lineterm=""), 2, None)
    return ConditionEdit(
        before=planned.before.shown(index),
        after=planned.after.shown(index),
        diff="".join(f"{line}\n" for line in lines),
    )


def commit(journal: Journal, planned: Plan, edit: Edit, states: Mapping[str, str]) -> Record:
    """Write a plan, and return its unfinished record."""
    before, after = planned.before.content, planned.after.content
    if edit.operation is Operation.REMOVE:
        after = _as_first_found(journal, edit.file, after)
    record = Record(
        edit=edit,
        number=journal.records[0].number + 1 if journal.records else 1,
        stage=Stage.APPLYING,
        domain=planned.domain.name,
        change=planned.change,
        states=states,
        before=digest(before),
        after=digest(after),
        cut=digest(planned.reverted.content),
    )
    journal.begin(record, before)
    try:
        disk.swap(planned.before.path, before, after)
    except RefusedError:
        journal.discard(record)
        raise
    return record


def revert(journal: Journal, path: Path, record: Record) -> tuple[bytes, bytes]:
    """Take an edit, and nothing written since, out of a file. Return its old and new content."""

    def original() -> Document | None:
        image = journal.before_image(record)
        return None if image is None else Document.parse(path, image)

    current = disk.read(path)
    restored = journal.before_image(record) if digest(current) == record.after else None
    if restored is None:
        restored = record.change.revert(Document.parse(path, current), original).content
        if restored == current:
            return current, current
        restored = _as_first_found(journal, record.edit.file, restored)
    disk.swap(path, current, restored)
    return current, restored


def cut_unrecorded(path: Path, change: Change) -> None:
    """Take out of a file an edit of which the journal knows nothing."""
    document = read(path)
    if change.shows_in(document):
        disk.swap(path, document.content, change.revert(document, lambda: None).content)


def _as_first_found(journal: Journal, file: str, content: bytes) -> bytes:
    """Give back the `[]` or the unended last line that an add, perhaps an earlier one, changed."""
    wanted = (Operation.ADD, file, digest(content))
    for record in journal.records:
        if (record.edit.operation, record.edit.file, record.cut) == wanted:
            image = journal.before_image(record)
            return content if image is None else image
    return content
