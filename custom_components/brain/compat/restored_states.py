"""The last states that Core keeps of removed entities, which have no public way to be dropped."""

from collections.abc import Container
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import restore_state

from .probe import reading

# Core 2026.10 has the first, and 2026.12 the other two.
_TABLES: Final = ("last_states", "last_states_by_entity_id", "last_states_by_entity_registry_id")


@callback
def tables(hass: HomeAssistant) -> list[dict[str, restore_state.StoredState]]:
    """Return the tables of stored states that this Core has."""
    data = restore_state.async_get(hass)
    if found := [getattr(data, name) for name in _TABLES if hasattr(data, name)]:
        return found
    raise AttributeError(_TABLES)


async def async_forget(hass: HomeAssistant, domain: str, entry_ids: Container[str]) -> None:
    """Drop the stored states of some entries of a YAML file, on disk too."""
    with reading("restore_state"):
        found = [
            (table, key)
            for table in tables(hass)
            for key, stored in table.items()
            if stored.state.domain == domain and stored.state.attributes.get("id") in entry_ids
        ]
        for table, key in found:
            del table[key]
        if found:
            await restore_state.async_get(hass).async_dump_states()
