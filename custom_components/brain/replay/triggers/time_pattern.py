"""The `time_pattern` trigger."""

from math import ceil

from homeassistant.util import dt as dt_util

from .wiring import Wiring


def attach(wiring: Wiring) -> None:
    """Fire at each time that matches."""
    playback = wiring.playback
    hours, minutes, seconds = map(wiring.config.get, ("hours", "minutes", "seconds"))
    if minutes is None and hours is not None:
        minutes = 0
    if seconds is None and minutes is not None:
        seconds = 0
    matching = [
        dt_util.parse_time_expression(pattern, 0, most)
        for pattern, most in ((seconds, 59), (minutes, 59), (hours, 23))
    ]

    def wait(since: float) -> None:
        local = dt_util.as_local(dt_util.utc_from_timestamp(since))
        moment = dt_util.find_next_time_expression_time(local, *matching).timestamp()

        def ring() -> None:
            wait(moment + 1)
            wiring.fire({"now": playback.local_now(), "description": "time pattern"})

        playback.tick(moment, ring)

    wait(ceil(playback.now))
