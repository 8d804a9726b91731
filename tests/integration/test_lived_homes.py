"""A real home's log, lived through Core."""

from homeassistant.components.recorder import get_instance, history
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
import pytest

from benchmarks.forward.entities import is_lamp
from benchmarks.forward.homes import HOUSE
from tests.support.homes import LivedHome, in_batches, needs_homes, window

SINK, MOTION = "light.bathroom_sink", "binary_sensor.bathroom_sensor_eye_motion"


@pytest.mark.slow
@needs_homes
@in_batches
@pytest.mark.parametrize("attributed", [True, False])
@pytest.mark.parametrize("days_before_brain", [0, 1])
async def test_the_recorder_and_brain_see_the_log(house, freezer, attributed, days_before_brain):
    log = window(HOUSE, "2023-10-09", days=2)
    lived = await LivedHome.begin(house, freezer, log, attributed=attributed)
    await lived.live(days_before_brain)
    await house.add_brain()
    await lived.live()

    since = dt_util.utc_from_timestamp(log.start + 1)
    recorded = await get_instance(house.hass).async_add_executor_job(
        history.get_significant_states, house.hass, since, None, [SINK, MOTION], None, False
    )
    for entity_id in (SINK, MOTION):
        rows = log.series[entity_id]
        assert [state.state for state in recorded[entity_id]] == [row.state for row in rows]
        times = [state.last_changed_timestamp for state in recorded[entity_id]]
        assert times == pytest.approx([row.ts for row in rows], abs=0.01, rel=0)
        assert er.async_get(house.hass).async_get(entity_id).area_id == "bathroom"
    assert house.hass.states.get(MOTION).attributes["device_class"] == "motion"
    changes = sum(is_lamp(row.entity_id) for row in log.rows)
    assert (await house.ws("diagnostics"))["ledger"]["presses"] == changes * attributed
