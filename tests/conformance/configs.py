"""The automations that are compared. To widen the comparison, add to these tables."""

from tests.conformance.house import BUTTON, USERS
from tests.conformance.registry import DEVICE

DOOR, MOTION, TV = "binary_sensor.door", "binary_sensor.motion", "media_player.tv"
TEMPERATURE, HUMIDITY, LOUNGE = "sensor.temperature", "sensor.humidity", "climate.lounge"
ALARM = "input_datetime.alarm"
FRONT, ATTIC, BLIND = "binary_sensor.front", "sensor.attic", "cover.blind"
WALKER, PHONE, PARK = "person.walker", "device_tracker.phone", "zone.park"
HALL, GROUND, WATCHED = {"area_id": "hall"}, {"floor_id": "ground"}, {"label_id": "watched"}


def _keys(options):
    return {key.rstrip("_"): value for key, value in options.items()}


def state(entity_id, **options):
    return {"trigger": "state", "entity_id": entity_id, **_keys(options)}


def numeric(entity_id, **options):
    return {"trigger": "numeric_state", "entity_id": entity_id, **_keys(options)}


def template(expression, **options):
    return {"trigger": "template", "value_template": f"{{{{ {expression} }}}}", **_keys(options)}


def at(times, **options):
    return {"trigger": "time", "at": times, **options}


def condition(kind, **options):
    return {"condition": kind, **_keys(options)}


def is_(entity_id, wanted, **options):
    return condition("state", entity_id=entity_id, state=wanted, **options)


def trigger(kind, **options):
    return {"trigger": kind, **options}


def aimed(kind, target=None, *, part="trigger", **options):
    target = {"entity_id": target} if isinstance(target, str) else target
    return {part: kind, "options": _keys(options)} | ({"target": target} if target else {})


def asked(kind, target=None, **options):
    return aimed(kind, target, part="condition", **options)


def device(entity_id, kind, *, part="trigger", **options):
    where = {"device_id": DEVICE, "domain": entity_id.partition(".")[0], "entity_id": entity_id}
    return {part: "device", "type": kind, **where, **_keys(options)}


def device_is(entity_id, kind, **options):
    return device(entity_id, kind, part="condition", **options)


def degrees(number):
    return {"number": number, "unit_of_measurement": "°C"}


WARM = {"type": "above", "value": degrees(20)}
MILD = {"type": "between", "value_min": degrees(18), "value_max": {"entity": ATTIC}}

TRIGGERS = {
    "bare": state(DOOR),
    "bare, with removals": state("light.guest"),
    "bare, unrecorded attribute changes": state("light.hall"),
    "bare for": state(DOOR, for_=300),
    "to": state([DOOR, "light.guest"], to="on"),
    "to null": state(DOOR, to=None),
    "to anything": state("light.guest", to="*"),
    "from to": state(DOOR, from_="off", to="on"),
    "not from": state(DOOR, not_from=["unavailable", "unknown"], to="on"),
    "not to": state(TV, not_to=["off", "unavailable"]),
    "to for": state([DOOR, MOTION], to="on", for_={"minutes": 10}),
    "to list for": state(TV, to=["playing", "paused"], for_="00:05:00"),
    "from for": state(TV, from_="off", for_=600),
    "for template": state(MOTION, to="on", for_={"seconds": "{{ states('sensor.humidity')|int }}"}),
    "for zero": state(MOTION, to="on", for_={"seconds": 0}),
    "attribute": state(TV, attribute="source"),
    "attribute to": state(TV, attribute="source", to=["hdmi"]),
    "attribute for": state(LOUNGE, attribute="current_temperature", to=21, for_=120),
    "above": numeric(TEMPERATURE, above=20),
    "between": numeric([TEMPERATURE, HUMIDITY], above=18, below=55),
    "below for": numeric(TEMPERATURE, below=21, for_=400),
    "above an entity": numeric(TEMPERATURE, above="input_number.limit"),
    "above an entity for": numeric(TEMPERATURE, above="input_number.limit", for_=400),
    "numeric attribute": numeric(LOUNGE, attribute="current_temperature", below=20),
    "numeric template": numeric(HUMIDITY, value_template="{{ state.state|int * 2 }}", above=120),
    "template": template("is_state('binary_sensor.door', 'on') and has_value('light.hall')"),
    "template error": template("states('sensor.temperature')|int > 20"),
    "template default": template("states('sensor.temperature')|int(0) > 20"),
    "template error for": template("states('sensor.temperature')|int > 18", for_=500),
    "template number for": template("states('sensor.humidity')|int(0) // 20 - 2", for_=200),
    "template attribute": template("states.climate.lounge.attributes.current_temperature > 20"),
    "template filter": template(
        "['light.hall', 'light.guest']|select('is_state', 'on')|list|count"
    ),
    "template expand": template("expand('light.hall', 'light.guest')|map(attribute='state')|max"),
    "template domain": template("states.light|selectattr('state', 'eq', 'on')|list|count == 1"),
    "template domain size": template("states.light|count == 2"),
    "template age": template("(now() - states.binary_sensor.door.last_changed).seconds > 900"),
    "template clock": template("is_state('light.hall', 'on') and now().minute % 20 < 5", for_=90),
    "template today": template("now() >= today_at('02:30')"),
    "template since": template("'hour' in time_since(states.light.hall.last_updated)"),
    "time": at(["00:00", "02:30", "18:40:15"]),
    "time weekday": at("07:00", weekday=["sun", "mon"]),
    "time helper": at(ALARM),
    "time helper offset": at({"entity_id": ALARM, "offset": "-01:20:00"}),
    "time date helper": at("input_datetime.reminder"),
    "time sensor": at(["sensor.next_alarm", {"entity_id": "sensor.next_alarm", "offset": -600}]),
    "disabled": [state(MOTION, enabled=False), state(DOOR, to="on", enabled="{{ true }}")],
    "pattern minutes": trigger("time_pattern", minutes="/40"),
    "pattern hours": trigger("time_pattern", hours="/2"),
    "pattern seconds": trigger("time_pattern", hours=2, minutes="/7", seconds="/25"),
    "sunset": trigger("sun", event="sunset", offset="-00:45:00"),
    "sunrise": trigger("sun", event="sunrise"),
    "new sunset": aimed("sun.sunset", offset="00:30:00", offset_type="after"),
    "dawn": aimed("sun.dawn", type="nautical"),
    "golden hour": aimed("sun.golden_hour_started"),
    "zone enter": trigger("zone", entity_id=[WALKER, PHONE], zone=PARK, event="enter"),
    "zone leave": trigger("zone", entity_id=[WALKER, PHONE], zone=PARK, event="leave"),
    "zone entered": aimed("zone.entered", WALKER, zone=PARK, for_=300),
    "zone left": aimed("zone.left", WALKER, zone=PARK),
    "zone occupied": aimed("zone.occupancy_detected", zone=PARK),
    "opened": aimed("door.opened", FRONT),
    "opened, each": aimed("door.opened", HALL, for_=300),
    "opened, first": aimed("door.opened", GROUND, behavior="first"),
    "closed, all": aimed("door.closed", {"device_id": DEVICE}, behavior="all", for_=200),
    "turned on, first": aimed("light.turned_on", WATCHED, behavior="first", for_=200),
    "turned off, all": aimed("light.turned_off", HALL, behavior="all"),
    "started playing": aimed("media_player.started_playing", TV),
    "crossed": aimed("temperature.crossed_threshold", HALL, threshold=WARM, for_=120),
    "crossed an entity": aimed("temperature.crossed_threshold", LOUNGE, threshold=MILD),
    "temperature changed": aimed("temperature.changed", ATTIC, threshold={"type": "any"}),
    "device opened": device(FRONT, "opened", for_={"minutes": 2}),
    "device turned on": device("light.desk", "turned_on"),
    "device changed": device("light.desk", "changed_states"),
    "device value": device(ATTIC, "temperature", above=20),
    "device position": device(BLIND, "position", above=30),
    "device playing": device(TV, "playing"),
    "device option": device("select.scene", "current_option_changed", to="day"),
    "device enters": device(PHONE, "enters", zone=PARK),
    "event": trigger("event", event_type=BUTTON),
    "event data": trigger("event", event_type=BUTTON, event_data={"button": "{{ 1 + 1 }}"}),
    "event nested": trigger("event", event_type=BUTTON, event_data={"how": {"held": True}}),
    "event user": trigger("event", event_type=BUTTON, context={"user_id": USERS[1:]}),
    "start": trigger("homeassistant", event="start"),
    "template area": template("area_entities('hall')|select('is_state', 'on')|list|count > 4"),
}

MISSING = is_("light.never_was", "on")
OFF = is_(DOOR, "on", enabled=False)

# Each of these guards a trigger on every change of the motion sensor.
CONDITIONS = {
    "state": is_(DOOR, "on"),
    "states": is_([DOOR, "light.guest"], ["on", "unknown"]),
    "any": is_([DOOR, "light.guest"], "on", match="any"),
    "state for": is_(DOOR, "on", for_={"minutes": 10}),
    "state attribute": is_(TV, "hdmi", attribute="source"),
    "state of a helper": is_(TV, "input_select.wanted"),
    "numeric": condition("numeric_state", entity_id=[TEMPERATURE, HUMIDITY], above=19),
    "numeric entity": condition("numeric_state", entity_id=TEMPERATURE, below="input_number.limit"),
    "band": condition("time", after="08:00", before="17:30"),
    "overnight": condition("time", after="22:00", before="03:00", weekday=["sun"]),
    "band of entities": condition("time", after=ALARM, before="sensor.next_alarm"),
    "not": {"not": [condition("time", after="12:00", weekday="sat"), is_("light.guest", "on")]},
    "or, with a missing entity": {"or": [MISSING, is_(DOOR, "on")]},
    "and shorthand": {"condition": [is_(DOOR, "on"), "{{ is_state('light.hall', 'on') }}"]},
    "template truth": "{{ [1, 'True', 'on', true][now().minute % 4] }}",
    "trigger variable": "{{ trigger.from_state.state == 'off' and trigger.idx == '0' }}",
    "trigger age": "{{ (now() - trigger.from_state.last_changed).total_seconds() > 300.5 }}",
    "disabled": [OFF, {"and": [OFF]}, {"not": [OFF]}, {"or": [OFF, is_("light.hall", "on")]}],
    "night": condition("sun", after="sunset", before="sunrise", after_offset="-01:00:00"),
    "day": condition("sun", after="sunrise", before="sunset"),
    "sun up": asked("sun.is_up"),
    "sun rising": asked("sun.is_ascending"),
    "zone": condition("zone", entity_id=[WALKER, PHONE], zone=PARK),
    "in zone for": asked("zone.in_zone", WALKER, zone=PARK, for_=600),
    "any on": asked("light.is_on", WATCHED),
    "all closed for": asked("door.is_closed", HALL, behavior="all", for_=300),
    "playing for": asked("media_player.is_playing", TV, for_=300),
    "warm for": asked("temperature.is_value", HALL, threshold=WARM, for_=400),
    "mild for": asked("temperature.is_value", LOUNGE, threshold=MILD, for_=400),
    "device open for": device_is(FRONT, "is_open", for_={"minutes": 5}),
    "device on": device_is("light.desk", "is_on"),
    "device value": device_is(ATTIC, "is_temperature", below=20),
    "device position": device_is(BLIND, "is_position", above=30),
    "device option for": device_is(
        "select.scene", "selected_option", option="day", for_={"minutes": 9}
    ),
    "labels": "{{ expand(label_entities('watched'))|map(attribute='state')|min == 'on' }}",
    "area name": "{{ trigger.entity_id|area_name == 'Hall' and trigger.to_state.state == 'on' }}",
    "distance": "{{ distance('device_tracker.phone', 'zone.park')|float(9) < 1 }}",
    "cooldown": "{{ now()|as_timestamp - this.attributes.last_triggered|as_timestamp(0) > 1800 }}",
}

DELAY = [{"delay": 600}, {"event": "done"}, {"delay": {"minutes": 5}}]

WHOLE = {
    "blueprint": {"use_blueprint": {"path": "held.yaml", "input": {"sensor": DOOR}}},
    "event variable": {
        "triggers": trigger("event", event_type=BUTTON),
        "conditions": "{{ trigger.event.data.button == 1 and not trigger.event.context.user_id }}",
    },
    "platform variable": {
        "triggers": [device(FRONT, "opened"), aimed("door.closed", FRONT), state(FRONT)],
        "conditions": "{{ trigger.platform in ('device', 'door.closed') }}",
    },
    "old spelling": {
        "trigger": {"platform": "state", "entity_id": DOOR, "to": "on"},
        "condition": is_(MOTION, "off"),
    },
    "trigger ids": {
        "triggers": [
            state(TV, enabled=False),
            {"triggers": [state(DOOR), state(MOTION, id="motion"), state(HUMIDITY)]},
        ],
        "conditions": condition("trigger", id=[1, "motion"]),
    },
    "variables": {
        "trigger_variables": {"watched": DOOR, "hour": "{{ 3 + 4 }}"},
        "variables": {"warm": "{{ states('sensor.temperature')|int > 17 }}", "ok": "{{ warm }}"},
        "triggers": [
            template("is_state(watched, 'on')", variables={"source": "{{ trigger.entity_id }}"}),
            at("{{ hour }}:15", variables={"source": DOOR}),
        ],
        "conditions": "{{ ok and source == watched }}",
    },
    **{
        mode: {"triggers": state(MOTION), "actions": DELAY, "mode": mode, **limit}
        for mode, limit in [
            ("single", {}),
            ("restart", {}),
            ("queued", {"max": 3}),
            ("parallel", {"max": 2}),
        ]
    },
}

CONFIGS = {
    **{f"trigger: {name}": {"triggers": item} for name, item in TRIGGERS.items()},
    **{
        f"condition: {name}": {"triggers": state(MOTION), "conditions": item}
        for name, item in CONDITIONS.items()
    },
    **WHOLE,
}
