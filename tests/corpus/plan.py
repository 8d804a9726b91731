"""The defects that turn the clean house into the planted one, each with what should report it.

The automations are the rehearsal's own. The states take days to plant, so only the corpus has them.
"""

from custom_components.brain.features.rehearsal.plan import PLAN

AUTOMATIONS = [(plant.config, plant.check) for plant in PLAN]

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
