"""The captures, one file to a run, in the folder that Core's backups leave out. All blocking."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
import json
import os
from pathlib import Path
import re
import shutil
from threading import Lock
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.util.file import WriteError, write_utf8_file_atomic

from ...base import codec
from ...base.errors import NotFoundError, UnreadableError
from ...base.store.unreadable import MISSHAPEN
from ...const import DOMAIN
from .capture import Capture

MAX_FILES: Final = 50
_RUN_ID: Final = re.compile(r"[0-9A-Za-z]{1,64}")
# Shared, because a write can outlast the unloading of the entry that began it.
_DISK: Final = Lock()


@dataclass(frozen=True, slots=True, kw_only=True)
class CaptureFile:
    """What a list says of a file. Of one that cannot be read, only its name, age and size."""

    id: str
    at: float
    size: int
    modified: float
    model: str | None = None
    tokens: int | None = None
    question: str | None = None
    findings: int = 0
    endings: int = 0


def as_bytes(capture: Capture) -> bytes:
    """Return a capture as its file holds it, laid out to be read."""
    text = json.dumps(codec.encode(capture), ensure_ascii=False, indent=1)
    # Half an emoji from a model cannot be encoded.
    return f"{text}\n".encode(errors="replace")


class CaptureStore:
    """Keeps the newest captures. Anyone with a file editor may have changed the folder."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._folder = Path(hass.config.cache_path(DOMAIN, "captures"))
        # Newest first.
        self.listed: tuple[CaptureFile, ...] = ()

    def refresh(self) -> None:
        """List the folder again."""
        with _disk():
            self._scan()

    def add(self, capture: Capture) -> None:
        """Write a new capture, and delete the oldest of the others if there are too many."""
        with _disk():
            self._folder.mkdir(parents=True, exist_ok=True)
            # What a power cut left of a write.
            for leftover in self._folder.glob("tmp" + "?" * 8):
                leftover.unlink()
            self._write(capture.run_id, capture)
            others = [item for item in self.listed if item.id != capture.run_id]
            for item in others[MAX_FILES - 1 :]:
                self._path(item.id).unlink()
            self._scan()

    def amend(self, run_id: str, change: Callable[[Capture], Capture]) -> None:
        """Change a capture, if it is still there."""
        with _disk(), suppress(NotFoundError):
            try:
                capture = Capture.decode(json.loads(self._existing(run_id).read_bytes()))
            except MISSHAPEN as error:
                raise UnreadableError("capture_damaged") from error
            self._write(run_id, change(capture))

    def text(self, run_id: str) -> str:
        """Return a file as it is."""
        with _disk():
            return self._existing(run_id).read_bytes().decode(errors="replace")

    def delete(self, run_id: str) -> None:
        """Delete a file."""
        with _disk():
            self._existing(run_id).unlink()
            self._scan()

    def erase(self) -> None:
        """Delete the folder."""
        with _disk():
            with suppress(FileNotFoundError, NotADirectoryError):
                shutil.rmtree(self._folder)
            with suppress(OSError):
                self._folder.parent.rmdir()
            self.listed = ()

    def _path(self, run_id: str) -> Path:
        if not _RUN_ID.fullmatch(run_id):
            raise NotFoundError("capture_not_found")
        return self._folder / f"{run_id}.json"

    def _existing(self, run_id: str) -> Path:
        if not _is_capture(path := self._path(run_id)):
            raise NotFoundError("capture_not_found")
        return path

    def _write(self, run_id: str, capture: Capture) -> None:
        write_utf8_file_atomic(str(self._path(run_id)), as_bytes(capture), private=True, mode="wb")
        self.listed = tuple(item for item in self.listed if item.id != run_id)
        self._scan()

    def _scan(self) -> None:
        """Read only the files that are new or have changed."""
        known = {(item.id, item.size, item.modified): item for item in self.listed}
        try:
            paths = list(filter(_is_capture, self._folder.iterdir()))
        except FileNotFoundError, NotADirectoryError:
            paths = []
        found = []
        for path in paths:
            stat = path.stat()
            found.append(known.get((path.stem, stat.st_size, stat.st_mtime)) or _listed(path, stat))
        self.listed = tuple(sorted(found, key=lambda item: (-item.at, item.id)))


@contextmanager
def _disk() -> Iterator[None]:
    try:
        with _DISK:
            yield
    except (OSError, WriteError) as error:
        cause = error.__cause__ or error
        words = getattr(cause, "strerror", None) or type(cause).__name__
        raise UnreadableError("capture_disk", error=words) from error


def _is_capture(path: Path) -> bool:
    named = path.suffix == ".json" and bool(_RUN_ID.fullmatch(path.stem))
    return named and path.is_file(follow_symlinks=False)


def _listed(path: Path, stat: os.stat_result) -> CaptureFile:
    file = CaptureFile(id=path.stem, at=stat.st_mtime, size=stat.st_size, modified=stat.st_mtime)
    with suppress(OSError, *MISSHAPEN):
        capture = Capture.decode(json.loads(path.read_bytes()))
        return replace(
            file,
            at=float(capture.at),
            model=capture.model,
            tokens=capture.tokens,
            question=capture.briefing.question,
            findings=len(capture.findings),
            endings=len(capture.labels),
        )
    return file
