"""Who is who in the running house, for the classifier."""

import re
from typing import Final

from homeassistant.const import HASSIO_USER_NAME
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import ID_PREFIX
from .hubs import Hubs, polled
from .relays import relays
from .signals import Actors

_RULE_ENGINE: Final = re.compile(r"node.?red|appdaemon|netdaemon|n8n")
_BRIDGE: Final = re.compile(
    r"(matter|home|hue|\bha).?bridge|hamh|matter.?hub|homekit|diyhue|alexa|google.?(home|assistant)"
)


async def async_actors(hass: HomeAssistant) -> Actors:
    """Return the house as it is now, by which its past is judged too."""
    users, supervisors = await hass.auth.async_get_users(), await async_supervisors(hass)
    hubs = Hubs(hass)
    return Actors(
        system_users={user.id for user in users if user.system_generated},
        bridges=supervisors if may_be_bridged(hass) else set(),
        own_automations={
            state.entity_id
            for state in hass.states.async_all("automation")
            if str(state.attributes.get("id")).startswith(ID_PREFIX)
        },
        members=hubs.members,
        reaches=hubs.reaches(),
        polled=polled(hass),
        wrappers={
            e.entity_id for e in er.async_get(hass).entities.values() if e.platform == "template"
        },
        relays=relays(hass),
    )


async def async_supervisors(hass: HomeAssistant) -> set[str]:
    """Return the ids of the Supervisor's users, which every add-on shares."""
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
