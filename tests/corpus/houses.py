"""The clean house, run for five weeks in a real Core, with or without the planned defects."""

from math import sin, tau

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util.yaml import dump
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from custom_components.brain.checks import catalogue
from custom_components.brain.checks.forecasts.section import FREE_SPACE
from tests.corpus import plan

DAYS = 35
STEP_HOURS = 6
DISK_DAYS = 12
# This Core has no Supervisor and no backup integration.
CANNOT_RUN = {"system.addon_stopped", "system.backup_stale"}
SECTIONS = [section for check in catalogue.CATALOGUE for section in check.sections]
DEGREES = {"device_class": "temperature", "unit_of_measurement": "°C", "state_class": "measurement"}
BATTERY = {"device_class": "battery", "unit_of_measurement": "%", "state_class": "measurement"}
WATTS = {"device_class": "power", "unit_of_measurement": "W", "state_class": "measurement"}


def _wave(mean, swing):
    return lambda hours_left: f"{mean + swing * sin(hours_left / 31 * tau):.1f}"


def _then(before, after, hours):
    return lambda hours_left: after if hours_left <= hours else before(hours_left)


def _always(state):
    return lambda hours_left: state


# Each device: its entity, its area, its attributes, and its state by the hours left to live.
DEVICES = [
    ("light.hall", "Hall", {}, _always("off")),
    ("light.porch", "Garden", {}, _always("off")),
    ("light.shed", "Garden", {}, _then(_always("off"), "unavailable", 23)),
    (
        "binary_sensor.hall_motion",
        "Hall",
        {"device_class": "motion"},
        lambda h: ("off", "on")[h % 24 == 12],
    ),
    ("binary_sensor.kitchen_smoke", "Kitchen", {"device_class": "smoke"}, _always("off")),
    ("sensor.hall_battery", "Hall", BATTERY, _always("80")),
    ("sensor.garden_battery", "Garden", BATTERY, _then(_always("17"), "16", 48)),
    ("sensor.kitchen_temperature", "Kitchen", DEGREES, _wave(20, 2)),
    ("sensor.bedroom_temperature", "Bedroom", DEGREES, _wave(18, 1)),
    ("sensor.hall_temperature", "Hall", DEGREES, _then(_wave(19, 1), "19.5", 6 * 24 + 22)),
    ("sensor.outdoor_temperature", "Garden", DEGREES, _wave(12, 4)),
    ("sensor.oven_temperature", "Kitchen", DEGREES, _wave(150, 60)),
    ("sensor.heater_power", "Bedroom", WATTS, _always("0")),
    ("switch.pool_pump", "Garden", {}, _always("off")),
]
AUTOMATIONS = """\
- id: hall_on
  alias: Hall light on motion
  triggers: {trigger: state, entity_id: binary_sensor.hall_motion, to: "on"}
  conditions: "{{ not has_value('sensor.lux') or states('sensor.lux') | int < 20 }}"
  actions: {action: light.turn_on, target: {entity_id: light.hall}}
- id: hall_off
  alias: Hall light off when still
  triggers: {trigger: state, entity_id: binary_sensor.hall_motion, to: "off"}
  actions:
    - {action: light.turn_off, target: {area_id: hall}}
    - {action: light.turn_off, target: {entity_id: light.removed}, enabled: false}
- id: smoke
  alias: Smoke alarm
  triggers: {trigger: state, entity_id: binary_sensor.kitchen_smoke, to: "on"}
  conditions: {condition: time, after: "22:00:00", before: "06:00:00"}
  actions:
    - action: "light.turn_{{ 'on' if is_state('light.hall', 'off') else 'off' }}"
      target: {entity_id: all}
    - action: persistent_notification.create
      data: {message: "Smoke! sensor.not_an_entity is only text."}
"""


async def live(house, *, planted):
    """Build the house, live in it, and return a snapshot for every check."""
    hass = house.hass
    house.automations.write_text(AUTOMATIONS)
    _register(hass)
    faults = {name: (state, hours) for name, state, hours, _ in plan.STATES if planted}
    await house.load("light", "switch", "persistent_notification")
    # Hourly at the end, where the floors are.
    for hours_left in (*range(DAYS * 24, 8 * 24, -STEP_HOURS), *range(8 * 24, -1, -1)):
        house.go(0, "12:00", (DAYS * 24 - hours_left) * 3600)
        for entity_id, _, attributes, state in DEVICES:
            stuck, hours = faults.get(entity_id, (None, -1))
            hass.states.async_set(
                entity_id, stuck if hours_left <= hours else state(hours_left), attributes
            )
        await hass.async_block_till_done()
        if house.entry is None:
            await house.load("automation")
            await house.add_brain(checks_interval_hours=0)
        elif hours_left and hours_left % (7 * 24) == 0:
            async_fire_time_changed(hass)
            await look(house)
        elif hours_left % 24 == 0 and hours_left <= DISK_DAYS * 24:
            await house.brain.snapshots.async_take([FREE_SPACE])
    if planted:
        house.automations.write_text(AUTOMATIONS + dump([config for config, _ in plan.AUTOMATIONS]))
        await house.call("automation.reload")
    return await look(house, with_plants=planted)


async def look(house, *, with_plants=False):
    """Return a snapshot for every check."""
    await house.recorded()
    return await house.brain.snapshots.async_take(SECTIONS, with_plants=with_plants)


def _register(hass):
    entry = MockConfigEntry(domain="hardware", title="Hardware")
    entry.add_to_hass(hass)
    for entity_id, area, attributes, _ in DEVICES:
        domain, name = entity_id.split(".")
        device = dr.async_get(hass).async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers={("hardware", name)},
            name=name.replace("_", " ").capitalize(),
        )
        area_id = ar.async_get(hass).async_get_or_create(area).id
        dr.async_get(hass).async_update_device(device.id, area_id=area_id)
        registered = er.async_get(hass).async_get_or_create(
            domain,
            "hardware",
            name,
            config_entry=entry,
            device_id=device.id,
            original_device_class=attributes.get("device_class"),
        )
        er.async_get(hass).async_update_entity(registered.entity_id, new_entity_id=entity_id)
