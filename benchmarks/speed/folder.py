"""Writes a generated house's configuration folder."""

from pathlib import Path
import shutil
from typing import Any, Final

from homeassistant.components.onboarding.const import STEPS
from homeassistant.components.recorder import DEFAULT_DB_FILE
import yaml

from demo.server import Server, free_port
from demo.storage import store

from . import plan as house
from .plan import Plan

_CONFIGURATION: Final = """\
homeassistant:
  time_zone: Europe/Amsterdam
  latitude: 52.2
  longitude: 4.4
  country: NL
frontend:
history:
logbook:
light:
sensor:
sun:
recorder:
  purge_keep_days: 60
  exclude:
    entities: [sensor.unwatched]
automation: !include automations.yaml
"""


def write(folder: Path, plan: Plan, database: Path) -> None:
    """Fill an empty folder. Core writes to its database, so it gets a copy."""
    (folder / "configuration.yaml").write_text(_CONFIGURATION, encoding="utf-8")
    rules = [_rule(plan, number) for number in range(plan.rules)]
    (folder / "automations.yaml").write_text(yaml.safe_dump(rules), encoding="utf-8")
    store(folder, "onboarding", {"done": list(STEPS)}, version=4)
    Server(folder, free_port())._store_address()  # noqa: SLF001
    shutil.copyfile(database, folder / DEFAULT_DB_FILE)


def _rule(plan: Plan, number: int) -> dict[str, Any]:
    detector, light = plan.wiring(number)
    states = "on", "off"
    options = [
        {
            "conditions": [{"condition": "trigger", "id": state}],
            "sequence": [{"action": f"light.turn_{state}", "target": {"entity_id": light}}],
        }
        for state in states
    ]
    return {
        "id": str(number),
        "alias": house.title(house.rule(number)),
        "triggers": [{"trigger": "state", "entity_id": detector, "to": s, "id": s} for s in states],
        "actions": [{"choose": options}],
    }
