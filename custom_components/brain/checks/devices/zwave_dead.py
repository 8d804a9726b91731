"""A Z-Wave node that its controller has given up on."""

from collections.abc import Iterator
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...const import HOUR
from ...house.equipment import Equipment
from ...house.inventory import ENTITIES, EntityRecord
from ...house.snapshot import Snapshot
from ..check import Check
from ..hit import Group, Hit, entity_hit, integration_page
from .section import FLAPS, MIN_SHARING_A_CAUSE

# A node that flaps is left to that check, until it has stayed dead for this long.
STAYED_SECONDS: Final = 2 * HOUR


def dead_nodes(equipment: Equipment) -> set[str]:
    """Return the ids of the devices whose node is dead."""
    return {s.device_id for s in _statuses(equipment) if s.device_id and s.state == "dead"}


def is_node_status(entity: EntityRecord) -> bool:
    """Tell whether an entity is the sensor that says if a node is alive."""
    return entity.platform == "zwave_js" and (entity.unique_id or "").endswith(".node_status")


def _statuses(equipment: Equipment) -> list[EntityRecord]:
    return list(filter(is_node_status, equipment.entities))


def _flapping(snapshot: Snapshot) -> list[str]:
    entities = snapshot[ENTITIES]
    return [n for n in snapshot.get(FLAPS) or () if n in entities and is_node_status(entities[n])]


def _awaited(snapshot: Snapshot) -> dict[str, float]:
    """Return when each flapping node that is dead now will have stayed so."""
    statuses = (snapshot[ENTITIES][name] for name in _flapping(snapshot))
    ends = {
        s.entity_id: (s.last_changed or 0) + STAYED_SECONDS for s in statuses if s.state == "dead"
    }
    return {name: end for name, end in ends.items() if snapshot.now < end}


def _due(snapshot: Snapshot) -> float | None:
    return min(_awaited(snapshot).values(), default=None)


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    equipment = Equipment(snapshot)
    statuses = _statuses(equipment)
    awaited = _awaited(snapshot)
    dead = [s for s in statuses if s.state == "dead" and s.entity_id not in awaited]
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
        yield entity_hit(
            status,
            Message.of("devices_zwave_title", name=name),
            Message("devices_zwave_detail"),
            network if is_network else None,
            name=name,
        )


CHECK: Final = Check(
    id="devices.zwave_dead",
    label=Message("devices_zwave_label"),
    summary=Message("devices_zwave_summary"),
    run=_run,
    needs=(),
    wants=(FLAPS,),
    watches=_flapping,
    due=_due,
    severity=Severity.SERIOUS,
    waits_for_start=True,
)
