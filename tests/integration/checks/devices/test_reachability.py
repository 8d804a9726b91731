"""The checks for devices that do not answer."""

from datetime import timedelta
from types import SimpleNamespace

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EntityCategory
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

from custom_components.brain.base.translation import render
from custom_components.brain.checks.check import Status
from custom_components.brain.checks.devices import unavailable, zigbee_silent, zwave_dead
from custom_components.brain.const import DAY, MINUTE
from custom_components.brain.findings.rows import arrange
from tests.support.checks import hits_of, result_of
from tests.support.registries import Integration, measuring

AWAY = "unavailable"
DIAGNOSTIC = {"entity_category": EntityCategory.DIAGNOSTIC}


async def rows_of(house, check):
    rows = arrange(check, await hits_of(house, check), [], 0)
    return {render(house.hass, row.title): len(row.members) for row in rows}


def ago(**length):
    return (dt_util.utcnow() - timedelta(**length)).isoformat()


async def test_unavailable_at_its_floor_and_until_it_is_back(house):
    house.hass.states.async_set("switch.pump", AWAY)
    house.wait(DAY - 1)
    assert await hits_of(house, unavailable.CHECK) == []
    house.wait(1)
    (hit,) = await hits_of(house, unavailable.CHECK)
    assert "24 hours" in render(house.hass, hit.detail)
    house.hass.states.async_set("switch.pump", "off")
    assert await hits_of(house, unavailable.CHECK) == []


async def test_an_old_house_has_one_row_for_each_cause(house):
    acme, cloud, weather = (Integration(house.hass, d) for d in ("acme", "cloudy", "forecaster"))
    plug, meter, hub = map(acme.device, ("Plug", "Meter", "Hub"))
    acme.entity("switch.plug", AWAY, plug)
    acme.entity("sensor.plug_signal", AWAY, plug, **DIAGNOSTIC)
    acme.entity("sensor.meter_power", "5", meter)
    acme.entity("switch.hub", AWAY, hub)
    for n in range(12):
        acme.entity(f"light.bulb_{n}", AWAY, acme.device(f"Bulb {n}", via_device_id=hub.id))
        acme.entity(f"sensor.old_{n}", AWAY, None, {"restored": True})
        cloud.entity(f"light.cloud_{n}", AWAY, cloud.device(f"Cloud {n}"))
    for n in range(2):
        acme.entity(f"sensor.meter_probe_{n}", AWAY, meter)
        weather.entity(f"sensor.rain_{n}", AWAY)
    house.wait(3 * DAY)
    assert await rows_of(house, unavailable.CHECK) == {
        "Plug is unavailable": 2,
        "Parts of Meter are unavailable": 2,
        "Devices on Hub are unavailable": 13,
        "Devices on Cloudy are unavailable": 12,
        "Devices on Forecaster are unavailable": 2,
        "Some entities are no longer provided": 12,
    }


async def test_unavailable_look_alikes(house):
    hass, acme = house.hass, Integration(house.hass)
    lamp, tv, radio = map(acme.device, ("Lamp", "TV", "Door"))
    acme.entity("light.lamp", "on", lamp)
    acme.entity("sensor.lamp_signal", AWAY, lamp, **DIAGNOSTIC)
    acme.entity("select.lamp_effect", AWAY, lamp)
    acme.entity("media_player.tv", AWAY, tv)
    acme.entity("remote.tv", AWAY, tv)
    acme.entity("sensor.door_battery", "80", radio, measuring("battery", "%"))
    Integration(hass, "broken", ConfigEntryState.SETUP_ERROR).entity("light.broken", AWAY)
    Integration(hass, "retrying", ConfigEntryState.SETUP_RETRY).entity("light.retrying", AWAY)
    hass.states.async_set("switch.member", AWAY)
    group = {"platform": "group", "name": "All", "entities": ["switch.member"]}
    sensor = {"name": "Echo", "state": "1", "availability": "{{ has_value('switch.member') }}"}
    assert await async_setup_component(hass, "switch", {"switch": [group]})
    assert await async_setup_component(hass, "template", {"template": [{"sensor": [sensor]}]})
    await hass.async_block_till_done()
    assert {hass.states.get(e).state for e in ("switch.all", "sensor.echo")} == {AWAY}
    house.wait(3 * DAY)
    hass.states.async_set("sensor.door_battery", AWAY)
    house.wait(40 * MINUTE)
    assert await rows_of(house, unavailable.CHECK) == {"member is unavailable": 1}


async def test_a_dead_node_is_found_by_unique_id_and_reported_once(house):
    zwave = Integration(house.hass, "zwave_js")
    for n, status in enumerate(("dead", "asleep", "alive", "unknown")):
        node = zwave.device(f"Node {n}")
        zwave.entity(f"sensor.n{n}", status, node, None, f"3245146787.{n}.node_status")
        zwave.entity(f"switch.n{n}", AWAY if status == "dead" else "on", node)
    Integration(house.hass).entity("sensor.plant_node_status", "dead")
    house.wait(2 * DAY)
    assert await rows_of(house, zwave_dead.CHECK) == {"Z-Wave has marked Node 0 as dead": 1}
    assert await rows_of(house, unavailable.CHECK) == {}
    for n in (2, 3):
        house.hass.states.async_set(f"sensor.n{n}", "dead")
    assert await rows_of(house, zwave_dead.CHECK) == {"The Z-Wave network is not answering": 3}


async def test_last_seen_sensors(house):
    mqtt = Integration(house.hass, "mqtt")
    states = {"Old": ago(days=7), "New": ago(days=7, seconds=-1), "Odd": "unknown"}
    for n, (name, state) in enumerate((states | {"Down": ago(days=9)}).items()):
        device = mqtt.device(name)
        mqtt.entity(f"sensor.s{n}", state, device, None, f"0x00158d{n}_last_seen_zigbee2mqtt")
    Integration(house.hass, "tile").entity("sensor.keys_last_seen", ago(days=30))
    assert len(await rows_of(house, zigbee_silent.CHECK)) == 2
    house.wait(DAY)
    assert await rows_of(house, zigbee_silent.CHECK) == {"The Zigbee network has gone silent": 3}
    house.hass.states.async_set("sensor.s1", ago(days=0))
    mqtt.entity("light.down", AWAY, device)
    house.wait(DAY)
    assert await rows_of(house, zigbee_silent.CHECK) == {"Old has stopped reporting": 1}
    assert await rows_of(house, unavailable.CHECK) == {"down is unavailable": 1}


async def test_zha(house):
    zha, now = Integration(house.hass, "zha"), dt_util.utcnow().timestamp()
    seen = {"Old": now - 7 * DAY, "New": now - 6 * DAY, "Never": None, "Stick": now - 90 * DAY}
    proxies = {
        name: SimpleNamespace(
            device_id=zha.device(name).id,
            device=SimpleNamespace(last_seen=at, is_active_coordinator=name == "Stick"),
        )
        for name, at in seen.items()
    }
    house.hass.data["zha"] = SimpleNamespace(gateway_proxy=SimpleNamespace(device_proxies=proxies))
    assert await rows_of(house, zigbee_silent.CHECK) == {"Old has stopped reporting": 1}
    house.hass.data["zha"] = object()
    result = await result_of(house, zigbee_silent.CHECK)
    assert result.status is Status.SKIPPED
    assert "ZHA" in render(house.hass, result.reason)


async def test_only_a_player_that_was_always_reachable_is_missed(house):
    put, acme = house.hass.states.async_set, Integration(house.hass)
    kitchen, roam = map(acme.device, ("Kitchen", "Roam"))
    acme.entity("media_player.kitchen", "idle", kitchen)
    acme.entity("switch.kitchen_loudness", "on", kitchen)
    acme.entity("media_player.roam", "idle", roam)
    acme.entity("sensor.roam_charge", "50", roam, measuring("battery", "%"))
    put("media_player.lounge", "off", {"device_class": "tv"})
    for name, seconds in (("updated", 5 * MINUTE), ("sleeper", 61 * MINUTE)):
        put(f"media_player.{name}", "idle")
        house.wait(MINUTE)
        put(f"media_player.{name}", AWAY)
        house.wait(seconds)
        put(f"media_player.{name}", "idle")
    house.wait(MINUTE)
    put("media_player.new", "idle")
    house.wait(3 * DAY - 1)
    for state in house.hass.states.async_all(("media_player", "switch", "sensor")):
        put(state.entity_id, AWAY, state.attributes)
    house.wait(DAY)
    expected = {"Kitchen is unavailable": 2, "updated is unavailable": 1}
    assert await rows_of(house, unavailable.CHECK) == expected
    await house.call("recorder.purge", keep_days=0)
    await house.recorded()
    await house.restart_brain()
    assert await rows_of(house, unavailable.CHECK) == expected


async def test_a_camera_with_a_speaker_has_no_sleep_to_excuse_it(house):
    acme = Integration(house.hass)
    for name, domain in (("doorbell", "camera"), ("radio", "switch")):
        device = acme.device(name)
        acme.entity(f"media_player.{name}", AWAY, device)
        acme.entity(f"{domain}.{name}", AWAY, device)
    house.wait(DAY)
    assert [h.entity_ids for h in await hits_of(house, unavailable.CHECK)] == [("camera.doorbell",)]


async def test_zigbee_is_not_judged_while_zha_starts(house):
    Integration(house.hass, "zha", ConfigEntryState.SETUP_IN_PROGRESS)
    assert (await result_of(house, zigbee_silent.CHECK)).reason.key == "devices_zha_starting"
