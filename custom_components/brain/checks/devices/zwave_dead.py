"""A Z-Wave node that its controller has given up on."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from ...measures.equipment import Equipment
from ...model.finding import Group, Hit, Severity
from ...model.message import Message
from ...model.sections.inventory import EntityRecord
from ...model.snapshot import Snapshot
from ..check import Check
from .hits import MIN_SHARING_A_CAUSE, entity_hit, integration_page


def dead_nodes(equipment: Equipment) -> set[str]:
    """Return the ids of the devices whose node is dead."""
    return {s.device_id for s in _statuses(equipment) if s.device_id and s.state == "dead"}


def _statuses(equipment: Equipment) -> list[EntityRecord]:
    return [
        entity
        for entity in equipment.entities
        if entity.platform == "zwave_js" and (entity.unique_id or "").endswith(".node_status")
    ]


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    equipment = Equipment(snapshot)
    statuses = _statuses(equipment)
    dead = [status for status in statuses if status.state == "dead"]
    # A sleeping node is never marked dead, so it says nothing of the controller.
    working = {status.entry_id for status in statuses if status.state in ("alive", "awake")}
    for status in dead:
        name = (equipment.device_of(status) or status).name
        fellows = sum(other.entry_id == status.entry_id for other in dead)
        network = Group(
            key=status.entry_id or "zwave_js",
            title=Message("devices_zwave_network_title"),
            detail=Message("devices_zwave_network_detail"),
            link=integration_page("zwave_js"),
        )
        is_network = fellows >= MIN_SHARING_A_CAUSE and status.entry_id not in working
        hit = entity_hit(
            status,
            Message.of("devices_zwave_title", name=name),
            Message("devices_zwave_detail"),
            network if is_network else None,
        )
        yield replace(hit, name=name)


CHECK: Final = Check(
    id="devices.zwave_dead",
    label=Message("devices_zwave_label"),
    summary=Message("devices_zwave_summary"),
    run=_run,
    needs=(),
    severity=Severity.SERIOUS,
    waits_for_start=True,
)
