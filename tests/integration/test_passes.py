"""A fault in one part of a pass is said, and costs only the steps that need that part."""

from unittest.mock import patch

from custom_components.brain.coordinator import Coordinator
from custom_components.brain.features.routines import reader


async def test_a_pass_that_cannot_read_the_ledger_says_so_and_goes_on(house):
    await house.add_brain()
    house.hass.states.async_set("binary_sensor.smoke", "off", {"device_class": "smoke"})
    with patch.object(reader, "Switches", side_effect=ValueError("broken")):
        await house.brain[Coordinator].async_run_now()
    listed = await house.ws("proposals/list")
    assert [card["producer"] for card in listed["proposals"]] == ["playbook"]
    assert "could not read what it has seen you do" in str(listed)

    await house.brain[Coordinator].async_run_now()
    assert "could not read" not in str(await house.ws("proposals/list"))
