"""Finds where loaded configs are written now.

Core keeps an unchanged entry through a reload, with the lines that it had when it was loaded, and
a save in Core's editor writes the whole file anew.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from homeassistant.config import YAML_CONFIG_FILE, load_yaml_config_file
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.yaml import Secrets, load_yaml

from ...automations.body import fingerprint
from ...automations.config import Config
from ...compat.yaml_marks import file_of, line_of
from ...const import DOMAIN

type Stamp = tuple[int, int] | None

_ENTRY_KEYS: Final = ("action", "actions", "sequence", "use_blueprint")


@dataclass(frozen=True, slots=True)
class Written:
    """A loaded config, the file that Core read it from, and its id or its key there."""

    config: Config
    file: str
    entry_id: str | None


@dataclass(frozen=True, slots=True)
class _Placed:
    loaded: Config
    stamp: Stamp
    config: Config


_PLACED: Final = HassKey[dict[str, _Placed]](f"{DOMAIN}_positions")


def stamp_of(file: str) -> Stamp:
    """Return what changes when a file is saved. Blocking."""
    try:
        status = Path(file).stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def configured(folder: str) -> list[tuple[Any, Any]]:
    """Return each key of configuration.yaml and of its packages, with its value. Blocking."""
    config = load_yaml_config_file(f"{folder}/{YAML_CONFIG_FILE}", Secrets(Path(folder)))
    packages = (config.pop("homeassistant", None) or {}).get("packages") or {}
    parts = (part for part in (config, *packages.values()) if isinstance(part, Mapping))
    return [pair for part in parts for pair in part.items()]


async def async_placed(hass: HomeAssistant, entries: Mapping[str, Written]) -> dict[str, Config]:
    """Return each config with its strings marked with their present lines."""
    placed = hass.data[_PLACED] = await hass.async_add_executor_job(
        _updated, hass.data.get(_PLACED, {}), entries, hass.config.config_dir
    )
    return {name: each.config for name, each in placed.items()}


def forget(hass: HomeAssistant) -> None:
    """Let go of the configs."""
    hass.data.pop(_PLACED, None)


def _updated(
    before: Mapping[str, _Placed], entries: Mapping[str, Written], folder: str
) -> dict[str, _Placed]:
    stamps = {file: stamp_of(file) for file in {entry.file for entry in entries.values()}}
    files: dict[str, _File | None] = {}
    placed = {}
    for name, entry in entries.items():
        known, stamp = before.get(name), stamps[entry.file]
        if not known or known.loaded is not entry.config or known.stamp != stamp:
            if entry.file not in files:
                files[entry.file] = _read(entry.file, folder)
            file = files[entry.file]
            known = _Placed(entry.config, stamp, file.marked(entry) if file else entry.config)
        placed[name] = known
    return placed


def _read(file: str, folder: str) -> _File | None:
    try:
        return _File(load_yaml(file, Secrets(Path(folder))))
    except HomeAssistantError, OSError, RecursionError, ValueError:
        return None


class _File:
    """The automations and scripts in a file."""

    def __init__(self, document: Any) -> None:
        self._by_id: dict[str, list[Config]] = {}
        self._entries: list[Config] = []
        for key, node in _nodes(document, None, set(), into_entries=False):
            if _is_entry(node):
                self._entries.append(node)
                self._by_id.setdefault(str(node.get("id", key)), []).append(node)

    def marked(self, entry: Written) -> Config:
        """Return a config with this file's marks. What the file no longer holds has none."""
        config, found = entry.config, self._by_id.get(entry.entry_id or "", [])
        if not found:
            found = [
                other
                for other in self._entries
                if all(other.get(key) == config.get(key) for key in ("id", "alias"))
            ]
        if len(found) > 1:
            body = fingerprint(config)
            found = [other for other in found if fingerprint(other) == body] or found
        marker = _Marker(entry.file, found[0] if found else {})
        marked: Config = marker.marked(config, marker.entry)
        return marked if marker.has_moved else config


class _Marker:
    """Copies a config, taking each string from the entry as it is written now."""

    def __init__(self, file: str, entry: Config) -> None:
        self._file, self.entry, self.has_moved = file, entry, False

    def marked(self, old: Any, new: Any) -> Any:
        if isinstance(old, Mapping):
            pairs = {key: (key, new[key]) for key in new} if isinstance(new, Mapping) else {}
            # Core renames `service` as it validates.
            pairs.setdefault("action", pairs.get("service", (None, None)))
            return {
                self.marked(key, pair[0]): self.marked(item, pair[1])
                for key, item in old.items()
                for pair in [pairs.get(key, (None, None))]
            }
        if isinstance(old, list):
            others = new if isinstance(new, list) and len(new) == len(old) else [None] * len(old)
            return list(map(self.marked, old, others, strict=True))
        if not isinstance(old, str) or file_of(old) != self._file:
            return old
        if old != new:
            # A blueprint's inputs are not where they are written.
            texts = (node for _, node in _nodes(self.entry, None, set(), into_entries=True))
            new = next((text for text in texts if text == old), "".join(old))
        self.has_moved |= line_of(new) != line_of(old)
        return new


def _is_entry(node: Any) -> bool:
    return isinstance(node, Mapping) and any(key in node for key in _ENTRY_KEYS)


def _nodes(node: Any, key: Any, seen: set[int], *, into_entries: bool) -> Iterator[tuple[Any, Any]]:
    """Yield a node and all in it, each with its key. What an alias repeats is yielded once."""
    if id(node) in seen:
        return
    seen.add(id(node))
    yield key, node
    if isinstance(node, list):
        for item in node:
            yield from _nodes(item, None, seen, into_entries=into_entries)
    elif isinstance(node, Mapping) and (into_entries or not _is_entry(node)):
        for name, item in node.items():
            yield from _nodes(item, name, seen, into_entries=into_entries)
