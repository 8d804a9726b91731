"""Tells a device's late and false reports from what a person does, by their timing.

A false report comes sooner after a change than a hand would, and the device takes it back unasked.
A person is slower, or leaves the thing as they put it.
"""

from typing import Final, NamedTuple

from ..base.states import PARTLY_OPEN, TOGGLE, domain_of
from .signals import Call, Reach, Transition

# Sleepy radios report well after the context has lapsed.
LATE_REPORT_SECONDS: Final = 90
# A motor may say nothing until it has arrived.
TRAVEL_SECONDS: Final = 180
# A hub passes a call on within the first of these, and a device to its own parts in the second.
HUB_SECONDS: Final = 6
DEVICE_SECONDS: Final = 2
# These each outlast one poll: of half a minute, a minute and five minutes.
SHORT_POLL_SECONDS: Final = 35
POLL_SECONDS: Final = 65
LONG_POLL_SECONDS: Final = 330
# Nobody sees a change and reverses it in less.
REFLEX_SECONDS: Final = 1
# A motor that turns round within this was never going the first way.
MOMENT_SECONDS: Final = 2
FLASH_SECONDS: Final = 20
# What is back within this where a rule put it was not overruled.
_SETTLING_SECONDS: Final = 10
# A correction that comes sooner than this came with no poll.
_LEAST_POLL_SECONDS: Final = 5

# How soon after a change a stale answer comes, and the longest that it then stands.
_STALE_AT_THE_WALL: Final = ((1.5, POLL_SECONDS),)
_STALE: Final = ((2, LATE_REPORT_SECONDS), (5, SHORT_POLL_SECONDS))
_STALE_WHEN_POLLED: Final = (*_STALE, (15, POLL_SECONDS))

_MOTORS: Final = ("cover.", "valve.")
# These are on in any of their modes.
_WITH_MODES: Final = frozenset({"climate", "water_heater"})


class Start(NamedTuple):
    """The change, or the call, that a report went against."""

    ts: float
    is_called: bool
    is_press: bool
    fade: float = 0
    fade_ends: float = 0


def is_motor(entity_id: str) -> bool:
    """Tell whether an entity takes time to get where it is sent."""
    return entity_id.startswith(_MOTORS)


def answers(call: Call, entity_id: str, state: str) -> bool:
    """Tell whether a state is one that a call asked for."""
    if call.asked == "on" and domain_of(entity_id) in _WITH_MODES:
        return state != "off"
    return call.asked in (state, TOGGLE, PARTLY_OPEN)


def patience(call: Call, entity_id: str, *, polled: bool) -> float:
    """Return how long after a call an entity's answer may come."""
    # Any change answers a toggle, so a longer wait would take presses for answers.
    if polled and call.asked != TOGGLE:
        return call.fade + LONG_POLL_SECONDS
    return call.fade + (TRAVEL_SECONDS if is_motor(entity_id) else LATE_REPORT_SECONDS)


def is_in_reach(call: Call, reach: Reach, moved: Transition, after: float, *, polled: bool) -> bool:
    """Tell whether a change, some seconds after a call on something else, is the call's doing."""
    entity_id, state, _ = moved
    if call.asked not in (None, TOGGLE):
        if not answers(call, entity_id, state):
            return False
        if reach.is_certain:
            return after <= patience(call, entity_id, polled=polled)
    if reach.seconds == REFLEX_SECONDS:
        return after < REFLEX_SECONDS
    is_slow = reach.seconds == HUB_SECONDS and (polled or is_motor(entity_id))
    return after <= call.fade + (POLL_SECONDS if is_slow else reach.seconds)


def is_bounce(start: Start, left: float, back: float, *, polled: bool) -> bool:
    """Tell whether an entity that left a state and came back, both unasked, never left it."""
    after, stay = left - start.ts, back - left
    if after < REFLEX_SECONDS:
        longest = start.fade + LONG_POLL_SECONDS if start.is_called else LATE_REPORT_SECONDS
        return stay <= longest
    if not start.is_called:
        return _is_stale(after, stay, _STALE_AT_THE_WALL)
    if start.fade and left <= start.fade_ends + REFLEX_SECONDS:
        # A hub tells the truth about a lamp in mid-fade, and again as the fade ends.
        slack = POLL_SECONDS if polled else SHORT_POLL_SECONDS
        if abs(back - start.fade_ends) <= max(slack, start.fade / 10):
            return True
    if not start.is_press and back - start.ts <= _SETTLING_SECONDS:
        return True
    return _is_stale(after, stay, _STALE_WHEN_POLLED if polled else _STALE)


def _is_stale(after: float, stay: float, limits: tuple[tuple[float, float], ...]) -> bool:
    return any(after <= soon and _LEAST_POLL_SECONDS <= stay <= long for soon, long in limits)
