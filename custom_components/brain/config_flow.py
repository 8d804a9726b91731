"""Adding brAIn, which asks nothing, and its optional API key."""

from collections.abc import Mapping
from typing import Any, Final, override

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
)
from homeassistant.const import CONF_API_KEY
from homeassistant.core import callback
from homeassistant.helpers import selector
import voluptuous as vol

from .base.errors import BrainError
from .base.translation import render
from .const import DOMAIN, NAME
from .language import claude
from .options_flow import BrainOptionsFlow

_KEY_SCHEMA: Final = vol.Schema(
    {
        vol.Optional(CONF_API_KEY): selector.TextSelector(
            selector.TextSelectorConfig(type=selector.TextSelectorType.PASSWORD)
        )
    }
)


class BrainConfigFlow(ConfigFlow, domain=DOMAIN):
    """Creates the one entry, and keeps its key."""

    VERSION = 1

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Say what brAIn will do, and add it on a confirmation."""
        if user_input is None:
            return self.async_show_form(step_id="user")
        return self.async_create_entry(title=NAME, data={})

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Add, change or remove the key."""
        return await self._async_key_step("reconfigure", self._get_reconfigure_entry(), user_input)

    async def async_step_reauth(self, entry_data: Mapping[str, Any]) -> ConfigFlowResult:
        """Ask again, because Anthropic has refused the key."""
        return await self.async_step_reauth_confirm()

    async def async_step_reauth_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Replace the refused key, or carry on without one."""
        return await self._async_key_step("reauth_confirm", self._get_reauth_entry(), user_input)

    async def _async_key_step(
        self, step_id: str, entry: ConfigEntry, user_input: dict[str, Any] | None
    ) -> ConfigFlowResult:
        """Keep a key that Anthropic accepts. The stored one is never sent to the browser."""
        if user_input is None:
            return self.async_show_form(step_id=step_id, data_schema=_KEY_SCHEMA)
        data = {name: value for name, value in entry.data.items() if name != CONF_API_KEY}
        if not (key := user_input.get(CONF_API_KEY, "").strip()):
            return self.async_update_reload_and_abort(entry, data=data, reason="no_key")
        try:
            await claude.async_list_models(self.hass, key)
        except BrainError as error:
            refused = error.message.key == "model_bad_key"
            return self.async_show_form(
                step_id=step_id,
                data_schema=_KEY_SCHEMA,
                errors={"base": "invalid_auth" if refused else "cannot_connect"},
                description_placeholders={"reason": render(self.hass, error.message)},
            )
        return self.async_update_reload_and_abort(entry, data=data | {CONF_API_KEY: key})

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> BrainOptionsFlow:
        """Return the options flow."""
        return BrainOptionsFlow()
