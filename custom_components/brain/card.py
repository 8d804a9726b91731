"""Serves the frontend bundle, and keeps the sidebar panel."""

from hashlib import sha256
import logging
from pathlib import Path

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http import StaticPathConfig
from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.hass_dict import HassKey

from .compat import dashboards
from .const import DOMAIN, NAME

_LOGGER = logging.getLogger(__name__)

BUNDLE = Path(__file__).parent / "www" / "brain.js"
BUNDLE_PATH = "/brain_static/brain.js"

_BUNDLE_URL: HassKey[str] = HassKey(f"{DOMAIN}_bundle_url")


async def async_serve(hass: HomeAssistant) -> None:
    """Put the bundle on every page; call once, as Core cannot unregister a path."""
    content = await hass.async_add_executor_job(BUNDLE.read_bytes)
    await hass.http.async_register_static_paths([StaticPathConfig(BUNDLE_PATH, str(BUNDLE))])
    # Browsers keep a static file for a month, so each build needs an address of its own.
    url = hass.data[_BUNDLE_URL] = f"{BUNDLE_PATH}?v={sha256(content).hexdigest()[:12]}"
    frontend.add_extra_js_url(hass, url)


async def async_add_resource(hass: HomeAssistant) -> None:
    """List the bundle as a dashboard resource, which Core stores.

    A page that loads while Core starts is given no script of brAIn's. It is given the resources,
    and finds this one in the browser's cache.
    """
    await _async_list_only(hass, hass.data[_BUNDLE_URL])


async def async_remove_resource(hass: HomeAssistant) -> None:
    """Take the bundle off the dashboard resources."""
    await _async_list_only(hass, None)


async def _async_list_only(hass: HomeAssistant, url: str | None) -> None:
    try:
        await dashboards.async_list_only(hass, BUNDLE_PATH, url)
    # Every page that loads later does without the resource.
    except Exception as error:  # noqa: BLE001
        _LOGGER.warning("Could not update the dashboard resources: %r", error.__cause__ or error)


async def async_add_panel(hass: HomeAssistant) -> None:
    """Add the panel to administrators' sidebars, unless it has stayed through a reload."""
    if frontend.async_panel_exists(hass, DOMAIN):
        return
    await panel_custom.async_register_panel(
        hass,
        frontend_url_path=DOMAIN,
        webcomponent_name="brain-panel",
        sidebar_title=NAME,
        sidebar_icon="mdi:brain",
        module_url=hass.data[_BUNDLE_URL],
        require_admin=True,
        handle_safe_area=True,
    )


@callback
def remove_panel(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Take the panel out of the sidebar. It stays through a reload, since it may be open."""

    async def async_remove() -> None:
        # Core holds this lock from the start of a reload to its end.
        async with entry.setup_lock:
            if entry.state is not ConfigEntryState.LOADED:
                frontend.async_remove_panel(hass, DOMAIN, warn_if_unknown=False)

    hass.async_create_task(async_remove(), "brain panel")
