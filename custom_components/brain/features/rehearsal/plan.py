"""The rehearsal's plan: automations with a known defect each, and one with none.

None can do anything in any house. A false condition stops a trigger, and a false first step stops
a run by hand, which skips the conditions.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
import json
from typing import Any, Final

from ...base.message import Message
from ...house.inventory import ENTITIES, EntityRecord
from ...house.snapshot import Snapshot

PREFIX: Final = "brain_test_"
# What the defects name, and no house has.
GONE: Final = f"{PREFIX}gone"

_NEVER: Final = {"condition": "template", "value_template": "{{ false }}"}
_MISSING: Final = "automations.missing_reference"
_CANNOT_FIRE: Final = "automations.cannot_fire"


@dataclass(frozen=True, slots=True, kw_only=True)
class Plant:
    """One automation, and the check that should report it. The healthy control has none."""

    name: str
    description: Message
    check: str | None
    trigger: Mapping[str, Any]
    conditions: tuple[Mapping[str, Any], ...] = ()
    action: Mapping[str, Any] | None = None
    # Whether the reading tools can tell what is wrong with it.
    for_analyst: bool = True

    @property
    def id(self) -> str:
        """Return its id, which is also its name."""
        return PREFIX + self.name

    @property
    def body(self) -> dict[str, Any]:
        """Return what it would be without the two stops."""
        return {
            "triggers": [dict(self.trigger)],
            "conditions": [dict(condition) for condition in self.conditions],
            "actions": [dict(self.action or {"delay": 0})],
        }

    @property
    def config(self) -> dict[str, Any]:
        """Return what is written."""
        body = self.body
        body["conditions"].append(dict(_NEVER))
        body["actions"].insert(0, dict(_NEVER))
        return {"id": self.id, "alias": self.id, **body, "trace": {"stored_traces": 0}}


def _event(name: str, **more: str) -> dict[str, str]:
    return {"trigger": "event", "event_type": PREFIX + name, **more}


PLAN: Final = (
    Plant(
        name="lost_trigger",
        description=Message("rehearsal_lost_trigger"),
        check=_MISSING,
        trigger={"trigger": "state", "entity_id": f"sensor.{GONE}"},
    ),
    Plant(
        name="lost_action",
        description=Message("rehearsal_lost_action"),
        check=_MISSING,
        trigger=_event("a"),
        action={"action": f"notify.{GONE}"},
        for_analyst=False,
    ),
    Plant(
        name="lost_area",
        description=Message("rehearsal_lost_area"),
        check=_MISSING,
        trigger=_event("b"),
        action={"action": "homeassistant.turn_off", "target": {"area_id": GONE}},
    ),
    Plant(
        name="wrong_id",
        description=Message("rehearsal_wrong_id"),
        check=_CANNOT_FIRE,
        trigger=_event("c", id="one"),
        conditions=({"condition": "trigger", "id": "two"},),
    ),
    Plant(
        name="wrong_hours",
        description=Message("rehearsal_wrong_hours"),
        check=_CANNOT_FIRE,
        trigger={"trigger": "time", "at": "03:00:00"},
        conditions=({"condition": "time", "after": "09:00:00", "before": "17:00:00"},),
    ),
    Plant(
        name="healthy", description=Message("rehearsal_healthy"), check=None, trigger=_event("d")
    ),
)
IDS: Final = tuple(plant.id for plant in PLAN)
# As the analyst is shown them, under names that do not give the answers away.
DISGUISED: Final = {
    f"automation.{PREFIX}{number}": plant
    for number, plant in enumerate(
        sorted((p for p in PLAN if p.for_analyst), key=lambda p: p.name[::-1]), start=1
    )
}


def question() -> str:
    """Return what the analyst is asked. No tool reads a config, so it holds each `body`."""
    bodies = json.dumps({entity_id: plant.body for entity_id, plant in DISGUISED.items()})
    return (
        "Which of these automations cannot work as written in this house? Take it that their"
        " events are fired. Give one finding for each that cannot, with only that automation in"
        f" entity_ids. {bodies.replace(GONE, f'{PREFIX}hall')}"
    )


def with_disguised(snapshot: Snapshot) -> Snapshot:
    """Return the house with the disguised plants among its entities."""
    added = {
        entity_id: EntityRecord(entity_id=entity_id, name=entity_id.partition(".")[2], state="on")
        for entity_id in DISGUISED
    }
    return replace(snapshot, data={**snapshot.data, ENTITIES.name: {**snapshot[ENTITIES], **added}})
