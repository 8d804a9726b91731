"""Fixtures for the writer."""

from homeassistant.helpers import translation
import pytest

from custom_components.brain.const import DOMAIN
from tests.support.home import Home
from tests.support.writing import Desk


@pytest.fixture
async def desk(hass, enable_custom_integrations):
    """Return a real Core and config folder. Writing needs no recorder, which is slow to start."""
    await translation.async_load_integrations(hass, {DOMAIN})
    desk = Desk(Home(hass))
    yield desk
    await desk.stop()
