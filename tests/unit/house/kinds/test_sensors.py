"""What a sensor measures, by the other entities of its device."""

import pytest

from custom_components.brain.house.equipment import Equipment
from custom_components.brain.house.inventory import DEVICES, ENTITIES, DeviceRecord, EntityRecord
from custom_components.brain.house.kinds.sensors import Kind, kind_as_thermometer, kind_of
from custom_components.brain.house.snapshot import Snapshot


def sensor(name, *siblings, **details):
    own = EntityRecord(entity_id="sensor.it", name=name, device_id="box", **details)
    others = (EntityRecord(entity_id=f"{d}.it", name="It", device_id="box") for d in siblings)
    data = {
        ENTITIES.name: {entity.entity_id: entity for entity in (own, *others)},
        DEVICES.name: {"box": DeviceRecord(device_id="box", name="Box")},
    }
    return own, Equipment(Snapshot(now=0, time_zone="UTC", data=data))


@pytest.mark.parametrize(
    ("name", "siblings", "kind"),
    [
        ("Probe", [], Kind.ROOM_AIR),
        ("Probe", ["water_heater"], Kind.PLANT),
        ("Target", [], Kind.FIGURE),
    ],
)
def test_a_thermometer(name, siblings, kind):
    assert kind_as_thermometer(*sensor(name, *siblings)) is kind


@pytest.mark.parametrize(
    ("siblings", "platform", "kind"),
    [
        (["cover"], "hub", Kind.BATTERY),
        (["lock"], "tessie", Kind.RECHARGED_BATTERY),
        (["lock", "device_tracker"], "hub", Kind.RECHARGED_BATTERY),
    ],
)
def test_a_battery_beside_a_lock_or_a_blind_waits_for_someone_unless_it_travels(
    siblings, platform, kind
):
    assert (
        kind_of(*sensor("Solar battery", *siblings, device_class="battery", platform=platform))
        is kind
    )
