"""Reads the values of every secrets.yaml in the config folder. This blocks."""

from collections import deque
from collections.abc import Iterator, Mapping
import os
from pathlib import Path
import time
from typing import Any, Final, NamedTuple

import yaml

from ..base.redaction import SECRETS_FILE

# Large folders that hold no configuration.
_SKIPPED: Final = frozenset(
    {".git", ".storage", ".esphome", ".venv", "__pycache__", "node_modules"}
    | {"custom_components", "deps", "media", "tts", "www"}
)
# A link may lead to a whole disk. The nearest folders are read first.
MAX_FOLDERS: Final = 2_000
# Some disks keep times this coarsely, so a second change so soon may not show.
_SETTLE_SECONDS: Final = 2


class _Loader(yaml.SafeLoader):
    """Reads values as Core does. Core's own loader would log a broken file at each reading."""


def _from_environment(_: yaml.SafeLoader, node: yaml.Node) -> str:
    name, _gap, default = str(node.value).partition(" ")
    return os.environ.get(name, default)


_Loader.add_constructor("!env_var", _from_environment)


class _Listing(NamedTuple):
    # The folder's times when it was listed, or None if the listing may not be used again.
    stamp: tuple[int, int] | None
    folders: tuple[str, ...]
    has_secrets: bool


class SecretFiles:
    """Searches once. After that it lists only a changed folder, and parses only a changed file."""

    def __init__(self, folder: str) -> None:
        self._top = folder
        self._listings: dict[tuple[int, int], _Listing] = {}
        self._parsed: set[str] = set()
        self._values: set[str] = set()

    def read(self) -> list[str]:
        """Return every value met so far, as written and as Core reads it.

        A value that has left its file stays, since a loaded automation keeps it.
        """
        for path in self._files():
            try:
                text = path.read_text(encoding="utf-8", errors="replace")
            except OSError:
                # Core cannot read it either, so nothing came from it.
                continue
            if text not in self._parsed:
                self._values.update(list(_values(text)))
                self._parsed.add(text)
        return list(self._values)

    def _files(self) -> Iterator[Path]:
        waiting, listings = deque([self._top]), dict[tuple[int, int], _Listing]()
        while waiting and len(listings) < MAX_FOLDERS:
            folder = waiting.popleft()
            try:
                status = os.stat(folder)  # noqa: PTH116
            except OSError:
                continue
            if (identity := (status.st_dev, status.st_ino)) in listings:
                continue
            listing = self._listings.get(identity)
            if listing is None or listing.stamp != _stamp(status):
                listing = _list(folder, status)
            listings[identity] = listing
            waiting += (f"{folder}/{name}" for name in listing.folders)
            if listing.has_secrets:
                yield Path(folder, SECRETS_FILE)
        self._listings = listings


def _stamp(status: os.stat_result) -> tuple[int, int]:
    return status.st_mtime_ns, status.st_ctime_ns


def _list(folder: str, status: os.stat_result) -> _Listing:
    settled = time.time() - status.st_mtime > _SETTLE_SECONDS
    folders, has_secrets = [], False
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                if entry.name == SECRETS_FILE:
                    has_secrets = True
                elif entry.name not in _SKIPPED and _may_be_folder(entry):
                    folders.append(entry.name)
    except OSError:
        settled = False
    return _Listing(_stamp(status) if settled else None, tuple(folders), has_secrets)


def _may_be_folder(entry: os.DirEntry[str]) -> bool:
    try:
        # A link's target can turn up later, with no change to the folder that holds the link.
        return entry.is_dir() or (entry.is_symlink() and not entry.is_file())
    except OSError:
        return False


def _values(text: str) -> Iterator[str]:
    try:
        yield from _leaves(yaml.load(text, yaml.BaseLoader))
        yield from _leaves(yaml.load(text, _Loader))
    except yaml.YAMLError, ValueError, RecursionError:
        # A file that is broken now may have been loaded before.
        for line in text.splitlines():
            value = line.partition(": ")[2] or line.strip().removeprefix("- ")
            if not line.lstrip().startswith("#") and not value.endswith(":"):
                yield from (part.strip().strip("\"'") for part in (value, value.split(" #")[0]))


def _leaves(data: Any) -> Iterator[str]:
    if isinstance(data, Mapping | list):
        for item in data.values() if isinstance(data, Mapping) else data:
            yield from _leaves(item)
    elif data is not None:
        yield str(data)
