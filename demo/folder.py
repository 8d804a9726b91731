"""The folder that a demo lives in."""

from collections.abc import Iterator
from contextlib import contextmanager
import fcntl
from pathlib import Path
import shutil
from typing import Final

MARKER: Final = ".brain-demo"


class DemoError(Exception):
    """The demo cannot go on; the text says why and what to do."""


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Hold a folder that is new, empty or an earlier demo's, and refuse any other."""
    marker = folder / MARKER
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not marker.is_file() and any(folder.iterdir()):
            raise DemoError(
                f"{folder} holds files that are not a demo's, so it was left alone."
                " Choose a new or empty folder with --dir."
            )
        lock = marker.open("a", encoding="utf-8")
    except OSError as error:
        raise DemoError(
            f"Cannot use {folder} ({error.strerror}). Choose another folder with --dir."
        ) from error
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise DemoError(
                f"A demo is running in {folder}. Stop it, or choose another folder with --dir."
            ) from None
        yield


def is_built(folder: Path) -> bool:
    """Tell whether a build of the house was finished here."""
    return (folder / ".storage" / "core.restore_state").is_file()


def clear(folder: Path) -> None:
    """Empty a folder that `claim` holds, following no links."""
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path.name != MARKER:
            path.unlink()
