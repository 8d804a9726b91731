"""Reads the values of every secrets.yaml in the config folder, and of its includes. This blocks."""

from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
import fnmatch
from functools import lru_cache
import os
from pathlib import Path
import re
import time
from typing import Any, Final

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
_INCLUDE: Final = re.compile(r"""^[^#\n]*(!include\w*) +["']?([^\s"']+)""", re.MULTILINE)


class _Loader(yaml.SafeLoader):
    """Reads values as Core does. Core's own loader would log a broken file at each reading."""


def _from_environment(_: yaml.SafeLoader, node: yaml.Node) -> str:
    name, _gap, default = str(node.value).partition(" ")
    return os.environ.get(name, default)


_Loader.add_constructor("!env_var", _from_environment)
_Loader.add_multi_constructor("!include", lambda *_: None)


class SecretFiles:
    """Searches once. After that it lists only a changed folder, and parses only a changed file."""

    def __init__(self, folder: str) -> None:
        self._top = folder
        self._values_by_text: dict[str, list[str]] = {}
        self._includes_by_text: dict[str, list[tuple[str, str]]] = {}

    def read(self) -> list[str]:
        """Return every value met so far, as written and as Core reads it.

        A value that has left its file stays, since a loaded automation keeps it.
        """
        paths = list(_files(self._top))
        for path in paths:
            # What cannot be read, Core cannot read either.
            with suppress(OSError):
                text = path.read_text(encoding="utf-8", errors="replace")
                if text not in self._values_by_text:
                    self._values_by_text[text] = list(_values(text))
                    self._includes_by_text[text] = _includes(text)
                included = _included(path.parent, self._includes_by_text[text])
                paths += {file.parent.resolve() / file.name for file in included}.difference(paths)
        return list(set().union(*self._values_by_text.values()))


def _files(top: str) -> Iterator[Path]:
    waiting, seen = deque([top]), set[tuple[int, int]]()
    while waiting and len(seen) < MAX_FOLDERS:
        folder = waiting.popleft()
        with suppress(OSError):
            status = os.stat(folder)  # noqa: PTH116
            if (identity := (status.st_dev, status.st_ino)) in seen:
                continue
            seen.add(identity)
            settled = time.time() - status.st_mtime > _SETTLE_SECONDS
            stamp = (identity, status.st_mtime_ns, status.st_ctime_ns)
            names = _listed_at(folder, stamp) if settled else _listed(folder)
            waiting += (f"{folder}/{name}" for name in names if name != SECRETS_FILE)
            if SECRETS_FILE in names:
                yield Path(folder, SECRETS_FILE)


@lru_cache(maxsize=2 * MAX_FOLDERS)
def _listed_at(folder: str, _stamp: object) -> list[str]:
    return _listed(folder)


def _listed(folder: str) -> list[str]:
    """Return the names of a folder's secrets.yaml and of the folders to search in it."""
    with os.scandir(folder) as entries:
        wanted = (e.name for e in entries if e.name == SECRETS_FILE or _may_be_folder(e))
        return [name for name in wanted if name not in _SKIPPED]


def _may_be_folder(entry: os.DirEntry[str]) -> bool:
    try:
        # A link's target can turn up later, with no change to the folder that holds the link.
        return entry.is_dir() or (entry.is_symlink() and not entry.is_file())
    except OSError:
        return False


def _includes(text: str) -> list[tuple[str, str]]:
    """Return the tag and the path of each include."""
    try:
        scalars = (e for e in yaml.parse(text) if isinstance(e, yaml.ScalarEvent))
        found = [(e.tag, e.value) for e in scalars if e.tag and e.tag.startswith("!include")]
    except yaml.YAMLError, ValueError:
        found = _INCLUDE.findall(text)
    return [(tag, name) for tag, name in found if name and name.isprintable()]


def _included(folder: Path, includes: list[tuple[str, str]]) -> Iterator[Path]:
    for tag, name in includes:
        yield from [folder / name] if tag == "!include" else _yaml_files(folder / name)


def _yaml_files(top: Path) -> Iterator[Path]:
    """Yield what an `!include_dir_*` takes from a folder: YAML at any depth, unless hidden."""
    for folder, folders, names in os.walk(top):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(folder, name) for name in fnmatch.filter(names, "[!.]*.yaml"))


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
