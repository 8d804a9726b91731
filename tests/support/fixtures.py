"""Fixtures for the suites that run Core inside the test process."""

import logging
from types import SimpleNamespace
from unittest.mock import patch

from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import translation
import pytest

from custom_components.brain.const import DOMAIN
from tests.support.home import Home
from tests.support.household import Household
from tests.support.models import claude, local_model

__all__ = [
    "claude",
    "enable_event_loop_debug",
    "hass_config_dir",
    "hass_storage",
    "home",
    "house",
    "local_model",
    "persistent_database",
    "quiet_logs",
    "roomy_disk",
]


@pytest.fixture(autouse=True)
def quiet_logs():
    """Turn off the harness's log of each SQL statement, which costs more than the statement."""
    logging.getLogger("sqlalchemy.engine").setLevel(logging.WARNING)


@pytest.fixture(autouse=True)
def enable_event_loop_debug():
    """Replace the harness's fixture, whose stack trace per callback triples a test's time."""


@pytest.fixture(autouse=True)
def roomy_disk():
    """Keep the test machine's own disk, however full, out of the findings."""
    with patch("shutil.disk_usage", return_value=SimpleNamespace(free=20e9, total=32e9)):
        yield


@pytest.fixture
def hass_config_dir(tmp_path):
    """Give Core a new config folder, laid out as a fresh install is."""
    config = tmp_path / "config"
    config.mkdir()
    (config / "configuration.yaml").write_text("automation: !include automations.yaml\n")
    (config / "automations.yaml").write_text("[]\n")
    return str(config)


@pytest.fixture
def hass_storage():
    """Replace the harness's mock, so that stores are real files."""
    return {}


@pytest.fixture
def persistent_database():
    """Keep the recorder in a file, where readers and the writer run side by side."""
    return True


@pytest.fixture
async def home(recorder_mock, hass, enable_custom_integrations):
    """Return a real Core with a real recorder and brAIn's sentences, brAIn not yet added."""
    await translation.async_load_integrations(hass, {DOMAIN})
    return Home(hass)


@pytest.fixture
async def house(freezer, home, hass_ws_client):
    """Return a `home` with an owner, on a frozen clock."""
    household = Household(home.hass, freezer, hass_ws_client)
    await household.move_in()
    yield household
    if household.entry and household.entry.state is ConfigEntryState.LOADED:
        await household.stop_brain()
    # Core does not detach triggers when it stops, and the harness counts their timers as leaks.
    if home.hass.services.has_service("automation", "turn_off"):
        await household.call("automation.turn_off", entity_id="all")
