"""Reads the values of every secrets.yaml in the config folder. This blocks."""

from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
import os
from pathlib import Path
from typing import Any, Final

import yaml

from ..redaction import SECRETS_FILE

# Large folders that hold no configuration.
_SKIPPED: Final = frozenset(
    {".git", ".storage", ".esphome", ".venv", "__pycache__", "node_modules"}
    | {"custom_components", "deps", "media", "tts", "www"}
)
# A link may lead to a whole disk. The nearest folders are read first.
MAX_FOLDERS: Final = 2_000


class _Loader(yaml.SafeLoader):
    """Reads values as Core does. Core's own loader would log a broken file at each reading."""


def _from_environment(_: yaml.SafeLoader, node: yaml.Node) -> str:
    name, _gap, default = str(node.value).partition(" ")
    return os.environ.get(name, default)


_Loader.add_constructor("!env_var", _from_environment)


def read_secrets(folder: str) -> set[str]:
    """Return each value, both as it is written and as Core reads it."""
    return {value for path in _files(Path(folder)) for value in _values(path)}


def _files(top: Path) -> Iterator[Path]:
    waiting, seen = deque([top]), set[Path]()
    while waiting and len(seen) < MAX_FOLDERS:
        folder = waiting.popleft()
        if (real := folder.resolve()) in seen:
            continue
        seen.add(real)
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if entry.name == SECRETS_FILE:
                    yield Path(entry)
                elif entry.name not in _SKIPPED and _is_folder(entry):
                    waiting.append(Path(entry))


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:
        return False


def _values(path: Path) -> Iterator[str]:
    try:
        text = path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        # Core cannot read it either, so nothing came from it.
        return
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
