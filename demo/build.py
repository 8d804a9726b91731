"""Builds the house into an empty folder: `python -m demo.build FOLDER [TIME_ZONE]`."""

import asyncio
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path
import shutil
import sys
import time
from typing import Any, Final

from homeassistant import auth, loader
from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_USER
from homeassistant.auth.providers.homeassistant import async_get_provider
from homeassistant.components.onboarding.const import STEPS
from homeassistant.components.recorder import DEFAULT_DB_FILE
from homeassistant.const import __version__ as core_version
from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry, entity_registry
import yaml

from .accounts import GUEST, OWNER
from .database import new_database
from .hardware.devices import DEVICES, DOMAIN
from .history import History
from .life import live
from .place import Place, machine_zone
from .server import DASHBOARD
from .storage import store
from .stories import STORIES

_HERE: Final = Path(__file__).resolve().parent
# The history ends with a clean stop, this many seconds before Core can start again.
_STOPPED_FOR: Final = 5
# For an area: the action of demo/hardware/acts.py that its button runs, the label and the icon.
_ACTS: Final = {
    "Bedroom": ("plug_in", "Put the phone on charge", "mdi:power-plug"),
    "Study": ("walk_in", "Walk in, in the dark", "mdi:walk"),
}


def build(folder: Path, zone: str) -> None:
    """Write a whole configuration folder. brAIn is installed, and nothing of its own is written."""
    place = Place.in_zone(zone)
    shutil.copytree(_HERE / "config", folder, dirs_exist_ok=True)
    (folder / ".HA_VERSION").write_text(core_version, encoding="utf-8")
    components = folder / "custom_components"
    components.mkdir()
    (components / DOMAIN).symlink_to(_HERE / "hardware")
    (components / "brain").symlink_to(_HERE.parent / "custom_components" / "brain")
    owner_id = asyncio.run(_add_users(folder))
    _store_settings(folder, place)
    _store_dashboard(folder)
    history = write_history(folder / DEFAULT_DB_FILE, place, owner_id, time.time() - _STOPPED_FOR)
    _store_last_states(folder, history)


def write_history(path: Path, place: Place, owner_id: str, end: float) -> History:
    """Write a recorder database with the weeks of life before `end`."""
    rules = yaml.safe_load((_HERE / "config" / "automations.yaml").read_text(encoding="utf-8"))
    with new_database(path) as database:
        history = History(database, DEVICES, rules, owner_id)
        live(STORIES, history, place, end)
        database.add_statistics(history.readings, end)
    return history


async def _add_users(folder: Path) -> str:
    """Add the accounts through Core's own auth, and return the owner's id."""
    hass = HomeAssistant(str(folder))
    loader.async_setup(hass)
    device_registry.async_setup(hass)
    await device_registry.async_load(hass, load_empty=True)
    await entity_registry.async_load(hass, load_empty=True)
    hass.auth = await auth.auth_manager_from_config(hass, [{"type": "homeassistant"}], [])
    provider = async_get_provider(hass)
    ids = {}
    # Core makes the first user the owner.
    for account in (OWNER, GUEST):
        group = GROUP_ID_ADMIN if account.admin else GROUP_ID_USER
        user = await hass.auth.async_create_user(account.name, group_ids=[group])
        await provider.async_add_auth(account.username, account.password)
        credentials = await provider.async_get_or_create_credentials({"username": account.username})
        await hass.auth.async_link_user(user, credentials)
        ids[account] = user.id
    await hass.async_stop(force=True)
    return ids[OWNER]


def _store_settings(folder: Path, place: Place) -> None:
    store(folder, "onboarding", {"done": list(STEPS)}, version=4)
    settings = {
        "location_name": "Demo house",
        "latitude": place.latitude,
        "longitude": place.longitude,
        "elevation": 0,
        "radius": 100,
        "time_zone": place.zone.key,
        "unit_system_v2": "metric",
        "country": "NL",
        "currency": "EUR",
        "language": "en",
    }
    store(folder, "core.config", settings, minor_version=4)
    entry = {
        "entry_id": DOMAIN,
        "domain": DOMAIN,
        "title": "Demo hardware",
        "source": "user",
        "version": 1,
        "data": {},
    }
    store(folder, "core.config_entries", {"entries": [entry]})


def _store_dashboard(folder: Path) -> None:
    """Store the dashboard where the UI keeps its own, so that it can be edited there."""
    rooms: list[dict[str, Any]] = []
    for area, devices in groupby(sorted(DEVICES, key=lambda d: d.area), lambda d: d.area):
        rooms.append({"type": "heading", "heading": area})
        rooms.extend({"type": "tile", "entity": device.entity_id} for device in devices)
        if area in _ACTS:
            rooms.append(_button(*_ACTS[area]))
    sections = [
        {"type": "grid", "cards": cards}
        for cards in (
            [{"type": f"custom:brain-{name}-card"} for name in ("proposals", "findings")],
            rooms,
        )
    ]
    view = {"title": "Demo house", "type": "sections", "max_columns": 2, "sections": sections}
    item = {
        "id": "house",
        "url_path": DASHBOARD,
        "title": "Demo house",
        "icon": "mdi:home-heart",
        "mode": "storage",
        "require_admin": False,
        "show_in_sidebar": True,
    }
    store(folder, "lovelace_dashboards", {"items": [item]})
    store(folder, "lovelace.house", {"config": {"views": [view]}})
    store(folder, "frontend.system_data", {"core": {"default_panel": DASHBOARD}})


def _button(act: str, name: str, icon: str) -> dict[str, Any]:
    return {
        "type": "button",
        "name": name,
        "icon": icon,
        "tap_action": {"action": "perform-action", "perform_action": f"{DOMAIN}.{act}"},
    }


def _store_last_states(folder: Path, history: History) -> None:
    """Leave the states that Core saves as it stops, so that it wakes where the history ends."""
    saved = []
    for entity_id, entity in history.entities.items():
        triggered = entity.last_triggered
        state = {
            "entity_id": entity_id,
            "state": entity.state,
            "attributes": {"last_triggered": _iso(triggered)} if triggered else {},
            "last_changed": _iso(entity.changed),
            "last_updated": _iso(entity.changed),
        }
        saved.append({"state": state, "extra_data": None, "last_seen": _iso(time.time())})
    store(folder, "core.restore_state", saved)


def _iso(ts: float) -> str:
    return datetime.fromtimestamp(ts, UTC).isoformat()


if __name__ == "__main__":
    build(Path(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else machine_zone())
