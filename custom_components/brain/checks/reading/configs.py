"""Reads the loaded automations and scripts, and which of the automations' moves were undone."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from math import inf
from os.path import normpath
from typing import Any, Final

from ...base.span import Span
from ...compat.entities import blueprint_of, entities_of, raw_config, require_configs
from ...compat.yaml_marks import file_of, line_of
from ...history.change import Move
from ...history.overrides import overrides
from ...house.rules import loaded_rules
from ..configs import CONFIGS, OVERRIDES, Loaded
from ..reader import ReadContext, Reader
from . import positions


async def _configs(ctx: ReadContext[Any]) -> Mapping[str, Loaded]:
    hass, found, written = ctx.hass, {}, {}
    require_configs(hass)
    for entity in (*entities_of(hass, "automation"), *entities_of(hass, "script")):
        config, state = raw_config(entity), hass.states.get(entity.entity_id)
        if not isinstance(config, Mapping) or state is None:
            continue
        blueprint = blueprint_of(entity)
        if file := _origin(config, from_blueprint=bool(blueprint))[0]:
            written[entity.entity_id] = positions.Written(config, file, entity.unique_id)
        found[entity.entity_id] = Loaded(
            entity_id=entity.entity_id,
            name=str(state.name),
            state=state.state,
            config=config,
            entry_id=entity.unique_id,
            blueprint=blueprint,
        )
    for name, config in (await positions.async_placed(hass, written)).items():
        file, line = _origin(config, from_blueprint=bool(found[name].blueprint))
        file = file and _within(file, hass.config.config_dir)
        found[name] = replace(found[name], config=config, file=file, line=line)
    return found


def _within(file: str, folder: str) -> str:
    return normpath(file).removeprefix(f"{normpath(folder)}/")


def _origin(config: Mapping[str, Any], *, from_blueprint: bool) -> tuple[str | None, int | None]:
    """Return where an entry is written. Core's loader marks its strings, but not the entry."""
    own: list[Any] = [config.get("id"), config.get("alias")] + (
        [] if from_blueprint else list(config)
    )
    marks = [(file_of(part), line) for part in own if (line := line_of(part))]
    return min(marks, key=lambda mark: mark[1], default=(None, None))


async def _overrides(ctx: ReadContext[Any]) -> tuple[Move, ...]:
    follow = {name for name, rule in loaded_rules(ctx.hass).items() if rule.follows_presence}
    measure = partial(overrides, follow_presence=follow)
    return tuple(await ctx.ledger.async_measure(measure, Span(-inf, inf)))


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(section=CONFIGS, read=_configs),
    Reader(section=OVERRIDES, read=_overrides),
)
