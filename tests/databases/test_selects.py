"""What a select does where the databases' drivers differ."""

from homeassistant.components.recorder import get_instance
from homeassistant.helpers.recorder import session_scope
import psutil
import pytest
from sqlalchemy import text

from custom_components.brain.compat import tables
from custom_components.brain.history import recording

pytestmark = pytest.mark.xdist_group("databases")

DOUBLE = text(
    "INSERT INTO states (metadata_id, state, attributes_id, last_updated_ts) "
    "SELECT metadata_id, state, attributes_id, last_updated_ts - :shift FROM states"
)


def resident_megabytes():
    """Count the drivers' own buffers too, which Python's allocator never sees."""
    return psutil.Process().memory_info().rss / 1e6


async def test_a_long_read_holds_few_rows_and_can_be_left_half_way(home):
    hass = home.hass
    hass.states.async_set("sensor.chatty", "1", {"text": "x" * 8000})
    await home.recorded()

    def fill():
        with session_scope(hass=hass) as session:
            for power in range(15):
                session.execute(DOUBLE, {"shift": 2**power})

    def rows():
        return tables.state_rows(hass, ["sensor.chatty"], 0, 4e9, attributes=True)

    def read():
        before = resident_megabytes()
        growth = next(resident_megabytes() - before for _ in rows())
        return growth, sum(1 for _ in rows())

    await get_instance(hass).async_add_executor_job(fill)
    growth, count = await recording.async_read(hass, read)
    assert count == 2**15
    # The rows come to 260 MB.
    assert growth < 60
