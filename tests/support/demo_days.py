"""What the learner makes of the demo's stories on any date, with no Core."""

from datetime import timedelta

from homeassistant.components.recorder import db_schema as db
import yaml

from custom_components.brain.base.days import day_and_minute
from custom_components.brain.base.options import Options
from custom_components.brain.base.span import Span
from custom_components.brain.base.states import domain_of
from custom_components.brain.features.routines.mining import Miner
from custom_components.brain.features.routines.offering import choose
from custom_components.brain.features.routines.past import SUNRISE, SUNSET, Past
from custom_components.brain.features.routines.switched import Switches
from custom_components.brain.features.routines.targets import DOMAINS
from custom_components.brain.features.routines.wall_switches import is_worth_asking, suppose
from custom_components.brain.history.change import LEDGER_DOMAINS, Cause, Change
from custom_components.brain.history.ledger import LedgerView, PressFilter
from custom_components.brain.history.tracks.track import Track, lux_state
from custom_components.brain.house.entity_info import EntityInfo
from demo.database import Database
from demo.hardware.devices import DEVICES
from demo.history import History
from demo.life import DAYS, live
from demo.stories import DOINGS
from tests.support.browser import ROOT

ENTITIES = {
    d.entity_id: EntityInfo(d.name, device_class=d.device_class, area_id=d.area, area_name=d.area)
    for d in DEVICES
}
RULES = yaml.safe_load((ROOT / "demo/config/automations.yaml").read_text("utf-8"))
AUTOMATED = {
    (action["target"]["entity_id"], action["action"].rpartition("_")[2]): (rule["alias"],)
    for rule in RULES
    for action in rule["actions"]
    if "target" in action
}


def learnt(place, end):
    """Return the routines, strongest first, and those that a question would be asked about."""
    past = _past(place, end)
    offered = choose(Miner().mine(past, AUTOMATED).found, past).found
    askable = {name for name in ENTITIES if domain_of(name) in DOMAINS}
    supposed = Miner().mine(past, AUTOMATED, pressed=suppose(past, _has_no_cause, askable)).found
    return offered, [one for _, one in supposed if is_worth_asking(one, past, _has_no_cause)]


def _has_no_cause(change):
    return change.cause is Cause.UNATTRIBUTED


def _past(place, end):
    database, now = Database(), end.timestamp()
    live(dict.fromkeys(DOINGS, DAYS), History(database, DEVICES, RULES, "ab" * 16), place, now)
    runs = database.rows[db.RecorderRuns]
    seen = [Span(run["start"].timestamp(), run["end"].timestamp()) for run in runs]
    changes, sensed = [], {}
    for change, is_first in _rows(database.rows):
        ts, name, state = change[:3]
        if domain_of(name) == "binary_sensor":
            sensed.setdefault(name, []).append((ts, state))
        elif name in ENTITIES and ENTITIES[name].device_class == "illuminance":
            sensed.setdefault(name, []).append((ts, lux_state(float(state))))
        elif domain_of(name) in LEDGER_DOMAINS and not is_first and state != "unavailable":
            changes.append(change)
    days = [end.date() - timedelta(days=ago) for ago in range(-1, DAYS + 2)]
    moments = {event: [place.sun_at(event, day) for day in days] for event in (SUNRISE, SUNSET)}
    return Past(
        zone=place.zone,
        now=now,
        ledger=LedgerView.of(changes, seen, {}, Options()),
        switches=Switches(changes, PressFilter(Options()).is_press),
        entities=ENTITIES,
        tracks={name: Track().extended(rows, seen) for name, rows in sensed.items()},
        sun={
            event: {day_and_minute(ts, place.zone)[0]: ts for ts in own}
            for event, own in moments.items()
        },
    )


def _rows(tables):
    """Yield each row of state, and whether it is its entity's first since a start."""
    names = {row["metadata_id"]: row["entity_id"] for row in tables[db.StatesMeta]}
    kinds = {row["event_type_id"]: row["event_type"] for row in tables[db.EventTypes]}
    # The first event of a context says what began it.
    began = {e["context_id_bin"]: kinds[e["event_type_id"]] for e in reversed(tables[db.Events])}
    causes = {
        "call_service": Cause.PERSON,
        "homekit_state_change": Cause.VOICE,
        "automation_triggered": Cause.AUTOMATION,
        None: Cause.UNATTRIBUTED,
    }
    for row in tables[db.States]:
        cause = causes[began.get(row["context_id_bin"])]
        change = Change(row["last_updated_ts"], names[row["metadata_id"]], row["state"], cause)
        yield change, not row["old_state_id"]
