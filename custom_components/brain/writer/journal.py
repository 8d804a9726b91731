"""The record of each edit, written before the edit is. Methods that touch the disk block."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from hashlib import sha256
import json
import logging
from pathlib import Path
import shutil
from typing import Any, Final, Self

from ..base import codec
from ..base.store.migration import require_readable
from ..base.store.unreadable import MISSHAPEN
from . import disk
from .edit import Edit
from .operations import KINDS, Change

_LOGGER = logging.getLogger(__name__)

VERSION: Final = 1
MAX_EDITS: Final = 50
FOLDER: Final = ".storage/brain.journal"


class Stage(StrEnum):
    """How far an edit got. After a crash, the file decides the two unfinished ones."""

    APPLYING = "applying"
    APPLIED = "applied"
    UNDOING = "undoing"
    UNDONE = "undone"


def digest(content: bytes) -> str:
    """Return the fingerprint by which the journal knows a file's content."""
    return sha256(content).hexdigest()


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """An edit, and what is needed to take it back."""

    edit: Edit
    # Orders the journal, which a clock that was set back cannot.
    number: int
    stage: Stage
    domain: str
    change: Change
    # The state that each entry's entity had before the edit, by the entry's id.
    states: Mapping[str, str]
    before: str
    after: str
    # The file with the edit taken out: for an add, the before-image but for `[]` or a newline.
    cut: str

    def at_stage(self, stage: Stage, **changes: Any) -> Self:
        """Return the record further on, with any changes to its edit."""
        edit = replace(self.edit, undone=stage is Stage.UNDONE, **changes)
        return replace(self, stage=stage, edit=edit)

    def encode(self) -> bytes:
        """Return the stored form, in which the change's fields lie beside the record's."""
        data = {"version": VERSION, **codec.encode(self), "kind": self.change.kind}
        data |= data.pop("change")
        return json.dumps(data, indent=1).encode()

    @classmethod
    def decode(cls, content: bytes) -> Self:
        """Rebuild a record from its stored form."""
        data = json.loads(content)
        require_readable(data["version"], VERSION)
        record: Self = codec.decode(cls, data | {"change": data})
        # Two kinds of change can have the same fields.
        return replace(record, change=codec.decode(KINDS[data["kind"]], data))


class Journal:
    """Two files an edit: its record, and the before-image of the file that it changed."""

    def __init__(self, config_folder: Path, name: str = FOLDER) -> None:
        self._name, self._folder = name, config_folder / name
        # Newest first. Replaced whole, because the event loop reads it while a job runs.
        self.records: tuple[Record, ...] = ()

    def load(self) -> None:
        """Read the records. One that cannot be read is left on disk and costs only its Undo."""
        self.records = tuple(sorted(self._stored(), key=lambda r: r.number, reverse=True))

    def begin(self, record: Record, before: bytes) -> None:
        """Store a new record and its before-image, or refuse."""
        try:
            with disk.explained(self._name):
                disk.make_private_folder(self._folder)
                disk.write_private(self._path(record, "before"), before)
            self.save(record)
        except Exception:
            self.discard(record)
            raise

    def save(self, record: Record) -> None:
        """Store what is about to be done, or refuse."""
        with disk.explained(self._name):
            disk.make_private_folder(self._folder)
            disk.write_private(self._path(record, "json"), record.encode())
        self._hold(record)

    def finish(self, record: Record) -> None:
        """Store what was done. If that fails, the next start learns it from the user's file."""
        self._hold(record)
        try:
            disk.write_private(self._path(record, "json"), record.encode())
        except OSError as error:
            _LOGGER.warning("Could not update the record of edit %s: %s", record.edit.id, error)
        for old in self.records[MAX_EDITS:]:
            if old.stage in (Stage.APPLIED, Stage.UNDONE):
                self.discard(old)

    def discard(self, record: Record) -> None:
        """Forget an edit."""
        self.records = tuple(r for r in self.records if r.edit.id != record.edit.id)
        for suffix in ("json", "before"):
            with suppress(OSError):
                self._path(record, suffix).unlink()

    def before_image(self, record: Record) -> bytes | None:
        """Return the file as it was before an edit, or None if the copy is lost or damaged."""
        with suppress(OSError):
            content = self._path(record, "before").read_bytes()
            if digest(content) == record.before:
                return content
        return None

    def sweep(self) -> None:
        """Remove what a crash left half made: it may hold secrets, and nothing would prune it."""
        with suppress(OSError):
            for path in list(self._folder.iterdir()):
                if path.name.startswith(".") or not path.with_suffix(".json").exists():
                    path.unlink()

    def remove(self) -> None:
        """Delete the journal."""
        with disk.explained(self._name), suppress(FileNotFoundError):
            shutil.rmtree(self._folder)
        self.records = ()

    def _stored(self) -> Iterator[Record]:
        for path in self._folder.glob("*.json"):
            try:
                yield Record.decode(path.read_bytes())
            except (OSError, *MISSHAPEN) as error:
                _LOGGER.warning("Could not read %s, so its edit cannot be undone: %s", path, error)

    def _hold(self, record: Record) -> None:
        others = (r for r in self.records if r.edit.id != record.edit.id)
        self.records = tuple(sorted((record, *others), key=lambda r: r.number, reverse=True))

    def _path(self, record: Record, suffix: str) -> Path:
        return self._folder / f"{record.edit.id}.{suffix}"
