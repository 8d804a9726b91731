"""The automations in the running house that only pass a remote or a button on."""

from functools import partial
from typing import Final

from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ..automations.buttons import Hardware, Relay, is_button_contact, is_button_entity, relay_of
from ..automations.config import Config
from ..automations.vocabulary import CONTACTS, DANGER, PRESENCE
from ..base.states import domain_of
from ..compat.entities import entities_of, raw_config
from ..house.members import named_in
from .ledger import LedgerView

SENSED: Final = PRESENCE | DANGER | CONTACTS | {"vibration"}
_ACTIONS: Final = ("_action", "_click")


@callback
def relays(hass: HomeAssistant) -> dict[str, Relay]:
    """Return each automation that relays a button, by its entity id."""
    sensors = _sensors(hass)
    # Before it had event entities, Zigbee2MQTT gave each remote a sensor.
    senders = hass.states.async_all("event") + [
        state for state in hass.states.async_all("sensor") if state.entity_id.endswith(_ACTIONS)
    ]
    buttons = {state.entity_id for state in senders if _is_button(hass, state, sensors)}
    buttons.update(
        state.entity_id
        for state in hass.states.async_all("binary_sensor")
        # Shelly gives its inputs the class `power`.
        if state.attributes.get("device_class") in (None, "power")
        and is_button_contact(state.entity_id)
    )
    hardware = Hardware(
        buttons=buttons,
        sensors=sensors,
        entities_of=partial(_watched, hass),
    )
    return {
        entity.entity_id: relay
        for entity in entities_of(hass, "automation")
        if entity.available
        and (config := raw_config(entity))
        and (relay := relay_of(config, hardware))
    }


@callback
def mere_relays(hass: HomeAssistant, ledger: LedgerView) -> set[str]:
    """Return the automations that automate nothing: only a button has made them act."""
    acted_alone = {name for names in ledger.movers.values() for name in names}
    return {
        name
        for name, relay in relays(hass).items()
        if relay.others is None or name not in acted_alone
    }


def _is_button(hass: HomeAssistant, state: State, sensors: set[str]) -> bool:
    if device_class := state.attributes.get("device_class"):
        return bool(device_class == "button")
    entry = er.async_get(hass).async_get(state.entity_id)
    platform = entry.platform if entry else None
    if state.domain == "sensor" and platform != "mqtt":
        return False
    types, on_a_sensor = state.attributes.get("event_types"), entry and entry.device_id in sensors
    return is_button_entity(state.entity_id, types, platform, on_a_sensor=bool(on_a_sensor))


def _sensors(hass: HomeAssistant) -> set[str]:
    entities, devices = er.async_get(hass), dr.async_get(hass)
    found: set[str] = set()
    for state in hass.states.async_all(("binary_sensor", "lock")):
        if state.domain != "lock" and state.attributes.get("device_class") not in SENSED:
            continue
        entry = entities.async_get(state.entity_id)
        if entry and entry.device_id and (device := devices.async_get(entry.device_id)):
            found.update((device.id, *(str(known[-1]) for known in device.identifiers)))
    return found


def _watched(hass: HomeAssistant, trigger: Config) -> list[str]:
    target = trigger.get("target") or {}
    names = named_in(hass, trigger)
    if indirect := {key: ids for key, ids in target.items() if key != "entity_id"}:
        found = async_extract_referenced_entity_ids(hass, TargetSelection(indirect), False)
        names += [name for name in found.indirectly_referenced if domain_of(name) == "event"]
    return names
