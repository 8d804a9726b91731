"""Counts how often entities drop out. A pass sees one moment, and would miss it."""

from collections import deque
from collections.abc import Callable
from typing import Final, cast

from homeassistant.const import ATTR_RESTORED, EVENT_STATE_CHANGED
from homeassistant.core import (
    CALLBACK_TYPE,
    CoreState,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.util.hass_dict import HassKey

from ....const import DOMAIN, HOUR
from ...trail import FLAP_SECONDS
from ..section import UNAVAILABLE

# The drops into each state that make flapping. Z-Wave marks a node dead only after retries.
MIN_DROPS: Final = {UNAVAILABLE: 5, "dead": 3}
# When each entity last flapped, rounded down to the hour so that the store is seldom written.
FLAPPED: Final = HassKey[dict[str, float]](f"{DOMAIN}_flapped")


@callback
def async_listen(hass: HomeAssistant, on_flap: Callable[[], None]) -> CALLBACK_TYPE:
    """Keep `FLAPPED` up to date, call `on_flap` when it changes, and return the way to stop."""
    flapped = hass.data[FLAPPED] = {}
    drops: dict[tuple[str, str], deque[float]] = {}

    @callback
    def is_drop(data: EventStateChangedData) -> bool:
        old, new = data["old_state"], data["new_state"]
        return (
            new is not None
            and new.state in MIN_DROPS
            and old is not None
            and old.state not in MIN_DROPS
            # A reload of its integration leaves a placeholder, and is no fault of the device.
            and ATTR_RESTORED not in new.attributes
            and hass.state is CoreState.running
        )

    @callback
    def on_drop(event: Event[EventStateChangedData]) -> None:
        new = cast("State", event.data["new_state"])
        now, enough = event.time_fired_timestamp, MIN_DROPS[new.state]
        times = drops.setdefault((new.entity_id, new.state), deque(maxlen=enough))
        times.append(now)
        hour = now - now % HOUR
        is_flapping = len(times) == enough and 0 <= now - times[0] <= FLAP_SECONDS
        if is_flapping and flapped.get(new.entity_id) != hour:
            flapped[new.entity_id] = hour
            on_flap()

    return hass.bus.async_listen(EVENT_STATE_CHANGED, on_drop, event_filter=is_drop)
