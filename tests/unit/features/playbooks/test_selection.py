"""What a playbook may reach through another entity."""

import pytest

from custom_components.brain.features.playbooks import selection
from custom_components.brain.house.inventory import EntityRecord
from custom_components.brain.house.kinds.facts import Facts
from custom_components.brain.house.snapshot import Snapshot


@pytest.mark.parametrize(
    ("entity_id", "device_class", "is_skipped"),
    [
        ("cover.a", "blind", False),
        ("cover.a", "garage", True),
        ("cover.a", None, True),
        ("valve.a", "water", False),
        ("valve.a", "gas", True),
    ],
)
def test_a_light_that_also_works_a_door_or_the_gas_is_skipped(entity_id, device_class, is_skipped):
    entities = {
        "light.hall": EntityRecord(entity_id="light.hall", name="Hall", state="off"),
        entity_id: EntityRecord(entity_id=entity_id, name="A", device_class=device_class),
    }
    house = selection.House(
        snapshot=Snapshot(now=0, time_zone="UTC", data={"entities": entities, "devices": {}}),
        facts={"light.hall": Facts(entity_id="light.hall", name="Hall")},
        reach={"light.hall": selection.Reach(frozenset({entity_id}))},
        protected=(),
        notifiers=(),
        phones_behind=frozenset(),
        voice=None,
    )
    (light,) = selection.playbooks(house)[0].targets
    assert (light.skipped is not None) == is_skipped
