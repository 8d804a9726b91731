"""A house to say things about, and a short notation for what the grammar made of them."""

from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from custom_components.brain.checks.chores.section import Appliance, ApplianceKind, Run
from custom_components.brain.const import DAY, HOUR
from custom_components.brain.features.sentences.draft import Refusal
from custom_components.brain.house.inventory import EntityRecord, Places
from custom_components.brain.house.snapshot import Snapshot

ZONE = "Europe/London"
NOW = datetime(2026, 3, 10, 14, tzinfo=ZoneInfo(ZONE)).timestamp()
ROOMS = ("Kitchen", "Living room", "Bedroom", "Guest bedroom", "Hall", "Bathroom", "Garden")
PLACES = Places(
    areas={name.lower().replace(" ", "_"): name for name in ROOMS},
    aliases={"living_room": ("Lounge",)},
)


def thing(entity_id, name, area=None, kind=None, unit=None, attributes=(), **fields):
    return EntityRecord(
        entity_id=entity_id,
        name=name,
        area_id=area,
        device_class=kind,
        attributes=dict(attributes) | ({"unit_of_measurement": unit} if unit else {}),
        **{"state": "1" if unit else "off"} | fields,
    )


def machine(entity_id, kind, loads=3):
    """Return a machine that has done a load of an hour every other day."""
    starts = [NOW - 2 * DAY * ago for ago in range(loads, 0, -1)]
    runs = tuple(Run(start, start + HOUR, 1500, 2000) for start in starts)
    return Appliance(entity_id=entity_id, kind=kind, since=NOW - 9 * DAY, runs=runs)


THINGS = (
    thing("light.porch", "Porch light", aliases=("Outside light",)),
    thing("light.hall", "Hall light", "hall"),
    thing("light.ceiling", "Ceiling", "kitchen"),
    thing("light.counter", "Counter strip", "kitchen"),
    thing("light.floor", "Floor lamp", "living_room"),
    thing("light.bed", "Bedside lamp", "bedroom"),
    thing("light.guest", "Bedside lamp", "guest_bedroom"),
    thing("light.cafe", "Café lights", "garden"),
    thing("switch.kettle", "Kettle plug", "kitchen"),
    thing("switch.heater", "Heater", "bedroom"),
    thing("switch.coffee", "Coffee machine", "kitchen"),
    thing("switch.hair", "Hair dryer", "bathroom"),
    thing("switch.always", "Always on socket"),
    thing("switch.old", "Fountain", disabled=True, state=None),
    thing("fan.bathroom", "Extractor", "bathroom"),
    thing("media_player.tv", "Samsung Q80", "living_room", "tv", aliases=("Telly",)),
    thing("climate.heating", "Heating"),
    thing("input_boolean.guests", "Guest mode"),
    thing("binary_sensor.gate", "Garden gate", "garden", "opening"),
    thing("binary_sensor.front", "Front door contact", "hall", "door"),
    thing("binary_sensor.back", "Back door Door", "kitchen", "door"),
    thing("binary_sensor.bed_window", "Window", "bedroom", "window"),
    thing("binary_sensor.bath_window", "Window", "bathroom", "window"),
    thing("binary_sensor.motion", "Hall sensor Motion", "hall", "motion"),
    thing("binary_sensor.leak", "Leak sensor", "kitchen", "moisture"),
    thing("binary_sensor.washer", "Washing machine Running", None, "running"),
    thing("cover.garage", "Garage door", None, "garage", state="closed"),
    thing("cover.blind", "Bedroom blind", "bedroom", "blind", state="open"),
    thing("lock.front", "Front door", "hall", state="locked"),
    thing("sensor.bedroom", "Aqara T1 Temperature", "bedroom", "temperature", "°C"),
    thing("sensor.freezer", "Freezer temperature", "kitchen", "temperature", "°C"),
    thing("sensor.outside", "Outside temperature", None, "temperature", "°C"),
    thing("sensor.humidity", "Bathroom humidity", "bathroom", "humidity", "%"),
    thing("sensor.co2", "Living room CO2", "living_room", "carbon_dioxide", "ppm"),
    thing("sensor.phone", "Sam's phone Battery level", None, "battery", "%"),
    thing("sensor.energy", "Daily energy", None, "energy", "kWh"),
    thing("sensor.dryer", "Dryer power", None, "power", "W"),
    thing("sensor.dishes", "Dishwasher status", None, "enum", attributes={"options": ["end"]}),
    thing("person.sam", "Sam", state="home"),
    thing("person.alex", "Alex", state="not_home"),
    thing("zone.home", "Our house", state="1"),
    thing("zone.work", "Work", state="0"),
    thing("sun.sun", "Sun", attributes={"next_setting": "2026-03-10T17:56:00+00:00"}),
)


def house(things=THINGS, machines=None):
    if machines is None:
        machines = [machine("sensor.dryer", ApplianceKind.DRYER)]
    data = {
        "entities": {entity.entity_id: entity for entity in things},
        "places": PLACES,
        "appliances": {each.entity_id: each for each in machines},
    }
    return Snapshot(now=NOW, time_zone=ZONE, data=data)


def meaning(found):
    """Return `-`, `standing`, `ask`, or the trigger and then what is done."""
    if found is None:
        return "-"
    if isinstance(found, Refusal):
        return "standing" if found.reason.key == "vetting_standing" else "ask"
    if found.standing:
        return "standing"
    (trigger,) = found.triggers
    moment = [_listed(trigger[key]) for key in ("entity_id", "at", "event") if key in trigger]
    moment += [f"{side} {trigger[side]}" for side in ("above", "below") if side in trigger]
    if trigger["trigger"] == "state":
        moment.append(_listed(trigger.get("to") or f"leaves {trigger['from']}"))
    hours, rest = divmod(round(trigger.get("for", 0)), 3600)
    parts = zip((hours, *divmod(rest, 60)), "hms", strict=True)
    moment += [f"{count}{unit}" for count, unit in parts if count]
    deeds = [
        f"{call['action'].rpartition('_')[2]} {_listed(call['target']['entity_id'])}"
        for call in found.actions
    ]
    deeds += [] if found.tell is None else [f"tell {found.tell}".strip()]
    return f"{' '.join(moment)} > {', '.join(deeds)}"


def table(path: Path):
    """Return each sentence in a file with the meaning on its right."""
    lines = (line for line in path.read_text().splitlines() if line and line[0] != "#")
    return [tuple(part.strip() for part in line.split(" | ")) for line in lines]


def _listed(value):
    return value if isinstance(value, str) else "+".join(value)
