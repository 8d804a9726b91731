"""Files that could not be read, kept beside the stores under a new name. All blocking."""

from enum import StrEnum
from itertools import count
from pathlib import Path
import re
import shutil
from typing import Final, NamedTuple

from homeassistant.util import dt as dt_util
from homeassistant.util.file import write_utf8_file_atomic

from ...const import DOMAIN
from .migration import NewerError

# What decoding a file of the wrong shape can raise.
MISSHAPEN: Final = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    OverflowError,
    RecursionError,
)


class Fault(StrEnum):
    """Why a file could not be read."""

    DAMAGED = "damaged"
    NEWER = "newer"
    # Only some rows could not, and the store goes on with the others.
    PARTIAL = "partial"


_NAME: Final = re.compile(rf"{DOMAIN}\.(\w+)\.({'|'.join(Fault)})-\d{{8}}-\d{{6}}-\d+")


class UnreadableFile(NamedTuple):
    """A store's file, or a folder of the journal's entries, that has been set aside."""

    store: str
    fault: Fault
    path: Path


def fault_of(error: Exception) -> Fault:
    """Return what a failed read says of its file."""
    return Fault.NEWER if isinstance(error, NewerError) else Fault.DAMAGED


def free_name(path: Path, fault: Fault) -> Path:
    """Return a name beside a store that nothing has yet."""
    stem = f"{path.name}.{fault}-{dt_util.now():%Y%m%d-%H%M%S}"
    names = (path.with_name(f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists(follow_symlinks=False))


def listed(folder: Path) -> list[UnreadableFile]:
    """Return all that has been set aside and is still there."""
    named = (_NAME.fullmatch(path.name) for path in sorted(folder.glob(f"{DOMAIN}.*-*")))
    return [UnreadableFile(name[1], Fault(name[2]), folder / name[0]) for name in named if name]


def keep_copy(path: Path, content: bytes) -> None:
    """Keep a store as it is. It already is, if its mended form could not be saved before."""
    copies = path.parent.glob(f"{path.name}.{Fault.PARTIAL}-*")
    if content not in map(Path.read_bytes, copies):
        copy = free_name(path, Fault.PARTIAL)
        write_utf8_file_atomic(str(copy), content, private=True, mode="wb")


def erase(folder: Path) -> None:
    """Delete all that has been set aside."""
    for _, _, path in listed(folder):
        if path.is_dir(follow_symlinks=False):
            shutil.rmtree(path)
        else:
            path.unlink()
