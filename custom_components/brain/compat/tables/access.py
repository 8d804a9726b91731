"""What the selects share: the connection, the streaming of rows, and the keys of names."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache, partial
from itertools import batched
import sqlite3
from typing import Any, Final

from homeassistant.components.recorder import db_schema as db
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import session_scope
from sqlalchemy import Connection, Select, bindparam, select
from sqlalchemy.exc import DatabaseError

from ...base.span import Span

_PARTITION: Final = 1000
# Under the smallest limit on bound values among the supported databases.
_IDS_PER_QUERY: Final = 900
# Core lets each of its four readers cache 16 MB, which one long read fills and never gives back.
_SQLITE_CACHE_KB: Final = 4096


@contextmanager
def connected(hass: HomeAssistant) -> Iterator[Connection]:
    """Open a read-only session."""
    with session_scope(hass=hass, read_only=True) as session:
        connection = session.connection()
        driver = connection.connection.driver_connection
        with _small_cache(driver) if isinstance(driver, sqlite3.Connection) else nullcontext():
            yield connection


@contextmanager
def _small_cache(driver: sqlite3.Connection) -> Iterator[None]:
    """Hold SQLite's page cache down for a read, and raise the driver's errors as SQLAlchemy's."""
    try:
        (usual,) = driver.execute("PRAGMA cache_size").fetchone()
        driver.execute(f"PRAGMA cache_size = -{_SQLITE_CACHE_KB}")
        try:
            yield
        finally:
            driver.execute(f"PRAGMA cache_size = {usual}")
    except sqlite3.Error as error:
        raise DatabaseError(None, None, error) from error


def partitions(
    connection: Connection, query: Select[Any], bounds: Mapping[str, Any] | None = None
) -> Iterator[Sequence[Any]]:
    """Yield a select's rows in lists. Until they end or are dropped, MariaDB answers no other."""
    if connection.dialect.name == "sqlite":
        # Its driver's tuples need no converting, and cost less than SQLAlchemy's rows.
        with connection.execute(query, bounds) as result:
            yield from iter(partial(result.cursor.fetchmany, _PARTITION), [])
        return
    # Without `yield_per`, the drivers of MariaDB and PostgreSQL fetch all rows before the first.
    with connection.execute(query, bounds, execution_options={"yield_per": _PARTITION}) as result:
        yield from result.partitions(_PARTITION)


def streamed(
    hass: HomeAssistant, query: Select[Any], keys: Collection[Any], span: Span | None = None
) -> Iterator[Sequence[Any]]:
    """Yield in lists the rows of a select that takes `keys`, and perhaps `start` and `end`."""
    bounds = span._asdict() if span else {}
    with connected(hass) as connection:
        for batch in batched(keys, _IDS_PER_QUERY, strict=False):
            yield from partitions(connection, query, {"keys": batch, **bounds})


def entity_keys(connection: Connection, entity_ids: Collection[str]) -> Iterator[dict[int, str]]:
    """Yield the recorded entities by their keys, as many at a time as one select can take."""
    for batch in batched(entity_ids, _IDS_PER_QUERY, strict=False):
        found = connection.execute(_entities_named(), {"names": batch})
        if names := {row[0]: row[1] for row in found}:
            yield names


def in_bounds(key: Any, time: Any) -> tuple[Any, Any]:
    """Return the conditions that the values `keys`, `start` and `end` fill in."""
    return key.in_(bindparam("keys")), time.between(bindparam("start"), bindparam("end"))


@cache
def _entities_named() -> Select[Any]:
    meta = db.StatesMeta
    return select(meta.metadata_id, meta.entity_id).where(meta.entity_id.in_(bindparam("names")))
