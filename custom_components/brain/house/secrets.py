"""Gathers what is secret in this house into a redactor."""

import asyncio
from collections.abc import Iterator, Mapping
from enum import StrEnum
import logging
import re
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CALL_SERVICE, EVENT_CORE_CONFIG_UPDATE, Platform
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.start import async_at_started
from homeassistant.util.hass_dict import HassKey

from ..base.redaction import Redactor
from ..base.redaction.known import credentials
from ..base.states import ABSENT, number
from ..base.translation import sentences_in
from ..compat.entities import entities_of, raw_config
from ..compat.webhooks import webhook_ids
from ..const import DOMAIN
from .log_filter import hold_log, redact_log
from .secret_files import SecretFiles

_LOGGER = logging.getLogger(__name__)

_YAML_WORDS: Final = ("true", "false", "none", "null", "redacted")
_WORD: Final = re.compile(r"[a-z]+")


class _Secrets:
    """What is known of the secrets since Core's start. It outlives a reload of the entry."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass, self._files = hass, SecretFiles(hass.config.config_dir)
        self._turn = asyncio.Lock()
        self._is_due = False

    async def async_redactor(self) -> Redactor:
        async with self._turn:
            self._is_due = False
            filed = await self._hass.async_add_executor_job(self._files.read)
            known = await _async_gather(self._hass, filed)
            if not self._is_due:
                redact_log(known)
            return known

    @callback
    def refresh_soon(self, _: object = None) -> None:
        """Look again in the background, and only once more for a burst of reloads."""
        hold_log()
        if not self._is_due:
            self._is_due = True
            task = self._hass.async_create_background_task(self.async_redactor(), "brain secrets")
            task.add_done_callback(self._on_refreshed)

    def _on_refreshed(self, task: asyncio.Task[Redactor]) -> None:
        if task.cancelled() or task.exception():
            self._is_due = False
            # What was known before may lack the very secret that this look was for.
            redact_log(None)
            if not task.cancelled():
                _LOGGER.error("Could not gather the secrets", exc_info=task.exception())


_secrets: Final = singleton(HassKey[_Secrets](f"{DOMAIN}_secrets"))(_Secrets)


async def async_redactor(hass: HomeAssistant) -> Redactor:
    """Return a redactor for the house as it is now, which brAIn's log then uses too."""
    return await _secrets(hass).async_redactor()


@callback
def guard_log(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Redact brAIn's log, and look for secrets again whenever Core may have read new ones."""

    @callback
    def is_reload(data: Mapping[str, Any]) -> bool:
        return str(data.get("service")).startswith("reload")

    refresh = _secrets(hass).refresh_soon
    refresh()
    entry.async_on_unload(hass.bus.async_listen(EVENT_CALL_SERVICE, refresh, is_reload))
    entry.async_on_unload(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, refresh))
    if hass.state is not CoreState.running:
        entry.async_on_unload(async_at_started(hass, refresh))


async def _async_gather(hass: HomeAssistant, filed: list[str]) -> Redactor:
    rules = (*entities_of(hass, "automation"), *entities_of(hass, "script"))
    settings = [
        *(part for e in hass.config_entries.async_entries() for part in (e.data, e.options)),
        *map(raw_config, rules),
    ]
    secrets, states = [*filed, *webhook_ids(hass)], hass.states.async_all()
    coordinates = [hass.config.latitude, hass.config.longitude]
    ordinary, sentences = [*_house_words(hass)], [*sentences_in(hass, "en").items()]

    def build() -> Redactor:
        secrets.extend(credentials(settings))
        for state in states:
            secrets.extend(credentials(state.attributes))
            ordinary.extend((state.entity_id, state.domain))
            if state.attributes.get("mode") == "password":
                secrets.append(state.state)
            if state.domain == "zone":
                place = (number(state.attributes.get(key)) for key in ("latitude", "longitude"))
                coordinates.extend(filter(None, place))
        ordinary.extend(w for pair in sentences for w in _WORD.findall(" ".join(pair).lower()))
        # The states, device classes and the like of Core and of brAIn, on which decoding depends.
        ordinary.extend(member.value for kind in StrEnum.__subclasses__() for member in kind)
        return Redactor(secrets, coordinates=coordinates, ordinary=ordinary)

    return await hass.async_add_executor_job(build)


def _house_words(hass: HomeAssistant) -> Iterator[str]:
    """Yield words that a secrets.yaml often holds, and that the house is described in anyway."""
    yield from (*_YAML_WORDS, *ABSENT, *Platform, *hass.config.top_level_components)
    yield from (hass.config.time_zone, hass.config.language)
    for area in ar.async_get(hass).async_list_areas():
        yield from (area.id, area.name)
