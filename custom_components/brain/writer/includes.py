"""Tells whether configuration.yaml loads a file, without reading any secret. This blocks."""

from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path
from typing import Final

import yaml

from ..base.errors import RefusedError
from . import disk, sizes
from .layout import as_core_reads

_MAX_DEPTH: Final = 10

# A node, and the file whose folder its includes are relative to.
type _Located = tuple[yaml.Node | None, Path]


def require_included(path: Path, domain: str) -> None:
    """Refuse, naming the line to add, unless Core loads a file as a domain's list."""
    top = _mapping(_compose(path.with_name("configuration.yaml")))
    wanted = path.resolve()
    for section in chain([top], _packages(top)):
        for key, value in section.items():
            if key.partition(" ")[0] == domain and _loads(value, wanted):
                return
    # A second plain key would replace the first, and unload everything under it.
    keys = chain([domain, f"{domain} ui"], (f"{domain} ui{n}" for n in count(2)))
    key = next(key for key in keys if key not in top)
    raise RefusedError("writer_not_included", file=path.name, line=f"{key}: !include {path.name}")


def _loads(value: _Located, wanted: Path, depth: int = 0) -> bool:
    node, source = value
    if not isinstance(node, yaml.ScalarNode) or depth > _MAX_DEPTH:
        return False
    named = source.parent / node.value
    if node.tag == "!include":
        return named.resolve() == wanted or _loads(_compose(named), wanted, depth + 1)
    return node.tag == "!include_dir_merge_list" and any(
        file.resolve() == wanted for file in _files(named)
    )


def _packages(top: dict[str, _Located]) -> Iterator[dict[str, _Located]]:
    if "homeassistant" in top and (packages := _mapping(top["homeassistant"]).get("packages")):
        for package in _mapping(packages).values():
            yield _mapping(package)


def _mapping(value: _Located, depth: int = 0) -> dict[str, _Located]:
    """Return a mapping's values, following includes. As in Core, a repeated key's last wins."""
    node, source = value
    if isinstance(node, yaml.MappingNode):
        merged: dict[str, _Located] = {}
        own: dict[str, _Located] = {}
        for key, item in node.value:
            if key.value == "<<" and depth <= _MAX_DEPTH:
                merged |= _mapping((item, source), depth + 1)
            else:
                own[str(key.value)] = (item, source)
        return merged | own
    if not isinstance(node, yaml.ScalarNode) or depth > _MAX_DEPTH:
        return {}
    named = source.parent / node.value
    if node.tag == "!include":
        return _mapping(_compose(named), depth + 1)
    if node.tag == "!include_dir_named":
        return {file.stem: _compose(file) for file in _files(named)}
    if node.tag == "!include_dir_merge_named":
        parts = (_mapping(_compose(file), depth + 1) for file in _files(named))
        return {key: item for part in parts for key, item in part.items()}
    return {}


def _files(folder: Path) -> Iterator[Path]:
    for root, folders, names in folder.walk():
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in sorted(names):
            if name.endswith(".yaml") and not name.startswith(".") and name != "secrets.yaml":
                yield root / name


def _compose(path: Path) -> _Located:
    content = disk.read(path)
    sizes.require_plain(path.name, content)
    try:
        return as_core_reads(lambda loader: yaml.compose(content, Loader=loader)), path
    # An escape beyond Unicode leaves the Python loader as it is.
    except (yaml.YAMLError, ValueError, OverflowError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        line = str(mark.line + 1 if mark else 1)
        raise RefusedError("writer_broken_line", file=path.name, line=line) from error
