"""The dashboards' configs and resources, and the energy dashboard's settings."""

from typing import Any, Final

from homeassistant.components import lovelace
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from ..base.errors import UnreadableError
from .probe import reading

_CORE: Final[Any] = lovelace


async def async_configs(hass: HomeAssistant) -> list[Any]:
    """Return every dashboard's config, stored or in YAML."""
    if "lovelace" not in hass.config.components:
        return []
    configs = []
    with reading("lovelace"):
        const = _CORE.const
        for name, dashboard in list(hass.data[const.LOVELACE_DATA].dashboards.items()):
            try:
                configs.append(await dashboard.async_load(force=False))
            except (HomeAssistantError, OSError) as error:
                # One that was never edited has no config: Core draws it from the registries.
                if not isinstance(error, const.ConfigNotFound) or dashboard.mode != "storage":
                    raise UnreadableError(
                        "unused_dashboard_unreadable", name=name or "lovelace"
                    ) from error
    return configs


@callback
def energy_settings(hass: HomeAssistant) -> Any:
    """Return what the energy dashboard is set to show, if anything."""
    with reading("energy"):
        return hass.data["energy_manager"].data if "energy" in hass.config.components else None


async def async_list_only(hass: HomeAssistant, path: str, url: str | None) -> None:
    """Leave one address of a script, or none, among the dashboard resources."""
    with reading("lovelace"):
        resources = hass.data[_CORE.const.LOVELACE_DATA].resources
        # Resources that are kept in YAML are the user's to edit.
        if not isinstance(resources, _CORE.resources.ResourceStorageCollection):
            return
        # The list is empty until something has made Core read it.
        await resources.async_get_info()
        for item in resources.async_items():
            if item["url"] == url:
                url = None
            elif item["url"].partition("?")[0] == path:
                await resources.async_delete_item(item["id"])
        if url:
            await resources.async_create_item({"res_type": "module", "url": url})
