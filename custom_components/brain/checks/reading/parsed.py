"""Remembers what was made of each loaded config, whose object Core keeps until it is edited."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ...automations.config import Config
from ...const import DOMAIN
from ..configs import CONFIGS, Loaded
from ..reader import ReadContext
from . import positions

type _Made[T] = dict[str, tuple[Config, T]]

_MADE: Final = HassKey[dict[str, _Made[Any]]](f"{DOMAIN}_parsed")


async def async_parsed[T](
    ctx: ReadContext[Any], name: str, parse: Callable[[Loaded], T]
) -> dict[str, T]:
    """Return what a function makes of each config. It is only asked about those that are new."""
    known = ctx.hass.data.setdefault(_MADE, {})
    made = known[name] = await ctx.hass.async_add_executor_job(
        _updated, known.get(name, {}), ctx.snapshot[CONFIGS], parse
    )
    return {entity_id: result for entity_id, (_, result) in made.items()}


def forget(hass: HomeAssistant) -> None:
    """Let go of the configs."""
    hass.data.pop(_MADE, None)
    positions.forget(hass)


def _updated[T](
    before: _Made[T], configs: Mapping[str, Loaded], parse: Callable[[Loaded], T]
) -> _Made[T]:
    return {
        entity_id: before[entity_id]
        if entity_id in before and before[entity_id][0] is loaded.config
        else (loaded.config, parse(loaded))
        for entity_id, loaded in configs.items()
    }
