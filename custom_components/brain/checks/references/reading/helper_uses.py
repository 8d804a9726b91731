"""The places in which a helper can be put to use."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from homeassistant.config import YAML_CONFIG_FILE
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.script_variables import ScriptVariables
from homeassistant.helpers.template import Template
from homeassistant.util.hass_dict import HassKey

from ....base.errors import UnreadableError
from ....compat.dashboards import energy_settings
from ....compat.entities import template_configs
from ....const import DOMAIN, HOUR
from ...reading.positions import configured
from ..mentions import Mentions, mentions_in

# Parsing every included file takes seconds on a Pi. An edit to one of them shows within this time.
YAML_KEPT_SECONDS: Final = HOUR
# The first three only filter an entity's history. The others are read as Core has loaded them.
_NOT_USES: Final = frozenset({"recorder", "logbook", "history", "automation", "script"})


@dataclass(frozen=True, slots=True)
class _YamlRead:
    at: float
    modified: int
    mentions: Mentions


_YAML: Final = HassKey[_YamlRead](f"{DOMAIN}_yaml_mentions")


@callback
def loaded_settings(hass: HomeAssistant) -> list[Any]:
    """Return the settings of every integration entry, template entity and the energy dashboard."""
    settings = [energy_settings(hass), *template_configs(hass)]
    for entry in hass.config_entries.async_entries():
        if entry.domain != DOMAIN:
            settings += [entry.data, entry.options, *(s.data for s in entry.subentries.values())]
    return settings


def texts_in(value: Any) -> Iterator[Any]:
    """Yield the leaves of validated settings, templates as their text."""
    if isinstance(value, ScriptVariables):
        value = value.as_dict()
    if isinstance(value, Mapping):
        value = list(value.items())
    if isinstance(value, list | tuple):
        for item in value:
            yield from texts_in(item)
    else:
        yield value.template if isinstance(value, Template) else value


async def async_yaml_mentions(hass: HomeAssistant, now: float) -> Mentions:
    """Return what configuration.yaml, the files that it includes and the custom templates name."""
    folder = Path(hass.config.config_dir)
    try:
        read = await hass.async_add_executor_job(_read_yaml, folder, hass.data.get(_YAML), now)
    except (HomeAssistantError, OSError) as error:
        # The parser's own words can quote a line that holds a password.
        raise UnreadableError("unused_yaml_unreadable") from error
    hass.data[_YAML] = read
    return read.mentions


def _read_yaml(folder: Path, before: _YamlRead | None, now: float) -> _YamlRead:
    path = folder / YAML_CONFIG_FILE
    modified = path.stat().st_mtime_ns if path.exists() else 0
    if before and before.modified == modified and 0 <= now - before.at < YAML_KEPT_SECONDS:
        return before
    blocks = configured(str(folder)) if modified else []
    uses = [value for key, value in blocks if str(key).partition(" ")[0] not in _NOT_USES]
    macros = (folder / "custom_templates").rglob("*.jinja")
    uses += [file.read_text(encoding="utf-8", errors="replace") for file in macros]
    return _YamlRead(now, modified, mentions_in(uses))
