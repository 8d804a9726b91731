"""The house that the targets are set on."""

from pathlib import Path
from typing import Final
from zoneinfo import ZoneInfo

from astral import Observer

PATH: Final = Path(__file__).resolve().parents[3] / "shared/data/presses/noordwijk_2022_2023.csv"
ZONE: Final = ZoneInfo("Europe/Amsterdam")
PLACE: Final = Observer(52.24, 4.44)
TIMERS: Final = ("wifi", "boiler", "timecapsule")
