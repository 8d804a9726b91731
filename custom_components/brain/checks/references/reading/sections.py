"""Reads what the loaded automations, scripts, scenes and groups name."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from os.path import normpath
from typing import Any, Final, NamedTuple
from urllib.parse import quote

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.entity_platform import async_get_platforms

from ....automations.named import NameKind, Naming, Reference
from ....automations.naming import naming_of
from ....base.states import domain_of
from ....compat.entities import entities_of, is_from_action
from ....compat.scenes import scene_of
from ....compat.yaml_marks import file_of, line_of
from ....house.inventory import DEVICES, ENTITIES
from ....house.members import members_of
from ...configs import CONFIGS, Loaded
from ...reader import ReadContext, Reader
from ...reading.parsed import async_parsed
from ..section import NAMED_IDS, REFERENCES, References
from . import helpers, member_lines

_SCENES_PAGE: Final = "/config/scene/dashboard"


class _Listed(NamedTuple):
    """A scene or a group. `label` is its name or its key in the YAML."""

    entity_id: str
    label: str
    members: tuple[str, ...]
    link: str | None = None


async def _references(ctx: ReadContext[Any]) -> References:
    hass, configs = ctx.hass, ctx.snapshot[CONFIGS]
    parsed = await async_parsed(ctx, "namings", partial(_naming, hass.config.config_dir))
    namings = {name: replace(naming, link=configs[name].link) for name, naming in parsed.items()}
    namings.update([*await _written_lists(ctx), *_group_helpers(ctx)])
    areas, floors = ar.async_get(hass).areas.values(), fr.async_get(hass).floors.values()
    aliases = {
        NameKind.AREA: frozenset(alias for area in areas for alias in area.aliases),
        NameKind.FLOOR: frozenset(alias for floor in floors for alias in floor.aliases),
        NameKind.DEVICE: _former_devices(ctx, namings.values()),
    }
    return References(namings=namings, aliases=aliases)


def _naming(folder: str, loaded: Loaded) -> Naming:
    locate = partial(_locate, folder, (loaded.file, loaded.line))
    return naming_of(loaded.config, locate, from_blueprint=bool(loaded.blueprint))


def _locate(
    folder: str, entry: tuple[str | None, int | None], text: Any
) -> tuple[str | None, int | None]:
    """Return where Core's loader found a string, or else where its entry is."""
    if not (file := file_of(text)):
        return entry
    return normpath(file).removeprefix(f"{normpath(folder)}/"), line_of(text)


def _former_devices(ctx: ReadContext[Any], namings: Iterable[Naming]) -> frozenset[str]:
    """Return the named ids that Core still resolves, having split their devices."""
    registry, devices = dr.async_get(ctx.hass), ctx.snapshot[DEVICES]
    named = {
        ref.name for naming in namings for ref in naming.references if ref.sort is NameKind.DEVICE
    }
    return frozenset(name for name in named if name not in devices and registry.async_get(name))


async def _written_lists(ctx: ReadContext[Any]) -> list[tuple[str, Naming]]:
    """Return the namings of scenes and YAML groups, with lines if a member may be reported."""
    hass, entities = ctx.hass, ctx.snapshot[ENTITIES]
    lists = [*_scenes(hass), *_yaml_groups(hass)]
    members = (entities.get(member) for listed in lists for member in listed.members)
    doubtful = any(not e or e.disabled or "restored" in e.attributes for e in members)
    marked = await member_lines.async_marked(hass, lists) if doubtful else {}
    found = []
    for listed in lists:
        references, link = [], listed.link
        for member in listed.members:
            text = marked.get((domain_of(listed.entity_id), listed.label, member))
            file, line = _locate(hass.config.config_dir, (None, None), text)
            references.append(Reference(sort=NameKind.ENTITY, name=member, file=file, line=line))
            if link and file not in (None, "scenes.yaml"):
                link = _SCENES_PAGE
        found.append((listed.entity_id, Naming(references=tuple(references), link=link)))
    return found


def _scenes(hass: HomeAssistant) -> Iterator[_Listed]:
    for entity in entities_of(hass, "scene"):
        # One that an action made has no config to correct.
        if (config := scene_of(entity)) and not config.is_snapshot:
            link = f"/config/scene/edit/{quote(config.id, safe='')}" if config.id else _SCENES_PAGE
            yield _Listed(entity.entity_id, config.name, tuple(config.states), link)


def _yaml_groups(hass: HomeAssistant) -> Iterator[_Listed]:
    for platform in async_get_platforms(hass, "group"):
        for entity_id, entity in platform.entities.items():
            if not platform.config_entry and not is_from_action(entity):
                label = entity_id.partition(".")[2] if platform.domain == "group" else entity.name
                yield _Listed(entity_id, str(label), tuple(members_of(hass, entity_id)))


def _group_helpers(ctx: ReadContext[Any]) -> Iterator[tuple[str, Naming]]:
    # From its options, because it does not load at all once a registry id in them is gone.
    for record in ctx.snapshot[ENTITIES].values():
        if record.platform == "group" and record.entry_id and not record.disabled:
            entry = ctx.hass.config_entries.async_get_entry(record.entry_id)
            members = entry.options.get("entities", []) if entry else []
            named = tuple(Reference(sort=NameKind.ENTITY, name=member) for member in members)
            yield record.entity_id, Naming(references=named, link="/config/helpers")


async def _named_ids(ctx: ReadContext[Mapping[str, str]]) -> Mapping[str, str]:
    entities, before = ctx.snapshot[ENTITIES], ctx.previous or {}
    found = {}
    for naming in ctx.snapshot[REFERENCES].namings.values():
        for name in (ref.name for ref in naming.references if ref.sort is NameKind.ENTITY):
            if registry_id := entities[name].registry_id if name in entities else before.get(name):
                found[name] = registry_id
    return found


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(section=REFERENCES, read=_references, needs=(CONFIGS, ENTITIES, DEVICES)),
    Reader(
        section=NAMED_IDS, read=_named_ids, needs=(REFERENCES, ENTITIES), stored=True, timeless=True
    ),
    helpers.READER,
)
