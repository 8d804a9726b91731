"""Keeps protected and hand-operated entities so through a rename that brAIn does not hear."""

from collections.abc import Callable, Mapping, Sequence
import re
from typing import Final

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry, ConfigEntryChange
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ...base.option_bounds import mended
from ...base.options import PATTERN_OPTIONS
from ...base.patterns import matcher, matches
from .store import ProtectionStore

# No rename can take an entity out of its domain.
_WHOLE_DOMAIN: Final = re.compile(r"\*|[\w*]+\.\*")


async def async_mend_options(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Bring the options within their bounds, and give them the ids that changed meanwhile."""
    store = ProtectionStore(hass)
    await store.async_load()
    options = mended(entry.options)
    for name, pins in store.data.pins.items():
        if name in options:
            options[name] = _followed(er.async_get(hass), options[name], pins)
    hass.config_entries.async_update_entry(entry, options=options)


def _followed(
    registry: er.EntityRegistry, patterns: Sequence[str], pins: Mapping[str, str]
) -> list[str]:
    """Apply all renames at once, since two entities may have swapped their ids."""
    now = {old: found.entity_id for key, old in pins.items() if (found := registry.async_get(key))}
    moved = {old: new for old, new in now.items() if old != new and matches(old, patterns)}
    kept = [text for text in patterns if text not in moved or text in now.values()]
    return [*kept, *(new for new in moved.values() if not matches(new, kept))]


class Pins:
    """Notes which entries of the registry the options name."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, store: ProtectionStore) -> None:
        self._hass, self._entry, self._store = hass, entry, store
        self._named: dict[str, Callable[[str], bool]] = {}

    @callback
    def start(self) -> None:
        """Note them now, and whenever the options or the entities change."""
        hass, on_unload = self._hass, self._entry.async_on_unload
        on_unload(async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._on_entry))
        on_unload(hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._on_entity))
        self._note()

    @callback
    def _on_entry(self, _: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry is self._entry:
            self._note()

    @callback
    def _on_entity(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        is_new = data["action"] == "create" or "old_entity_id" in data
        if is_new and any(named(data["entity_id"]) for named in self._named.values()):
            self._note()

    def _note(self) -> None:
        self._named = {
            name: matcher(patterns)
            for name in PATTERN_OPTIONS
            if (
                patterns := [
                    text
                    for text in self._entry.options.get(name, ())
                    if not _WHOLE_DOMAIN.fullmatch(text)
                ]
            )
        }
        entities = er.async_get(self._hass).entities.values()
        pins = {
            name: {entity.id: entity.entity_id for entity in entities if named(entity.entity_id)}
            for name, named in self._named.items()
        }
        if pins != self._store.data.pins:
            self._store.data.pins = pins
            self._entry.async_create_task(self._hass, self._store.async_save(), eager_start=False)
