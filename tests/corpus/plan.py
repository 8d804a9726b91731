"""The defects that turn the clean house into the planted one, each with what should report it.

The automations are harmless in any house: none can fire, and none acts on anything real.
"""

PREFIX = "brain_test_"
NEVER = {"condition": "template", "value_template": "{{ false }}"}
WAIT = {"delay": 0}


def _automation(name, triggers, actions=(WAIT,), conditions=()):
    return {
        "id": PREFIX + name,
        "alias": PREFIX + name,
        "triggers": list(triggers),
        "conditions": [*conditions, NEVER],
        "actions": list(actions),
    }


def _event(name, **more):
    return {"trigger": "event", "event_type": PREFIX + name, **more}


# Each automation, and the check that should report it. None marks the healthy control.
AUTOMATIONS = [
    (
        _automation("lost_trigger", [{"trigger": "state", "entity_id": f"sensor.{PREFIX}gone"}]),
        "automations.missing_reference",
    ),
    (
        _automation("lost_action", [_event("a")], [{"action": f"notify.{PREFIX}gone"}]),
        "automations.missing_reference",
    ),
    (
        _automation(
            "lost_area",
            [_event("b")],
            [{"action": "homeassistant.turn_off", "target": {"area_id": f"{PREFIX}gone"}}],
        ),
        "automations.missing_reference",
    ),
    (
        _automation(
            "wrong_id", [_event("c", id="one")], conditions=[{"condition": "trigger", "id": "two"}]
        ),
        "automations.cannot_fire",
    ),
    (
        _automation(
            "wrong_hours",
            [{"trigger": "time", "at": "03:00:00"}],
            conditions=[{"condition": "time", "after": "09:00:00", "before": "17:00:00"}],
        ),
        "automations.cannot_fire",
    ),
    (_automation("healthy", [_event("d")]), None),
]

# Each fault: the entity, the state it sticks at, for how many hours, and the check. All are just
# past their floors, and the clean house has a look-alike just short of each.
STATES = [
    ("sensor.hall_battery", "15", 1, "devices.battery_low"),
    ("sensor.kitchen_temperature", "61", 30, "devices.implausible"),
    ("light.porch", "unavailable", 25, "devices.unavailable"),
    ("sensor.bedroom_temperature", "18.4", 7 * 24 + 2, "devices.frozen"),
]


def labels():
    planted = [(check, f"automation.{config['id']}") for config, check in AUTOMATIONS if check]
    return sorted(planted + [(check, entity_id) for entity_id, _, _, check in STATES])
