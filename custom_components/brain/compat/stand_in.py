"""The bases of what borrowed code is given in place of `hass` and of a state."""

from functools import partial
from typing import Any, NoReturn, cast

from homeassistant.core import HomeAssistant, State
from homeassistant.core_config import Config

from ..base.errors import Unknowable
from .templates import is_rendering


def _refuse(*_: object) -> NoReturn:
    raise Unknowable("replay_template_house" if is_rendering() else "replay_core_changed")


class _Data(dict[str, Any]):
    """A `hass.data` that refuses, where Core would create an empty registry or fail."""

    __missing__ = _refuse

    def __contains__(self, key: object) -> bool:
        return super().__contains__(key) or _refuse()

    def get(self, key: str, default: Any = None) -> Any:
        """Return what was put here."""
        return self[key]


class BareHouse:
    """A `hass` that refuses whatever it was not given: its bus, its loop and so its timers."""

    __getattr__ = _refuse

    def __init__(self) -> None:
        self.data = _Data()

    @property
    def hass(self) -> HomeAssistant:
        """Return this object, typed for Core's code."""
        return cast(HomeAssistant, self)


class BareState(State):
    """A state made without Core's constructor, which refuses a field that it has not filled."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        if name == "_cache":
            self._cache = {}
            return self._cache
        if hasattr(State, name):
            raise Unknowable("replay_core_changed")
        raise AttributeError(name)


class BareConfig:
    """A copy of what templates take from `hass.config`, which refuses the rest."""

    __getattr__ = _refuse

    def __init__(self, config: Config) -> None:
        for name in ("latitude", "longitude", "elevation", "units"):
            setattr(self, name, getattr(config, name))
        self.debug, self.legacy_templates = False, getattr(config, "legacy_templates", False)
        self.distance = partial(type(config).distance, cast(Config, self))
