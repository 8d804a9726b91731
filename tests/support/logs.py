"""Small logs for the forward benchmark, and automations to run on them."""

from datetime import datetime
from zoneinfo import ZoneInfo

from astral import Observer

from benchmarks.forward.log import Log, Row

ZONE = ZoneInfo("Europe/Amsterdam")
PLACE = Observer(52.24, 4.44)
# A Monday.
START = datetime(2023, 6, 5, tzinfo=ZONE).timestamp()
LAMP, MOTION = "light.hall_ceiling", "binary_sensor.hall_motion"


def log_of(*rows, days=1):
    """Return a log of rows that are timed in seconds from `START`."""
    edges = [(0, LAMP, "off"), (days * 86400 - 1, "sensor.attic_temperature", "20")]
    return Log.of([Row(START + ts, *rest) for ts, *rest in (*edges, *rows)], ZONE, PLACE)


def turn(state, lamp=LAMP):
    return {"action": f"light.turn_{state}", "target": {"entity_id": lamp}}


def when(entity_id, state, *actions, **more):
    """Return the automation that acts when an entity reaches a state."""
    trigger = {"trigger": "state", "entity_id": entity_id, "to": state, **more}
    return {"triggers": [trigger], "actions": list(actions)}
