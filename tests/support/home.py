"""A house for tests: real Core, real files, and fake hardware."""

from pathlib import Path

from homeassistant.config import async_hass_config_yaml
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)


class Home:
    """Drives a Core that runs inside the test."""

    def __init__(self, hass):
        self.hass = hass
        self.folder = Path(hass.config.config_dir)
        self.automations = self.folder / "automations.yaml"

    async def load(self, *domains):
        """Set integrations up from the config folder, as a start of Core would."""
        config = await async_hass_config_yaml(self.hass)
        for domain in domains:
            assert await async_setup_component(self.hass, domain, config)
        await self.hass.async_block_till_done()

    async def recorded(self):
        """Wait until the recorder has committed everything so far."""
        await async_wait_recording_done(self.hass)
