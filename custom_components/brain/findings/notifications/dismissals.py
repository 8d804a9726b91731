"""Hears who dismisses a persistent notification, which Core lets every user do."""

from collections.abc import Callable, Mapping
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context, Event, HomeAssistant, callback

from ..permissions import async_may_answer


@callback
def listen_for_dismissal(
    hass: HomeAssistant, entry: ConfigEntry, post_id: str, dismissed: Callable[[bool], None]
) -> None:
    """Call `dismissed` each time that a notification goes, with whether that should stand."""
    callers: list[Context] = []

    @callback
    def is_dismissal(data: Mapping[str, Any]) -> bool:
        if data["domain"] != persistent_notification.DOMAIN:
            return False
        named = data["service_data"].get("notification_id")
        return (data["service"], named) in (("dismiss_all", None), ("dismiss", post_id))

    @callback
    def on_call(event: Event) -> None:
        # Core announces a call just before it makes it. The removal itself names nobody.
        callers[:] = [event.context]

    async def async_judge(context: Context | None) -> None:
        dismissed(await async_may_answer(hass, context))

    @callback
    def on_change(change: persistent_notification.UpdateType, posts: Mapping[str, Any]) -> None:
        if post_id not in posts:
            return
        context = callers.pop() if callers else None
        if change is not persistent_notification.UpdateType.REMOVED:
            return
        if context is None:
            dismissed(True)
        else:
            # Not eagerly: it must not come back while Core is still telling of its removal.
            entry.async_create_task(hass, async_judge(context), eager_start=False)

    entry.async_on_unload(hass.bus.async_listen(EVENT_CALL_SERVICE, on_call, is_dismissal))
    entry.async_on_unload(persistent_notification.async_register_callback(hass, on_change))
