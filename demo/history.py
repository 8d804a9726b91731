"""The one history writer: turns what happens in the house into what Core would record."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Final

from homeassistant.util import slugify

from .database import Context, Database
from .hardware.devices import Device

SUN: Final = "sun.sun"
_SERVICES: Final = {
    "on": "turn_on",
    "off": "turn_off",
    "open": "open_cover",
    "closed": "close_cover",
    "locked": "lock",
    "unlocked": "unlock",
}
# Seconds between the steps of one cause, and for a device to confirm a call.
_STEP: Final = 0.001
_CONFIRM: Final = 0.08


@dataclass(slots=True)
class Entity:
    """An entity as it stands at the moment being written."""

    state: str
    attributes: dict[str, Any]
    changed: float = 0.0
    row: int | None = None
    context: Context | None = None
    last_triggered: float | None = None


class History:
    """Call its methods in order of time. While Core is down only the hardware changes."""

    def __init__(
        self,
        database: Database,
        devices: Iterable[Device],
        rules: Iterable[Mapping[str, Any]],
        owner_id: str,
    ) -> None:
        self._database = database
        self._owner = bytes.fromhex(owner_id)
        self._random = Random("contexts")
        self._up_since: float | None = None
        self.entities = {d.entity_id: Entity(d.state, _recorded_attributes(d)) for d in devices}
        self.entities[SUN] = Entity("below_horizon", {"friendly_name": "Sun"})
        self._unfitted = [
            name
            for name, entity in self.entities.items()
            if name.startswith("sensor.") and entity.attributes["device_class"] != "illuminance"
        ]
        self.readings: dict[tuple[str, str], list[tuple[float, float]]] = {}
        self._rules: dict[str, str] = {}
        for rule in rules:
            entity_id = self._rules[rule["id"]] = f"automation.{slugify(rule['alias'])}"
            self.entities[entity_id] = Entity("on", {"friendly_name": rule["alias"]})

    def start(self, ts: float) -> None:
        """Core starts: every entity gets a row with no earlier state."""
        self._up_since = ts
        for entity_id, entity in self.entities.items():
            entity.row = None
            if entity_id not in self._unfitted:
                self._write(ts + 2, entity_id, entity.state, self._context(ts + 2))
        self._database.add_event(ts + 3, "homeassistant_start", {}, self._context(ts + 3))
        self._database.add_event(ts + 4, "homeassistant_started", {}, self._context(ts + 4))

    def fit_sensors(self, ts: float) -> None:
        """Add the sensors, of which only light levels are recorded until then."""
        for entity_id in self._unfitted:
            self._write(ts, entity_id, self.entities[entity_id].state, self._context(ts))
        self._unfitted = []

    def stop(self, ts: float) -> None:
        """Core stops cleanly."""
        if self._up_since is not None:
            self._database.add_event(ts, "homeassistant_stop", {}, self._context(ts))
            self._database.add_run(self._up_since, ts + 1)
            self._up_since = None

    def report(self, ts: float, entity_id: str, state: str) -> None:
        """Record a device changing by itself: a sensor's reading, or a wall switch."""
        if self._up_since is None or entity_id in self._unfitted:
            self.entities[entity_id].state = state
        elif state != self.entities[entity_id].state:
            self._write(ts, entity_id, state, self._context(ts))

    def press(self, ts: float, entity_id: str, state: str) -> None:
        """Record a call by the owner: in the app, or by a program that holds their token."""
        if self._up_since is not None:
            self._call(ts, entity_id, entity_id, state, self._context(ts, user=self._owner))

    def say(self, ts: float, entity_id: str, state: str) -> None:
        """Record a voice command through HomeKit, which carries no user."""
        if self._up_since is None:
            return
        context = self._context(ts)
        data = {
            "entity_id": entity_id,
            "display_name": self.entities[entity_id].attributes["friendly_name"],
            "service": _SERVICES[state],
            "value": None,
        }
        self._database.add_event(ts, "homekit_state_change", data, context)
        self._call(ts + _STEP, entity_id, entity_id, state, context)

    def run_rule(
        self, ts: float, entity_id: str, state: str, *, rule: str, source: str | None
    ) -> None:
        """Record a run of the automation with the id `rule`; `source` describes its trigger."""
        if self._up_since is None:
            return
        automation_id = self._rules[rule]
        automation = self.entities[automation_id]
        watched = self.entities.get((source or "").removeprefix("state of "))
        context = self._context(
            ts, parent=watched.context.id if watched and watched.context else None
        )
        data = {"name": automation.attributes["friendly_name"], "entity_id": automation_id}
        if source:
            data["source"] = source
        self._database.add_event(ts, "automation_triggered", data, context)
        automation.last_triggered = ts
        # The count of running actions goes up and down again: two rows that look the same.
        self._write(ts + _STEP, automation_id, automation.state, context)
        self._call(ts + 2 * _STEP, entity_id, [entity_id], state, context)
        self._write(ts + 3 * _STEP + _CONFIRM, automation_id, automation.state, context)

    def _call(
        self, ts: float, entity_id: str, target: str | list[str], state: str, context: Context
    ) -> None:
        data = {
            "domain": entity_id.partition(".")[0],
            "service": _SERVICES[state],
            "service_data": {"entity_id": target},
        }
        self._database.add_event(ts, "call_service", data, context)
        if state != self.entities[entity_id].state:
            self._write(ts + _CONFIRM, entity_id, state, context)

    def _write(self, ts: float, entity_id: str, state: str, context: Context) -> None:
        entity = self.entities[entity_id]
        if entity.row is None or state != entity.state:
            entity.changed = ts
        entity.state, entity.context = state, context
        attributes = entity.attributes
        if unit := attributes.get("unit_of_measurement"):
            self.readings.setdefault((entity_id, unit), []).append((ts, float(state)))
        if entity_id.startswith("cover."):
            attributes = {"is_closed": state == "closed", **attributes}
        entity.row = self._database.add_state(
            ts,
            entity_id,
            state,
            attributes,
            context,
            changed=entity.changed,
            old_state_id=entity.row,
        )

    def _context(
        self, ts: float, user: bytes | None = None, parent: bytes | None = None
    ) -> Context:
        ulid = int(ts * 1000) << 80 | self._random.getrandbits(80)
        return Context(ulid.to_bytes(16), user, parent)


def _recorded_attributes(device: Device) -> dict[str, Any]:
    """Return the attributes that the recorder keeps; a light's colours are not among them."""
    attributes = {
        "state_class": "measurement" if device.domain == "sensor" else None,
        "unit_of_measurement": device.unit,
        "device_class": device.device_class,
        "friendly_name": device.name,
    }
    return {key: value for key, value in attributes.items() if value is not None}
