"""A device that has no entities and no other use."""

from collections.abc import Iterator
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...house.inventory import DEVICES, ENTITIES, INTEGRATIONS
from ...house.kinds.clues import clues, device_words
from ...house.snapshot import Snapshot
from ..check import Check
from ..configs import CONFIGS
from ..devices.outages import failed_entries
from ..hit import Hit, device_hit

# Hubs carry other devices, and remotes only send events.
_NEEDS_NO_ENTITY: Final = clues(
    "hub *bridge gateway coordinator controller adapter dongle stick router repeater extender "
    "remote button pico keypad dimmer_switch tap",
    "bluetooth homekit lutron_caseta rfxtrx",
)


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    devices, failed = snapshot[DEVICES].values(), failed_entries(snapshot)
    in_use = {entity.device_id for entity in snapshot[ENTITIES].values()}
    in_use |= {other for device in devices for other in (device.via_device_id, device.parent_id)}
    empty = [
        device
        for device in devices
        if not (device.device_id in in_use or device.disabled or device.is_service)
        and device.entry_id not in failed
    ]
    rules = snapshot[CONFIGS].values() if empty else ()
    written = [str(rule.config) for rule in rules]
    for device in empty:
        entry = snapshot[INTEGRATIONS].get(device.entry_id or "")
        if _NEEDS_NO_ENTITY.match(device_words(device), entry.domain if entry else None):
            continue
        if not any(device.device_id in text for text in written):
            title = Message.of("registry_empty_title", name=device.name)
            yield device_hit(device, title, Message("registry_empty_detail"))


CHECK: Final = Check(
    id="registry.empty_device",
    label=Message("registry_empty_label"),
    summary=Message("registry_empty_summary"),
    run=_run,
    needs=(INTEGRATIONS, CONFIGS),
    severity=Severity.INFO,
    max_rows=1,
    waits_for_start=True,
)
