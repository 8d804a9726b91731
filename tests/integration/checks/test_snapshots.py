"""What a snapshot holds of the registries, and of a measure that cannot say how far it is."""

from unittest.mock import patch

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import label_registry as lr

from custom_components.brain.checks.bedtime import rhythm
from custom_components.brain.checks.progress import Readiness
from custom_components.brain.house.inventory import DEVICES, IGNORE_LABEL
from tests.support.registries import Integration


async def test_a_part_of_a_device_takes_its_area_and_its_ignore_label(house):
    acme, registry = Integration(house.hass), dr.async_get(house.hass)
    strip = acme.device("Strip", ar.async_get(house.hass).async_create("Den").id)
    label = lr.async_get(house.hass).async_create(IGNORE_LABEL)
    registry.async_update_device(strip.id, labels={label.label_id})
    outlet = registry.async_get_or_create_child(
        config_entry_id=strip.config_entry_id,
        identifiers={("acme", "outlet")},
        name="Outlet",
        parent_device_id=strip.id,
    )
    await house.add_brain()
    record = (await house.brain.snapshots.async_take([DEVICES]))[DEVICES][outlet.id]
    assert (record.parent_id, record.area_id, record.ignored) == (strip.id, "den", True)


async def test_a_measure_whose_progress_fails_is_still_read(house):
    await house.add_brain()
    with patch.object(rhythm, "moment_of", side_effect=OverflowError):
        snapshot = await house.brain.snapshots.async_take([rhythm.RHYTHM])
    _, progress = house.brain.snapshots.measures["rhythm"]
    assert snapshot[rhythm.RHYTHM].weekdays == 0
    assert (progress.readiness, progress.detail.key) == (Readiness.UNAVAILABLE, "section_failed")
