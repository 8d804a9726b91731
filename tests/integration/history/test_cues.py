"""The past of people and sensors is read once, kept small, and outlasts the recorder's."""

from contextlib import nullcontext
import json
from pathlib import Path
from random import Random
import shutil
from unittest.mock import patch

from homeassistant.components.recorder import get_instance
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE, EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CoreState
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.base.span import Span
from custom_components.brain.compat import tables
from custom_components.brain.const import DAY, HOUR
from custom_components.brain.history.tracks import tracked
from custom_components.brain.history.tracks.budget import Priority
from custom_components.brain.history.tracks.store import CueStore
from custom_components.brain.history.tracks.track import UNKNOWN
from tests.support.living import Life
from tests.support.tracks import moves, spent

FROZEN = Path(__file__).parents[1] / "stores/formats/0.3.0/storage/brain.cues"
MOTION, DOOR = "binary_sensor.hall_motion", "binary_sensor.front_door"
LUX, ANNA = "sensor.hall_illuminance", "person.anna"


@pytest.fixture(params=["tables", "public history"])
def either_reader(request):
    is_known = request.param == "tables"
    with nullcontext() if is_known else patch.object(tables, "is_known", return_value=False):
        yield


def now():
    return dt_util.utcnow().timestamp()


def show(house, entity_id, *states, every=60, **attributes):
    """Give an entity some states in turn. Its class is the last word of its id."""
    attributes.setdefault("device_class", entity_id.rpartition("_")[2])
    for state in states:
        house.hass.states.async_set(entity_id, state, attributes)
        house.wait(every)


async def read(house):
    await house.recorded()
    await house.brain.cues.async_catch_up()
    return house.brain.cues.tracks


async def on_disk(house):
    store = CueStore(house.hass)
    await store.async_load()
    return store.tracks


async def purge(house, days):
    await house.call("recorder.purge", keep_days=days)
    await house.recorded()
    await house.recorded()


def states_of(tracks):
    return {name: list(track.states) for name, track in tracks.items()}


async def test_what_may_prompt_a_press_is_kept_in_its_plainest_form(house, either_reader):
    show(house, ANNA, "home", "Work", "not_home", "unknown", "home")
    show(house, MOTION, "off", "on", "unavailable", "odd", "off")
    show(house, MOTION, "off", battery=5)
    show(house, LUX, 0, 0.5, 31, 49.9, 50, 51, "nan", 80_000)
    show(house, "binary_sensor.phone", "on", device_class="battery_charging")
    show(house, "binary_sensor.bed", "on", device_class=None)
    show(house, "sensor.porch", 4, device_class=None, unit_of_measurement="lx")
    for kind in ("problem", "update", "battery", "tamper", "smoke", "moisture"):
        show(house, f"binary_sensor.a_{kind}", "on")
    show(house, "sensor.a_power", 5)
    await house.add_brain()
    assert states_of(house.brain.cues.tracks) == {
        ANNA: ["home", "not_home", UNKNOWN, "home"],
        MOTION: ["off", "on", UNKNOWN, "off"],
        LUX: ["0", "40", "50", "60", UNKNOWN, "20000"],
        "binary_sensor.phone": ["on"],
        "binary_sensor.bed": ["on"],
        "sensor.porch": ["4"],
    }
    assert await on_disk(house) == house.brain.cues.tracks


async def test_passes_and_purges_leave_every_change_once(house, either_reader):
    dice, changes = Random(0), []
    show(house, MOTION, "off")
    show(house, DOOR, "off", every=DAY)
    await house.add_brain()
    first = house.brain.cues.tracks
    for _ in range(12):
        for state in ("on", "off") * dice.randrange(3):
            house.wait(dice.uniform(1, 8 * HOUR))
            changes.append((pytest.approx(now(), abs=0.05), state))
            # The pass comes in the very instant of the last change.
            show(house, MOTION, state, every=0)
        tracks = await read(house)
    assert moves(tracks[MOTION]) == changes
    assert [span.end for span in spent(tracks[DOOR], "off")] == [now()]
    assert states_of(first) == {MOTION: ["off"], DOOR: ["off"]}

    await purge(house, 1)
    await house.restart_brain()
    assert house.brain.cues.tracks == tracks
    house.wait(61 * DAY)
    tracks = await read(house)
    assert states_of(tracks) == {MOTION: ["off"], DOOR: ["off"]}
    assert tracks[MOTION].seen == (Span(now() - 60 * DAY, now()),)


async def test_a_later_pass_reads_only_new_rows_of_what_changed_in_one_select(house):
    names = [f"binary_sensor.room_{number}_motion" for number in range(30)]
    for name in names:
        show(house, name, "off")
    await house.add_brain()
    since = now()
    house.wait(60)
    for name in names[:20]:
        show(house, name, "on")
    with patch.object(tables, "state_rows", wraps=tables.state_rows) as select:
        tracks = await read(house)
        until = now()
        house.wait(60)
        await read(house)
    assert [call.args[1:] for call in select.call_args_list] == [({*names[:20]}, since, until)]
    assert [tracks[name].states[-1] for name in names] == ["on"] * 20 + ["off"] * 10


async def test_a_state_whose_row_is_purged_is_known_from_the_house(house, either_reader):
    show(house, DOOR, "on", every=3 * DAY)
    start = now()
    show(house, MOTION, "off")
    await purge(house, 1)
    await house.add_brain()
    assert spent(house.brain.cues.tracks[DOOR], "on") == (Span(start, now()),)


async def test_a_change_that_the_recorder_missed_is_no_move(house, either_reader):
    show(house, DOOR, "off")
    await house.add_brain()
    get_instance(house.hass).set_enable(False)
    house.wait(60)
    show(house, DOOR, "on")
    await house.recorded()
    get_instance(house.hass).set_enable(True)
    assert states_of(await read(house)) == {DOOR: ["off", UNKNOWN, "on"]}


@pytest.mark.freeze_time("2026-06-01 07:00")
async def test_a_short_restart_breaks_only_what_it_changed(house, freezer, either_reader):
    life, start = Life(house.hass, freezer), now()
    show(house, MOTION, "off", every=0)
    show(house, DOOR, "off")
    await house.add_brain()
    await house.stop_brain()
    await life.stop()
    house.wait(240)
    await life.boot()
    for name in (MOTION, DOOR):
        show(house, name, "unavailable", every=5)
    await house.start_brain()
    show(house, MOTION, "off")
    show(house, DOOR, "on")
    tracks = await read(house)
    assert states_of(tracks) == {MOTION: ["off"], DOOR: ["off", UNKNOWN, "on"]}
    assert spent(tracks[MOTION], "off") == (Span(start, now()),)


async def test_what_the_recorder_comes_to_exclude_is_erased(house):
    late, gone = "binary_sensor.late_door", "binary_sensor.gone_door"
    for name in (MOTION, DOOR, late, gone):
        show(house, name, "off")
    show(house, ANNA, "home")
    await house.add_brain()
    for name in (late, gone):
        house.hass.states.async_remove(name)
    with patch.object(get_instance(house.hass), "entity_filter", {MOTION, late}.__contains__):
        assert (await read(house)).keys() == (await on_disk(house)).keys() == {MOTION, late}


async def test_it_is_written_daily_and_a_crash_loses_nothing_to_a_one_day_recorder(house):
    show(house, MOTION, "off")
    await house.add_brain(checks_interval_hours=0)
    path = house.stored("cues")
    written = [path.read_bytes()]
    for hour in range(64):
        show(house, MOTION, ("on", "off")[hour % 2], every=HOUR)
        await house.recorded()
        async_fire_time_changed(house.hass)
        await house.settle()
        if hour > 50:
            await read(house)
        written.append(path.read_bytes())
    assert len(set(written)) == 3
    await purge(house, 1)
    await house.stop_brain()
    path.write_bytes(written[-1])
    await house.start_brain()
    assert list(house.brain.cues.tracks[MOTION].states) == ["off", *["on", "off"] * 32]


async def test_it_is_written_when_core_stops(house):
    show(house, MOTION, "off")
    await house.add_brain()
    show(house, MOTION, "on")
    tracks = await read(house)
    assert await on_disk(house) != tracks
    house.hass.set_state(CoreState.stopping)
    for event in (EVENT_HOMEASSISTANT_STOP, EVENT_HOMEASSISTANT_FINAL_WRITE):
        house.hass.bus.async_fire(event)
        await house.hass.async_block_till_done()
    assert await on_disk(house) == tracks


async def test_the_first_format_carries_over_and_goes_on(house):
    house.stored("cues").parent.mkdir(exist_ok=True)
    shutil.copy(FROZEN, house.stored("cues"))
    ((_, end),), times, states = json.loads(FROZEN.read_text())["data"]["tracks"][DOOR]
    house.wait(end - now())
    show(house, DOOR, "on", "off")
    await house.add_brain()
    await house.stop_brain()
    assert json.loads(house.stored("cues").read_text())["version"] == 2
    track = (await on_disk(house))[DOOR]
    assert (list(track.times), list(track.states)) == ([*times, end + 60], [*states, "off"])


@pytest.mark.parametrize("damage", [{"rows": "AAAA"}, {"rows": "A"}, {"states": []}, {"seen": 5}])
async def test_a_damaged_track_costs_no_other(house, damage):
    show(house, MOTION, "off", "on")
    show(house, DOOR, "off", "on")
    await house.add_brain()
    tracks = house.brain.cues.tracks
    await house.stop_brain()
    stored = json.loads(house.stored("cues").read_text())
    stored["data"]["tracks"][DOOR] |= damage
    house.stored("cues").write_text(json.dumps(stored))
    assert await on_disk(house) == {MOTION: tracks[MOTION]}


async def test_a_sensor_is_worth_more_for_its_kind_and_for_a_lamp_beside_it(house):
    expected = {
        MOTION: Priority.HIGH,
        LUX: Priority.HIGH,
        "binary_sensor.hall_sound": Priority.FAIR,
        "binary_sensor.shed_door": Priority.FAIR,
        "binary_sensor.shed_sound": Priority.LOW,
    }
    registry = er.async_get(house.hass)
    for entity_id in (*expected, "light.hall_lamp"):
        domain, name = entity_id.split(".")
        area = ar.async_get(house.hass).async_get_or_create(name.partition("_")[0])
        registry.async_get_or_create(domain, "acme", name, suggested_object_id=name)
        registry.async_update_entity(entity_id, area_id=area.id)
        show(house, entity_id, "off")
    show(house, ANNA, "home")
    show(house, "binary_sensor.phone", "on", device_class="battery_charging")
    expected |= dict.fromkeys((ANNA, "binary_sensor.phone"), Priority.HIGH)
    assert tracked.priorities(house.hass, tracked.states(house.hass)) == expected
