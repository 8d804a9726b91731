"""The button that runs a pass."""

from typing import override

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .base.translation import as_service_errors
from .coordinator import Coordinator
from .entity import AdminEntity
from .runtime import BrainEntry

PARALLEL_UPDATES = 1
RUN_CHECKS = ButtonEntityDescription(key="run_checks")


async def async_setup_entry(
    hass: HomeAssistant, entry: BrainEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the button."""
    async_add_entities([RunChecksButton(entry, Platform.BUTTON, RUN_CHECKS)])


class RunChecksButton(AdminEntity, ButtonEntity):
    """Runs a pass now."""

    @override
    async def async_press(self) -> None:
        """Run the pass."""
        await self.async_authorise()
        with as_service_errors(self.hass):
            await self.brain[Coordinator].async_run_now()
