"""Starts a real Core, as the demo does, and measures inside it: `core FOLDER HOUSE ROUNDS`.

With no rounds, only the passes are measured.
"""

import asyncio
import json
from pathlib import Path
import runpy
import sys
import traceback
from typing import Any
from unittest.mock import patch

from . import clock
from .plan import END, PLANS


def main(folder: Path, house: str, rounds: int) -> None:
    """Leave the readings in the folder, and stop Core."""
    clock.install()
    from homeassistant import bootstrap  # noqa: PLC0415

    from . import trials  # noqa: PLC0415

    set_up, tasks = bootstrap.async_setup_hass, []

    async def measure(hass: Any) -> None:
        try:
            readings = await trials.async_run(hass, PLANS[house], rounds)
            text = json.dumps(readings, indent=2)
            await asyncio.to_thread((folder / "readings.json").write_text, text)
        except Exception:  # noqa: BLE001
            traceback.print_exc()
        await hass.async_stop()

    async def set_up_and_measure(config: Any) -> Any:
        hass = await set_up(config)
        # Not a task of Core's, which would wait for it to end.
        tasks.append(asyncio.create_task(measure(hass)))
        return hass

    clock.move_to(END + 15)
    sys.argv[1:] = ["--config", str(folder), "--skip-pip", "--log-no-color"]
    with patch.object(bootstrap, "async_setup_hass", set_up_and_measure):
        runpy.run_module("demo.offline", run_name="__main__")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
