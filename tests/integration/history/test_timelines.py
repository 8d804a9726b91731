"""What a timeline says of the rows and attributes that the recorder lacks."""

from unittest.mock import patch

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.errors import UnreadableError
from custom_components.brain.compat import tables
from custom_components.brain.history import timelines
from custom_components.brain.history.timeline import ANY_ATTRIBUTE, Needs

SENSOR = "sensor.hall"


async def report(house, state, **attributes):
    house.hass.states.async_set(SENSOR, state, attributes)
    await house.recorded()


@pytest.fixture
async def read(house):
    """Return a function that reads the sensor's timeline from now until it is called."""
    house.hass.states.async_set("sensor.other", "1")
    await house.recorded()
    house.wait(60)
    start = dt_util.utcnow().timestamp()
    house.wait(60)

    async def timeline():
        house.wait(60)
        end, needs = dt_util.utcnow().timestamp(), Needs(attributes_of=frozenset({SENSOR}))
        history = await timelines.async_open(house.hass, start, end)
        return (await timelines.async_extend(house.hass, history, needs, end)).timelines[SENSOR]

    return timeline


@pytest.mark.parametrize(("size", "is_lost"), [(16_000, False), (17_000, True)])
async def test_attributes_too_large_for_the_recorder_count_as_unrecorded(
    house, read, size, is_lost
):
    await report(house, "1", text="x" * size)
    timeline = await read()
    assert (ANY_ATTRIBUTE in timeline.unrecorded, timeline.attributes == ["{}"]) == (
        is_lost,
        is_lost,
    )


async def test_an_entity_that_the_recorder_cannot_write_is_refused(house, read):
    await report(house, "1", handle=object())
    with pytest.raises(UnreadableError, match="replay_entity_unrecorded"):
        await read()


async def test_a_row_at_the_edge_of_two_public_slices_is_read_once(house, read):
    house.wait(6 * 3600 - 60.0015)
    await report(house, "1")
    with patch.object(tables, "is_known", return_value=False):
        assert (await read()).states == ["1"]
