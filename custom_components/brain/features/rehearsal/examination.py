"""The rehearsal as the analyst is shown it, under names that do not give the answers away."""

from dataclasses import replace
import json
from typing import Final

from ...house.inventory import ENTITIES, EntityRecord
from ...house.snapshot import Snapshot
from .plan import GONE, PLAN, PREFIX

STAND_INS: Final = {
    f"automation.{PREFIX}{number}": plant
    for number, plant in enumerate(
        sorted((p for p in PLAN if p.for_analyst), key=lambda p: p.name[::-1]), start=1
    )
}


def question() -> str:
    """Return what is asked. No tool reads a config, so it holds them, less their stops."""
    bodies = json.dumps({entity_id: plant.body for entity_id, plant in STAND_INS.items()})
    return (
        "Which of these automations cannot work as written in this house? Take it that their"
        " events are fired. Give one finding for each that cannot, with only that automation in"
        f" entity_ids. {bodies.replace(GONE, f'{PREFIX}hall')}"
    )


def staged(snapshot: Snapshot) -> Snapshot:
    """Return the house with the stand-ins among its entities."""
    added = {
        entity_id: EntityRecord(entity_id=entity_id, name=entity_id.partition(".")[2], state="on")
        for entity_id in STAND_INS
    }
    return replace(snapshot, data={**snapshot.data, ENTITIES.name: {**snapshot[ENTITIES], **added}})
