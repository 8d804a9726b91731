"""Sixty days of changes with their causes, which outlast the recorder's ten."""

from array import array
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import compress
from math import inf
from operator import itemgetter
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes, json_fragment

from ..base import codec
from ..base.renaming import Rename
from ..base.span import Span, merge, subtract
from ..base.store.file import StoreFile
from ..base.uptime import Uptime
from .change import Cause, Change
from .columns import Columns, Kind

VERSION: Final = 1
# Past this, the chattiest entity loses its older rows, so one flapping relay crowds out nothing.
MAX_ROWS: Final = 400_000
_NUMBERS_AT_ONCE: Final = 5000


@dataclass(slots=True, kw_only=True)
class Watch:
    """When brAIn ran, and when it was not to look."""

    uptime: Uptime = field(default_factory=Uptime)
    # When the recorder was paused or absent.
    paused: tuple[Span, ...] = ()
    # By a digest of its id: when an entity was last known to be excluded.
    excluded: dict[str, float] = field(default_factory=dict)


class LedgerStore:
    """Keeps rows in time order, as two columns of numbers."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.file = StoreFile(hass, "ledger", VERSION)
        self.seen: tuple[Span, ...] = ()
        self.heard_since: dict[str, float] = {}
        self.watch = Watch()
        self._times = array("d")
        self._rows = array("I")
        self._kinds: list[Kind] = []
        self._index: dict[Kind, int] = {}

    async def async_load(self) -> None:
        """Read the file."""
        if read := await self.file.async_read(_decode):
            self.seen, self.heard_since, self._times, self._rows, kinds, self.watch = read
            self._hold(kinds)

    @property
    def size(self) -> int:
        """Return the number of rows."""
        return len(self._times)

    def rename(self, rename: Rename) -> bool:
        """Move an entity's rows, and those that it caused, to its new id."""
        before = self._kinds
        self._hold([rename.applied(kind) if rename.old in kind else kind for kind in before])
        if (since := self.heard_since.pop(rename.old, None)) is not None:
            self.heard_since[rename.new] = since
        return since is not None or self._kinds != before

    async def async_save(self) -> None:
        """Write the file."""
        data = {
            "seen": codec.encode(self.seen),
            "heard_since": dict(self.heard_since),
            "watch": codec.encode(self.watch),
            "kinds": list(self._kinds),
        }
        times, rows = self._times[:], self._rows[:]
        await self.file.async_save(lambda: data | {"times": _json(times), "rows": _json(rows)})

    def add(self, changes: Iterable[Change], *seen: Span) -> None:
        """Add the changes of some time, oldest first. A row already held is kept once."""
        self.seen = merge([*self.seen, *seen])
        columns = Columns.of(changes)
        if not (times := columns.times):
            return
        low, high = bisect_left(self._times, times[0]), bisect_right(self._times, times[-1])
        rows: Iterable[int] = map(self._row, columns.kinds())
        if low < high:
            held = list(zip(self._times[low:high], self._rows[low:high], strict=True))
            known = {(ts, *self._kinds[row][:2]) for ts, row in held}
            fresh = [(c.ts, self._row(c[1:])) for c in columns if c[:3] not in known]
            times, rows = zip(*sorted(held + fresh, key=itemgetter(0)), strict=True)
        self._times[low:high], self._rows[low:high] = array("d", times), array("I", rows)

    def remove(self, false: Iterable[tuple[float, str]]) -> None:
        """Take out some rows, each given as its time and its entity."""
        for ts, entity_id in false:
            for at in reversed(range(bisect_left(self._times, ts), bisect_right(self._times, ts))):
                if self._kinds[self._rows[at]][0] == entity_id:
                    del self._times[at], self._rows[at]
                    break

    def exclude(
        self, is_excluded: Callable[[str], bool], present: Iterable[str], now: float
    ) -> bool:
        """Erase the excluded entities, names and users too, and tell whether any was held.

        One that is recorded again counts as heard from then, so its missing past is no idle time.
        """
        held = {*(kind[0] for kind in self._kinds), *self.heard_since}
        names, marks = {*held, *present}, self.watch.excluded
        out = set(filter(is_excluded, names))
        for name in names - out if marks else ():
            if (since := marks.pop(_digest(name), None)) is not None:
                self.heard_since[name] = since
        marks.update(dict.fromkeys(map(_digest, out), now))
        if out.isdisjoint(held):
            return False
        self.heard_since = {name: ts for name, ts in self.heard_since.items() if name not in out}
        stays = [kind[0] not in out for kind in self._kinds]
        self._times = array("d", compress(self._times, map(stays.__getitem__, self._rows)))
        self._rows = array("I", filter(stays.__getitem__, self._rows))
        self._keep_kinds(set(self._rows))
        return True

    def reattribute(self, old: str, new: str) -> None:
        """Put one program's rows down to another."""
        self._hold(
            [
                (kind[0], kind[1], kind[2], new, *kind[4:])
                if kind[2:4] == (Cause.PROGRAM, old)
                else kind
                for kind in self._kinds
            ]
        )

    def changes(self, start: float = -inf, end: float = inf) -> Columns:
        """Return the rows of a window from a copy, which any thread may read."""
        low, high = bisect_left(self._times, start), bisect_right(self._times, end)
        return Columns(self._times[low:high], self._rows[low:high], list(self._kinds))

    def trim(self, horizon: float) -> None:
        """Forget what is older than a moment, and hold the ledger to its size."""
        cut = bisect_left(self._times, horizon)
        del self._times[:cut], self._rows[:cut]
        self.seen = subtract(self.seen, [Span(-inf, horizon)])
        self.heard_since = {name: ts for name, ts in self.heard_since.items() if ts > horizon}
        watch = self.watch
        watch.paused = subtract(watch.paused, [Span(-inf, horizon)])
        watch.excluded = {digest: ts for digest, ts in watch.excluded.items() if ts > horizon}
        watch.uptime = replace(
            watch.uptime, ran=tuple(s for s in watch.uptime.ran if s.end > horizon)
        )
        while len(self._times) > MAX_ROWS:
            self._halve_chattiest()
        used = set(self._rows)
        if len(used) < len(self._kinds) / 2:
            self._keep_kinds(used)

    def _keep_kinds(self, used: set[int]) -> None:
        kinds, self._kinds, self._index = self._kinds, [], {}
        moved = {row: self._row(kinds[row]) for row in used}
        self._rows = array("I", map(moved.__getitem__, self._rows))

    def _halve_chattiest(self) -> None:
        per_entity: Counter[str] = Counter()
        for row, count in Counter(self._rows).items():
            per_entity[self._kinds[row][0]] += count
        entity_id = max(per_entity, key=per_entity.__getitem__)
        own = {row for row, kind in enumerate(self._kinds) if kind[0] == entity_id}
        positions = [i for i, row in enumerate(self._rows) if row in own]
        last = positions[len(positions) // 2]
        self.heard_since[entity_id] = self._times[last]
        kept = [i for i in range(last + 1) if self._rows[i] not in own]
        self._times[: last + 1] = array("d", map(self._times.__getitem__, kept))
        self._rows[: last + 1] = array("I", map(self._rows.__getitem__, kept))

    def _hold(self, kinds: list[Kind]) -> None:
        self._kinds, self._index = kinds, {kind: i for i, kind in enumerate(kinds)}

    def _row(self, kind: Kind) -> int:
        if (row := self._index.get(kind)) is None:
            row = self._index[kind] = len(self._kinds)
            self._kinds.append(kind)
        return row


def _json(column: array[Any]) -> json_fragment:
    """Encode a column in pieces. One list would take megabytes, and hold up the event loop."""
    step = _NUMBERS_AT_ONCE
    pieces = (column[at : at + step].tolist() for at in range(0, len(column), step))
    return json_fragment(b"[%b]" % b",".join(json_bytes(piece)[1:-1] for piece in pieces))


def _digest(entity_id: str) -> str:
    return sha256(entity_id.encode()).hexdigest()[:16]


def _decode(
    data: dict[str, Any],
) -> tuple[tuple[Span, ...], dict[str, float], array[float], array[int], list[Kind], Watch]:
    seen = codec.decode(tuple[Span, ...], data["seen"])
    times, rows = array("d", data["times"]), array("I", data["rows"])
    kinds = codec.decode(list[Kind], data["kinds"])
    if len(times) != len(rows) or max(rows, default=-1) >= len(kinds):
        raise ValueError("its columns do not match")
    # Version 0.3.0 kept no watch.
    watch = codec.decode(Watch, data.get("watch", {"uptime": {"ran": data["seen"]}}))
    if watch.uptime.waited is not None and not watch.uptime.strays:
        raise ValueError("it waits for no clock")
    return seen, codec.decode(dict[str, float], data["heard_since"]), times, rows, kinds, watch
