"""Lets pytest run on the newest Core: `.venv-newest/bin/python -m pytest -p tests.support.newest`.

The test harness is made for the oldest Core, and this prepares what it expects to find. It must
happen before pytest loads any other plugin, which `-p` sees to.
"""

from importlib import import_module

# Core aliases httpx, and refuses to once that has been imported, as pytest's plugins do.
import_module("homeassistant")
for patch in ("patch_json", "patch_recorder", "patch_time"):
    import_module(f"pytest_homeassistant_custom_component.{patch}")

logger = import_module("homeassistant.components.logger")
logger._clear_logger_overwrites = logger.helpers._clear_logger_overwrites
