"""Tells, in Repairs, of each stored file that could not be read and what went with it."""

import logging
from pathlib import Path
from typing import Final

from homeassistant.core import callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.storage import STORAGE_DIR

from .base import codec
from .base.issues import delete_issues
from .base.message import Message
from .base.store import unreadable
from .base.store.file import SIGNAL_SET_ASIDE
from .base.store.unreadable import Fault
from .base.translation import render
from .const import DOMAIN
from .runtime import Runtime
from .writer import journal, planting

_LOGGER = logging.getLogger(__name__)

ISSUE_PREFIX: Final = "store_"
# By their names as stores. Each store has the sentences `lost_<name>_name` and `lost_<name>`.
_JOURNALS: Final = {"journal": journal.FOLDER, "rehearsal": planting.FOLDER}


class StoreIssues:
    """Raises the repairs from the files on disk, so that no crash or restart can lose one."""

    def __init__(self, brain: Runtime) -> None:
        self._brain, self._hass, self._entry = brain, brain.hass, brain.entry
        self._files, self._folder = brain.files, Path(brain.hass.config.path(STORAGE_DIR))

    async def async_start(self) -> None:
        """Clear the journals of what cannot be read, and tell of every loss, now and later."""
        hass = self._hass
        for folder in _JOURNALS.values():
            await hass.async_add_executor_job(_sift, Path(hass.config.path(folder)), self._brain)
        await self._async_tell()
        self._entry.async_on_unload(
            async_dispatcher_connect(hass, SIGNAL_SET_ASIDE, self._async_tell)
        )

    async def async_erase(self) -> None:
        """Delete what was set aside, and its repairs."""
        await self._hass.async_add_executor_job(unreadable.erase, self._folder)
        delete_issues(self._hass, ISSUE_PREFIX)

    async def _async_tell(self) -> None:
        found = await self._hass.async_add_executor_job(unreadable.listed, self._folder)
        stores = {*_JOURNALS, *(file.name for file in self._files)}
        raised = [
            self._raise(f"store_{fault}", store, path.name)
            for store, fault, path in found
            if store in stores
        ]
        raised += [
            self._raise("store_stuck", file.name, file.key) for file in self._files if file.is_stuck
        ]
        delete_issues(self._hass, ISSUE_PREFIX, keep=raised)

    @callback
    def _raise(self, key: str, store: str, file: str) -> str:
        name, lost = (render(self._hass, Message(f"lost_{store}{end}")) for end in ("_name", ""))
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            ISSUE_PREFIX + file,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key=key,
            translation_placeholders={"name": name, "lost": lost, "file": f"{STORAGE_DIR}/{file}"},
        )
        return ISSUE_PREFIX + file


def _sift(folder: Path, brain: Runtime) -> None:
    """Move each entry that cannot be read out of the journal, with its copy of the user's file."""
    moved_to: dict[Fault, Path] = {}
    for path in sorted(folder.glob("[!.]*.json")):
        try:
            _read_entry(path, brain)
        except FileNotFoundError:
            continue
        except (OSError, *unreadable.MISSHAPEN) as error:
            _LOGGER.warning("Could not read %s, so it is set aside: %r", path, error)
            fault = unreadable.fault_of(error)
            target = moved_to.setdefault(fault, unreadable.free_name(folder, fault))
            try:
                target.mkdir(mode=0o700, exist_ok=True)
                # The copy goes first: the journal deletes one that has no entry.
                for part in filter(Path.exists, (path.with_suffix(".before"), path)):
                    part.rename(target / part.name)
            except OSError as cause:
                _LOGGER.warning("Could not set %s aside: %s", path, cause)


def _read_entry(path: Path, brain: Runtime) -> None:
    edit = journal.Record.decode(path.read_bytes()).edit
    brain.offers.store.card_of(edit)
    for key in brain.origins.keys() & edit.origin.keys():
        codec.decode(brain.origins[key], edit.origin[key])
