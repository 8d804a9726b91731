"""Gathers what is secret in this house into a redactor."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
import re
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CALL_SERVICE, EVENT_CORE_CONFIG_UPDATE, Platform
from homeassistant.core import CoreState, HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.translation import async_get_cached_translations
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..model.states import ABSENT, number
from ..redaction import Redactor
from ..redaction.known import credentials
from .log_filter import redact_log
from .members import entities_of
from .secret_files import read_secrets

# Every value that a secrets.yaml has held since the start: a loaded automation keeps the old one.
_SEEN: Final = HassKey[set[str]](f"{DOMAIN}_secrets")
_YAML_WORDS: Final = ("true", "false", "none", "null", "redacted")
_WORD: Final = re.compile(r"[a-z]+")


async def async_redactor(hass: HomeAssistant) -> Redactor:
    """Return a redactor for the house as it is now, which brAIn's log then uses too."""
    seen = hass.data.setdefault(_SEEN, set())
    seen |= await hass.async_add_executor_job(read_secrets, hass.config.config_dir)
    rules = (*entities_of(hass, "automation"), *entities_of(hass, "script"))
    settings = [
        *(part for e in hass.config_entries.async_entries() for part in (e.data, e.options)),
        *(getattr(rule, "raw_config", None) for rule in rules),
    ]
    redactor = await hass.async_add_executor_job(
        _build,
        [*seen, *hass.data.get("webhook", ())],
        settings,
        hass.states.async_all(),
        [hass.config.latitude, hass.config.longitude],
        [*_house_words(hass)],
        [*async_get_cached_translations(hass, "en", "common", DOMAIN).items()],
    )
    redact_log(redactor)
    return redactor


async def async_guard_log(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Redact brAIn's log, and look for secrets again whenever Core may have read new ones."""

    async def refresh(_: object) -> None:
        await async_redactor(hass)

    @callback
    def is_reload(data: Mapping[str, Any]) -> bool:
        return str(data.get("service")).startswith("reload")

    await async_redactor(hass)
    entry.async_on_unload(hass.bus.async_listen(EVENT_CALL_SERVICE, refresh, is_reload))
    entry.async_on_unload(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, refresh))
    if hass.state is not CoreState.running:
        entry.async_on_unload(async_at_started(hass, refresh))


def _build(
    secrets: list[str],
    settings: list[Any],
    states: list[State],
    coordinates: list[float],
    ordinary: list[str],
    sentences: list[tuple[str, str]],
) -> Redactor:
    secrets += credentials(settings)
    for state in states:
        secrets += credentials(state.attributes)
        ordinary += (state.entity_id, state.domain)
        if state.attributes.get("mode") == "password":
            secrets.append(state.state)
        if state.domain == "zone":
            place = (number(state.attributes.get(key)) for key in ("latitude", "longitude"))
            coordinates += filter(None, place)
    ordinary += (word for pair in sentences for word in _WORD.findall(" ".join(pair).lower()))
    # The states, device classes and the like of Core and of brAIn, on which decoding depends.
    ordinary += (member.value for kind in StrEnum.__subclasses__() for member in kind)
    return Redactor(secrets, coordinates=coordinates, ordinary=ordinary)


def _house_words(hass: HomeAssistant) -> Iterator[str]:
    """Yield words that a secrets.yaml often holds, and that the house is described in anyway."""
    yield from (*_YAML_WORDS, *ABSENT, *Platform, *hass.config.top_level_components)
    yield from (hass.config.time_zone, hass.config.language)
    for area in ar.async_get(hass).async_list_areas():
        yield from (area.id, area.name)
