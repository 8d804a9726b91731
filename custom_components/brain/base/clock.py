"""Reads the house's clock. Whatever trims, ages or stamps something stored asks here."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, Final

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Event, HomeAssistant, async_get_hass, callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.recorder import DATA_INSTANCE, get_instance
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN, MINUTE
from .message import Message
from .span import Span
from .timekeeper import DRIFT_SECONDS, Timekeeper
from .uptime import Uptime

TICK_SECONDS: Final = MINUTE

_CLOCK: Final = HassKey["Clock"](f"{DOMAIN}_clock")


class Clock:
    """Shows the timekeeper the clocks whenever it is asked, and closely while it is in doubt."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass, self._keeper = hass, Timekeeper(Uptime())
        self._on_turn: Callable[[], None] | None = None
        self._stops: list[Callable[[], None]] = []
        # As of the last call of `uptime`, for other threads.
        self.known = Uptime()

    @callback
    def start(self, stored: Uptime) -> None:
        """Hold the clock against what is stored."""
        hass, self._keeper = self._hass, Timekeeper(stored)
        hass.data[_CLOCK] = self
        if self.is_trusted() and not hass.is_running and DATA_INSTANCE in hass.data:
            # The network may have set the clock between Core's start and brAIn's.
            began = get_instance(hass).recorder_runs_manager.recording_start.timestamp()
            if began < stored.newest - DRIFT_SECONDS:
                self._keeper.missed(began)
        self.uptime()

    @callback
    def follow(self, on_turn: Callable[[], None]) -> None:
        """Call back whenever the clock falls into doubt or comes out of it."""
        self._on_turn = on_turn
        self._watch()

    @callback
    def stop(self) -> None:
        """Stop watching."""
        self._on_turn = None
        self._watch()

    @callback
    def is_trusted(self) -> bool:
        """Tell whether the clock can be believed now."""
        self._turn(lambda: self._keeper.read(dt_util.utcnow().timestamp(), self._hass.loop.time()))
        return self._keeper.is_trusted

    @callback
    def uptime(self) -> Uptime:
        """Return what is known of the clock's past, up to now."""
        self.is_trusted()
        self.known = self._keeper.uptime
        return self.known

    @callback
    def run(self) -> list[Span]:
        """Return the trusted time since brAIn started."""
        self.is_trusted()
        return list(self._keeper.run)

    @callback
    def believe(self) -> None:
        """Believe a clock that seems ahead."""
        self._turn(self._keeper.believe)

    def _turn(self, change: Callable[[], None]) -> None:
        was_trusted = self._keeper.is_trusted
        change()
        if self._keeper.is_trusted != was_trusted and self._on_turn:
            self.known = self._keeper.uptime
            self._watch()
            self._on_turn()

    def _watch(self) -> None:
        while self._stops:
            self._stops.pop()()
        if self._on_turn and not self._keeper.is_trusted:
            hass, every = self._hass, timedelta(seconds=TICK_SECONDS)
            self._stops = [
                hass.bus.async_listen(EVENT_STATE_CHANGED, self._on_state),
                async_track_time_interval(hass, self._on_tick, every, cancel_on_shutdown=True),
            ]

    @callback
    def _on_state(self, _: Event[Any]) -> None:
        self.is_trusted()

    @callback
    def _on_tick(self, _: datetime) -> None:
        if not self.is_trusted():
            self._turn(lambda: self._keeper.tick(TICK_SECONDS))


@callback
def now() -> float:
    """Return the time, which stands still while the clock is in doubt."""
    clock = async_get_hass().data.get(_CLOCK)
    if clock is None or clock.is_trusted():
        return dt_util.utcnow().timestamp()
    return clock.uptime().newest


@callback
def placed(stamp: float) -> float:
    """Return the true time of a stamp, or the latest that it can be if a wrong clock made it."""
    return uptime(async_get_hass()).placed(stamp)


@callback
def doubt(hass: HomeAssistant) -> Message | None:
    """Say why the clock is not believed, if it is not."""
    clock = hass.data.get(_CLOCK)
    if clock is None or clock.is_trusted():
        return None
    past = clock.uptime()
    today = dt_util.now().date().isoformat()
    return Message.of("clock_ahead" if past.strays[-1].was_ahead else "clock_behind", date=today)


@callback
def uptime(hass: HomeAssistant) -> Uptime:
    """Return what is known of the clock's past, up to now."""
    clock = hass.data.get(_CLOCK)
    return clock.uptime() if clock else Uptime()


def known(hass: HomeAssistant) -> Uptime:
    """Return the same as it was last asked for, in any thread."""
    clock = hass.data.get(_CLOCK)
    return clock.known if clock else Uptime()
