"""Keeps Core's own editor out of a file while brAIn reads and replaces it."""

import asyncio
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
import logging

from homeassistant.core import HomeAssistant, callback

_LOGGER = logging.getLogger(__name__)


@callback
def editor_lock(hass: HomeAssistant, domain: str) -> AbstractAsyncContextManager[object]:
    """Return the editor's lock. It has no public handle: without it, comparing bytes must do."""
    url = f"/api/config/{domain}/config/{{config_key}}"
    with suppress(AttributeError, ValueError):
        for route in hass.http.app.router.routes():
            if route.method == "POST" and route.resource and route.resource.canonical == url:
                for cell in route.handler.__closure__ or ():
                    lock = getattr(cell.cell_contents, "mutation_lock", None)
                    if isinstance(lock, asyncio.Lock):
                        return lock
    _LOGGER.debug("Found no lock for the %s editor", domain)
    return nullcontext()
