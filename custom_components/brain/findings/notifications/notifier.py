"""Hands a notification to the notify action or entity that the user chose."""

import asyncio
import logging
from typing import Any, Final

from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import CoreState, HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ...base.message import Message
from .wording import Notice

_LOGGER = logging.getLogger(__name__)

NOTIFY: Final = "notify"
SEND_MESSAGE: Final = "send_message"
TIMEOUT_SECONDS: Final = 30
_PHONES: Final = "mobile_app"


class Notifier:
    """Sends, and remembers why it could not."""

    def __init__(self, hass: HomeAssistant, chosen: str | None) -> None:
        self._hass = hass
        self._name = (chosen or "").removeprefix(f"{NOTIFY}.")
        self._failure: Message | None = None

    @property
    def chosen(self) -> bool:
        """Tell whether there is a notifier other than Core's persistent notifications."""
        return self._name not in ("", "persistent_notification")

    @property
    def problem(self) -> Message | None:
        """Return what is wrong, without a name or an error's text: bug reports carry it."""
        if self.chosen and self._hass.state is CoreState.running and not self._service():
            return Message("notify_missing")
        return self._failure

    async def async_send(self, notice: Notice) -> bool:
        """Send one notification, and tell whether the notifier took it."""
        if (service := self._service()) is None:
            _LOGGER.warning("Cannot notify: %s.%s is missing or unavailable", NOTIFY, self._name)
            return False
        data: dict[str, Any] = {"title": notice.title, "message": notice.text}
        if service == SEND_MESSAGE:
            data[ATTR_ENTITY_ID] = f"{NOTIFY}.{self._name}"
        elif service.startswith(f"{_PHONES}_"):
            data["data"] = notice.for_phone
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._hass.services.async_call(NOTIFY, service, data, blocking=True)
        except Exception as error:  # noqa: BLE001 - a notifier raises whatever its library does
            _LOGGER.warning("Cannot notify: %s.%s raised %r", NOTIFY, self._name, error)
            self._failure = Message.of("notify_failed", error=type(error).__name__)
            return False
        self._failure = None
        return True

    def _service(self) -> str | None:
        hass, entity_id = self._hass, f"{NOTIFY}.{self._name}"
        for name in (self._name, self._phone_service(entity_id)):
            if name and name != SEND_MESSAGE and hass.services.has_service(NOTIFY, name):
                return name
        # Core skips an unavailable entity without raising.
        state = hass.states.get(entity_id)
        return SEND_MESSAGE if state and state.state != STATE_UNAVAILABLE else None

    def _phone_service(self, entity_id: str) -> str | None:
        """Return the action behind a phone's notify entity, since only the action takes buttons."""
        entity = er.async_get(self._hass).async_get(entity_id)
        if entity is None or entity.platform != _PHONES:
            return None
        entry = self._hass.config_entries.async_get_entry(entity.config_entry_id or "")
        return slugify(f"{_PHONES}_{entry.data.get('device_name')}") if entry else None
