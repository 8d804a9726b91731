"""The webhooks that integrations have registered, which Core lists only over its websocket."""

from homeassistant.core import HomeAssistant, callback


@callback
def webhook_ids(hass: HomeAssistant) -> list[str]:
    """Return their ids. Those in a config or an entry are also found there, by their name."""
    return list(hass.data.get("webhook", ()))
