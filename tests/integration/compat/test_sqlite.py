"""The selects that go straight to SQLite's driver."""

import pytest

from custom_components.brain.base.errors import UnreadableError
from custom_components.brain.compat.tables import access
from custom_components.brain.history import recording


async def test_an_error_of_the_driver_is_a_read_that_failed(house):
    def read():
        with access.connected(house.hass) as connection:
            connection.connection.driver_connection.execute("SELECT * FROM nowhere")

    with pytest.raises(UnreadableError, match="no such table"):
        await recording.async_read(house.hass, read)
