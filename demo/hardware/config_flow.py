"""Adds the hardware again after someone has removed it."""

from typing import Any

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult

from .devices import DOMAIN


class HardwareFlow(ConfigFlow, domain=DOMAIN):
    """A flow that asks nothing."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Create the entry."""
        return self.async_create_entry(title="Demo hardware", data={})
