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

INTEGRATION: Final = Path("custom_components", "brain")
_CONFIGURATION: Final = f"""\
homeassistant:
  time_zone: Europe/Amsterdam
  latitude: {house.LATITUDE}
  longitude: {house.LONGITUDE}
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


def write(folder: Path, plan: Plan, database: Path, source: Path) -> None:
    """Fill an empty folder, with brAIn from a checkout. Core writes, so it gets copies."""
    components = folder / "custom_components"
    uncompiled = shutil.ignore_patterns("__pycache__")
    shutil.copytree(source / INTEGRATION, components / "brain", ignore=uncompiled)
    # As a plain package it hides the one beside the benchmark, which is on the path too.
    (components / "__init__.py").touch()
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
