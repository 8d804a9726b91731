"""Whether a call under the Supervisor's user, which every add-on shares, may be a person's."""

import re
from typing import Final

from homeassistant.const import HASSIO_USER_NAME
from homeassistant.core import HomeAssistant, callback

_RULE_ENGINE: Final = re.compile(r"node.?red|appdaemon|netdaemon|n8n")
_BRIDGE: Final = re.compile(
    r"(matter|home|hue|\bha).?bridge|hamh|matter.?hub|homekit|diyhue|alexa|google.?(home|assistant)"
)


async def async_supervisors(hass: HomeAssistant) -> set[str]:
    """Return the ids of the Supervisor's users."""
    users = await hass.auth.async_get_users()
    return {user.id for user in users if user.system_generated and user.name == HASSIO_USER_NAME}


@callback
def may_be_bridged(hass: HomeAssistant) -> bool:
    """Tell whether add-ons may pass presses on. With a rule engine and no bridge, they do not."""
    if "hassio" not in hass.config.components:
        return True
    from homeassistant.components import hassio  # noqa: PLC0415

    try:
        names = " ".join(f"{a['slug']} {a['name']}" for a in hassio.get_addons_list(hass)).lower()
    except hassio.HassioNotReadyError:
        return True
    return bool(_BRIDGE.search(names)) or not _RULE_ENGINE.search(names)
