"""What the miner makes of the demo's stories on any date, with no Core."""

from dataclasses import replace
from datetime import timedelta

from homeassistant.components.recorder import db_schema as db
import yaml

from custom_components.brain.measures.overrides import overrides
from custom_components.brain.measures.whereabouts import gather
from custom_components.brain.model.change import LEDGER_DOMAINS, Cause, Change
from custom_components.brain.model.clock import day_and_minute
from custom_components.brain.model.entity import EntityInfo
from custom_components.brain.model.habit import Shape
from custom_components.brain.model.ledger import LedgerView, Reading
from custom_components.brain.model.options import Options
from custom_components.brain.model.span import Span
from custom_components.brain.model.states import domain_of
from custom_components.brain.model.track import Track
from custom_components.brain.producers import routines, wall_switches
from demo.database import Database
from demo.hardware.devices import DEVICES
from demo.history import History
from demo.life import DAYS, live
from demo.stories import DOINGS
from tests.support.browser import ROOT

ENTITIES = {d.entity_id: EntityInfo(d.name, device_class=d.device_class) for d in DEVICES}
DOORS = [device.entity_id for device in DEVICES if device.device_class == "door"]
RULES = yaml.safe_load((ROOT / "demo/config/automations.yaml").read_text("utf-8"))


def mined(place, end):
    """Return the habits, best first, and the entities that a question would be asked about."""
    database, now = Database(), end.timestamp()
    live(dict.fromkeys(DOINGS, DAYS), History(database, DEVICES, RULES, "ab" * 16), place, now)
    runs = database.rows[db.RecorderRuns]
    seen = [Span(run["start"].timestamp(), run["end"].timestamp()) for run in runs]
    rows = list(_rows(database.rows))
    changes = [row for row in rows if domain_of(row.entity_id) in LEDGER_DOMAINS]
    tracks = {
        door: Track().extended([(r.ts, r.state) for r in rows if r.entity_id == door], seen)
        for door in DOORS
    }
    days = [end.date() - timedelta(days=ago) for ago in range(-1, DAYS + 2)]
    sun = {}
    for shape in (Shape.SUNSET, Shape.SUNRISE):
        moments = [place.sun_at(shape.value, day) for day in days]
        sun[shape] = {day_and_minute(ts, place.zone)[0]: ts for ts in moments}
    ledger = LedgerView.of(changes, seen, {}, Options())
    house = ENTITIES, ledger.movers, place.zone, now, replace(gather(changes, tracks, ()), sun=sun)
    supposed = wall_switches.suppose(changes, ledger, Options(), ENTITIES)
    undone = {(m.entity_id, m.undone_at) for m in overrides(changes, Reading(Options()), ())}
    return (
        [candidate.habit for candidate in routines.mine(ledger.without(undone), *house).candidates],
        {suspect.entity_id for suspect in wall_switches.suspects(supposed, *house)},
    )


def _rows(tables):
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
        if row["old_state_id"] and row["state"] != "unavailable":
            cause = causes[began.get(row["context_id_bin"])]
            yield Change(row["last_updated_ts"], names[row["metadata_id"]], row["state"], cause)
