"""What brAIn's entities share: one service device, and an update when anything changes."""

from contextvars import ContextVar
from typing import override

from homeassistant.core import Context, callback
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity, EntityDescription

from .base.status import SIGNAL_CHANGED
from .const import DOMAIN, NAME
from .findings.permissions import async_may_answer
from .runtime import BrainEntry

# Core runs the call in a task of its own, which inherits this. The list lets it be used once.
_CALLER: ContextVar[list[Context]] = ContextVar("brain_caller")


class BrainEntity(Entity):
    """An entity of the brAIn device."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, entry: BrainEntry, platform: str, description: EntityDescription) -> None:
        self.brain = entry.runtime_data
        self.entity_description = description
        # Automations are written against these ids, so they do not follow the language.
        self.entity_id = f"{platform}.{DOMAIN}_{description.key}"
        self._attr_translation_key = description.key
        self._attr_unique_id = f"{entry.entry_id}_{description.key}"
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, entry.entry_id)},
            name=NAME,
            entry_type=DeviceEntryType.SERVICE,
            configuration_url=f"homeassistant://{DOMAIN}",
        )

    @override
    async def async_added_to_hass(self) -> None:
        """Follow brAIn's changes."""
        self.async_on_remove(
            async_dispatcher_connect(self.hass, SIGNAL_CHANGED, self.async_write_ha_state)
        )


class AdminEntity(BrainEntity):
    """An entity that Core lets every user operate, and brAIn only administrators."""

    @callback
    @override
    def async_set_context(self, context: Context) -> None:
        """Note who makes the call that follows."""
        super().async_set_context(context)
        _CALLER.set([context])

    async def async_authorise(self) -> None:
        """Refuse a call that is neither an administrator's nor an automation's."""
        # An action names its caller just before the call. An intent names nobody, and is refused.
        callers = _CALLER.get(None)
        context = callers.pop() if callers else None
        if context is None or not await async_may_answer(self.hass, context):
            raise Unauthorized(context=context, entity_id=self.entity_id)
