"""Access to the recorder: whether it can be read, and which time it can answer for."""

import asyncio
from collections.abc import Callable
from threading import RLock
from traceback import clear_frames

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.recorder import DATA_INSTANCE, async_migration_in_progress, get_instance
from sqlalchemy import event
from sqlalchemy.exc import SQLAlchemyError

from ..base.errors import UnreadableError
from ..base.message import Message
from ..base.span import Span, subtract
from ..compat import tables
from ..compat.recorder import open_engine, present_run_from
from .change import LEDGER_DOMAINS
from .events import EVENT_TYPES

# A recorder that is purging, or locked for a backup, commits nothing for a while.
COMMIT_WAIT_SECONDS = 60
NAMED_AT_MOST = 10
_READING = RLock()


async def async_read[T, *Ts](hass: HomeAssistant, read: Callable[[*Ts], T], *args: *Ts) -> T:
    """Run a blocking read in the recorder's executor, once pending rows are committed."""
    if DATA_INSTANCE not in hass.data:
        raise UnreadableError("recorder_absent")
    recorder = get_instance(hass)
    if not recorder.is_alive() or async_migration_in_progress(hass):
        raise UnreadableError("recorder_not_ready")
    try:
        async with asyncio.timeout(COMMIT_WAIT_SECONDS):
            await recorder.async_block_till_done()
    except TimeoutError as error:
        raise UnreadableError("recorder_busy") from error
    try:
        return await recorder.async_add_executor_job(_read_while_open, hass, read, *args)
    except SQLAlchemyError as error:
        # The driver's own words: SQLAlchemy's add the whole statement and its values.
        cause = getattr(error, "orig", None) or error
        raise UnreadableError("recorder_failed", error=str(cause)) from error


def _read_while_open[T, *Ts](hass: HomeAssistant, read: Callable[[*Ts], T], *args: *Ts) -> T:
    """Keep the recorder from closing a connection under a read: SQLite would crash the process."""
    with _READING:
        if (engine := open_engine(get_instance(hass))) is None:
            raise UnreadableError("recorder_not_ready")
        if not event.contains(engine, "close", _wait_for_read):
            event.listen(engine, "close", _wait_for_read)
        try:
            tables.probe(hass)
            return read(*args)
        except BaseException as error:
            _end_selects(error)
            raise


def _end_selects(error: BaseException | None) -> None:
    """Drop the half-read selects that a traceback holds, or they would end later, in any thread."""
    while error is not None:
        clear_frames(error.__traceback__)
        error = error.__context__


def _wait_for_read(*_: object) -> None:
    with _READING:
        pass


async def async_coverage(hass: HomeAssistant, start: float, end: float) -> tuple[Span, ...]:
    """Return the parts of a window in which the recorder was recording."""
    return await async_read(hass, coverage, hass, start, end)


def coverage(hass: HomeAssistant, start: float, end: float) -> tuple[Span, ...]:
    """Do the same from within a read."""
    # Without the tables, only the present run is known to be whole.
    oldest, downtime = (
        tables.oldest_and_downtime(hass)
        if tables.has_times(hass)
        else (present_run_from(get_instance(hass)), [])
    )
    if oldest is None or oldest >= end:
        return ()
    return subtract([Span(max(start, oldest), end)], downtime)


@callback
def is_recorded(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether the recorder's filter lets an entity through."""
    if DATA_INSTANCE not in hass.data:
        return False
    keeps = get_instance(hass).entity_filter
    return keeps is None or keeps(entity_id)


@callback
def is_excluded(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether the owner keeps an entity out. A recorder that is missing says nothing of it."""
    return DATA_INSTANCE in hass.data and not is_recorded(hass, entity_id)


@callback
def is_recording(hass: HomeAssistant) -> bool:
    """Tell whether there is a recorder, and it has not been paused."""
    return DATA_INSTANCE in hass.data and get_instance(hass).enabled


@callback
def blind_spots(hass: HomeAssistant) -> list[Message]:
    """Say what the recorder's settings, or its layout, keep brAIn from learning about the past."""
    if DATA_INSTANCE not in hass.data:
        return []
    spots = [] if tables.is_known(hass) else [Message("recorder_through_logbook")]
    left_out = [e for e in hass.states.async_entity_ids(LEDGER_DOMAINS) if not is_recorded(hass, e)]
    if left_out:
        names = tuple(sorted(left_out)[:NAMED_AT_MOST])
        spots.append(Message.of("recorder_excludes_entities", count=len(left_out), names=names))
    if not is_recording(hass):
        spots.append(Message("recorder_paused"))
    rules = hass.states.async_entity_ids("automation")
    excluded = get_instance(hass).exclude_event_types
    if not all(is_recorded(hass, rule) for rule in rules) or excluded & set(EVENT_TYPES):
        spots.append(Message("recorder_excludes_causes"))
    return spots
