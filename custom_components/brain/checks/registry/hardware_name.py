"""A device or an entity that still goes by its hardware address."""

from collections.abc import Iterator
import re
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...house.equipment import Equipment
from ...house.inventory import DEVICES
from ...house.snapshot import Snapshot
from ..check import Check
from ..hit import Hit, device_hit, entity_hit

# As long as a MAC. Shorter runs are often model numbers.
MIN_HEX_DIGITS: Final = 12
_ADDRESS: Final = re.compile(
    rf"""(?<![0-9a-z])(?:
        [0-9a-f]{{2}}([:_ -])(?:[0-9a-f]{{2}}\1){{4,6}}[0-9a-f]{{2}}
        | [0-9a-f]{{8}}(?:[_ -][0-9a-f]{{4}}){{3}}[_ -][0-9a-f]{{12}}
        | 0x[0-9a-f]{{{MIN_HEX_DIGITS},}}
        | (?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{{{MIN_HEX_DIGITS},}}
    )(?![0-9a-z])""",
    re.IGNORECASE | re.VERBOSE,
)


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    equipment, detail = Equipment(snapshot), Message("registry_name_detail")
    for device in snapshot[DEVICES].values():
        # A device without a name goes by its id in the snapshot, which nobody is shown.
        if device.disabled or device.named_by_user or device.name == device.device_id:
            continue
        # A router lists every client that it has ever seen.
        is_client = {entity.domain for entity in equipment.on(device)} == {"device_tracker"}
        if _ADDRESS.search(device.name) and not (is_client or device.is_service):
            yield device_hit(device, Message.of("registry_name_title", name=device.name), detail)
    for entity in equipment.entities:
        if entity.hidden or entity.category or entity.domain == "device_tracker":
            continue
        owner = equipment.device_of(entity)
        # Renaming such a device renames its entities, and one with no state may show only its id.
        follows = owner and (_ADDRESS.search(owner.name) or entity.name == entity.entity_id)
        if not follows and _ADDRESS.search(entity.name):
            yield entity_hit(entity, Message.of("registry_name_title", name=entity.name), detail)


CHECK: Final = Check(
    id="registry.hardware_name",
    label=Message("registry_name_label"),
    summary=Message("registry_name_summary"),
    run=_run,
    needs=(),
    severity=Severity.INFO,
    max_rows=1,
)
