"""The time between the recorder's runs."""

from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.helpers.recorder import session_scope
from homeassistant.util import dt as dt_util

from custom_components.brain.compat import tables
from custom_components.brain.history import recording


async def test_a_crashed_run_ends_at_its_last_row_and_a_seamless_one_leaves_no_gap(house):
    hass, moments = house.hass, []
    for _ in range(4):
        house.wait(600)
        moments.append(dt_util.utcnow())
        if len(moments) == 2:
            hass.states.async_set("light.lamp", "on")
    first, written, second, third = moments
    await house.recorded()

    def read():
        with session_scope(hass=hass) as session:
            session.query(RecorderRuns).update({"start": third})
            session.add(RecorderRuns(start=first, end=second, closed_incorrect=True))
            session.add(RecorderRuns(start=second, end=third))
        return tables.oldest_and_downtime(hass)[1]

    assert await recording.async_read(hass, read) == [(written.timestamp(), second.timestamp())]
