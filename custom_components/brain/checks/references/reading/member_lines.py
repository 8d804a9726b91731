"""Finds where the members of scenes and groups are written. Core keeps no marks on them."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.hass_dict import HassKey

from ....automations.config import as_list
from ....compat.yaml_marks import file_of
from ....const import DOMAIN
from ...reading.positions import Stamp, configured, stamp_of

# A scene's or a group's domain, its name or key, and a member.
type Member = tuple[str, str, str]

type _Read = tuple[object, Mapping[str, Stamp], Mapping[Member, str]]

_READ: Final = HassKey[_Read](f"{DOMAIN}_member_lines")


async def async_marked(hass: HomeAssistant, version: object) -> Mapping[Member, str]:
    """Return each member as Core's loader marks it. The files are read once for each save."""
    read = hass.data[_READ] = await hass.async_add_executor_job(
        _updated, hass.data.get(_READ), version, hass.config.config_dir
    )
    return read[2]


def _updated(known: _Read | None, version: object, folder: str) -> _Read:
    if known and known[0] == version and all(stamp_of(f) == s for f, s in known[1].items()):
        return known
    marked = _read(folder)
    files = {file_of(text) for text in marked.values()}
    return version, {file: stamp_of(file) for file in files if file}, marked


def _read(folder: str) -> Mapping[Member, str]:
    try:
        blocks = configured(folder)
    except HomeAssistantError, OSError:
        # The finding stands without its line.
        return {}
    return {
        (str(key).partition(" ")[0], str(label), member.strip().lower()): text
        for key, block in blocks
        for label, texts in _lists(block, keyed=key == "group")
        for text in (texts if isinstance(texts, Mapping) else as_list(texts))
        if isinstance(text, str)
        for member in text.split(",")
    }


def _lists(block: Any, *, keyed: bool) -> Iterator[tuple[Any, Any]]:
    if keyed and isinstance(block, Mapping):
        for key, group in block.items():
            yield key, group.get("entities") if isinstance(group, Mapping) else group
    for entry in as_list(block):
        if isinstance(entry, Mapping) and "entities" in entry:
            yield entry.get("name"), entry["entities"]
