"""Who is who in the running house, for the classifier."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..const import ID_PREFIX
from . import bridges
from .hubs import Hubs, polled
from .relays import relays
from .signals import Actors


async def async_actors(hass: HomeAssistant) -> Actors:
    """Return the house as it is now, by which its past is judged too."""
    users, supervisors = await hass.auth.async_get_users(), await bridges.async_supervisors(hass)
    hubs = Hubs(hass)
    return Actors(
        system_users={user.id for user in users if user.system_generated},
        bridges=supervisors if bridges.may_be_bridged(hass) else set(),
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
