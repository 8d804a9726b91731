"""Has Core say which plain trigger or condition a device's one stands for."""

from typing import Any, Final

from homeassistant.components import device_automation
from homeassistant.components.homeassistant import triggers
from homeassistant.core import HomeAssistant
from homeassistant.helpers import condition, trigger
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er

from ..automations.config import Config
from .probe import replaying
from .rehost import Rehost, finish
from .stand_in import BareHouse

# The others belong to integrations, such as a remote's buttons, and leave no state behind.
DOMAINS: Final = frozenset(
    {
        "alarm_control_panel",
        "binary_sensor",
        "button",
        "climate",
        "cover",
        "device_tracker",
        "fan",
        "humidifier",
        "light",
        "lock",
        "media_player",
        "remote",
        "select",
        "sensor",
        "switch",
        "update",
        "vacuum",
    }
)
_SHARED: Final = [f"{device_automation.__name__}.{name}" for name in ("entity", "toggle_entity")]
_COMMON_KEYS: Final = ("alias", "enabled", "id", "variables")


async def async_plain_trigger(hass: HomeAssistant, config: Config) -> Config:
    """Return the validated trigger that Core would attach."""
    if config["domain"] == "device_tracker":
        event = "enter" if config["type"] == "enters" else "leave"
        plain = {"platform": "zone", "event": event} | {k: config[k] for k in ("entity_id", "zone")}
    else:
        with replaying():
            platform = await _async_platform(hass, config, "TRIGGER")
            # The platform has imported those that it uses.
            kinds = (getattr(triggers, name, None) for name in ("state", "numeric_state"))
            hand_back = {
                function: _hand_back
                for kind in kinds
                if kind
                for function in (kind.async_validate_trigger_config, kind.async_attach_trigger)
            }
            attach = Rehost(hand_back, *_SHARED)(platform.async_attach_trigger)
            # Without a house, nothing can be attached by mistake.
            plain = finish(attach(BareHouse(), config, None, None))
    (validated,) = await trigger.async_validate_trigger_config(hass, cv.TRIGGER_SCHEMA([plain]))
    return validated | _common(config)


async def async_plain_condition(hass: HomeAssistant, config: Config) -> Config:
    """Return the condition that Core would check, or one that carries Core's own test."""
    entity_id = er.async_validate_entity_id(er.async_get(hass), config["entity_id"])
    if config["domain"] == "select":
        # Its test would measure `for` on the real clock.
        plain = {"condition": "state", "entity_id": [entity_id], "state": config["option"]}
        return plain | {key: config[key] for key in ("for", *_COMMON_KEYS) if key in config}
    # A test that kept the house that it was built with would otherwise read the real one.
    house = BareHouse()
    with replaying():
        house.hass.data[er.DATA_REGISTRY] = er.async_get(hass)
        platform = await _async_platform(hass, config, "CONDITION")
        builders = (condition.state_from_config, condition.async_numeric_state_from_config)
        rehost = Rehost(dict.fromkeys(builders, dict), *_SHARED)
        built = rehost(platform.async_condition_from_config)(house, config)
    if not isinstance(built, dict):
        built = {"condition": "device", "entity_id": entity_id, "test": built}
    return built | _common(config)


async def _async_platform(hass: HomeAssistant, config: Config, kind: str) -> Any:
    core: Any = device_automation
    find = core.async_get_device_automation_platform
    return await find(hass, config["domain"], core.DeviceAutomationType[kind])


async def _hand_back(_: object, config: Config, *__: object, **___: object) -> Config:
    return config


def _common(config: Config) -> dict[str, Any]:
    return {key: config[key] for key in _COMMON_KEYS if key in config}
