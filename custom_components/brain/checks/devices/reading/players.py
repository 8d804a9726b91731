"""Reads whether a media player that is away used to come and go."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import groupby

from homeassistant.core import HomeAssistant

from ....base.errors import UnreadableError
from ....base.states import domain_of
from ....compat import tables
from ....const import DAY
from ....history import recording
from ...reader import Look
from ...reading.state_periods import has_history
from ..availability import OUTAGES, PlayerHabit
from ..state_periods import was_always_reachable

type Habits = Mapping[str, PlayerHabit]


async def async_players(look: Look[Habits]) -> Habits:
    """Judge each player once in an outage, so that the answer outlives a purge."""
    hass, now, previous = look.hass, look.snapshot.now, look.previous or {}
    found, asked = {}, []
    for name, outage in look.snapshot[OUTAGES].items():
        if name in previous and previous[name].judged > outage.since:
            found[name] = previous[name]
        elif domain_of(name) == "media_player" and now - outage.since >= DAY:
            asked.append(name)
    if asked := [name for name in asked if has_history(hass, name)]:
        # They are asked about again at the next look, and no open row depends on them.
        with suppress(UnreadableError):
            found |= await recording.async_read(hass, _judge, hass, asked, now)
    return previous if found == previous else found


def _judge(hass: HomeAssistant, names: Sequence[str], now: float) -> Habits:
    _, downtime = tables.oldest_and_downtime(hass)
    steady = {
        name
        for name, rows in groupby(tables.state_rows(hass, names, 0, now), key=lambda row: row[0])
        if was_always_reachable(((at, state) for _, state, at, *_ in rows), downtime)
    }
    return {name: PlayerHabit(judged=now, always_reachable=name in steady) for name in names}
