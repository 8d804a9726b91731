"""Core's template environments, and what it keeps of a render."""
# ruff: noqa: SLF001

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity, template
from jinja2.sandbox import SandboxedEnvironment

from ..base.errors import Unknowable
from .probe import CHANGED, otherwise

_CORE: Final[Any] = template


def new_environment(hass: HomeAssistant | None) -> SandboxedEnvironment:
    """Return an environment that Core does not use, without a house's functions if given none."""
    with otherwise(Unknowable("replay_templates_changed")):
        environment: SandboxedEnvironment = _CORE.TemplateEnvironment(hass)
    return environment


@callback
def house_data(hass: HomeAssistant) -> Mapping[str, Any] | None:
    """Return copies of the custom templates and the entities' sources, if they can be found."""
    with suppress(*CHANGED):
        loader = hass.data.get(_CORE._HASS_LOADER)
        return {
            _CORE._HASS_LOADER: _CORE.HassLoader(dict(loader.sources) if loader else {}),
            entity.DATA_ENTITY_SOURCE: dict(entity.entity_sources(hass)),
        }
    return None


def install(stand_in: HomeAssistant, *, limited: bool) -> SandboxedEnvironment:
    """Give a stand-in that has the house's data the environment in which Core will render."""
    # A warning about an undefined variable would be logged once per row.
    made: SandboxedEnvironment = _CORE.TemplateEnvironment(
        stand_in, limited, False, lambda *_: None
    )
    stand_in.data[_CORE._ENVIRONMENT_LIMITED if limited else _CORE._ENVIRONMENT] = made
    return made


def is_unsupported(function: object) -> bool:
    """Tell the error that Core puts in place of a function that limited templates lack."""
    return getattr(function, "__name__", "") == "unsupported"


def note_time_read() -> None:
    """Have the render under way say that it depends on the time."""
    if (info := _CORE.render_info_cv.get()) is not None:
        info.has_time = True


def is_rendering() -> bool:
    """Tell whether this thread is inside a template."""
    return hasattr(template, "template_cv") and _CORE.template_cv.get() is not None
