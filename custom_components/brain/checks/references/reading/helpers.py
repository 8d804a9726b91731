"""Reads which helpers nothing names, and when each of those was last operated."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any, Final

from homeassistant.components.recorder.history import get_last_state_changes
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ....automations.named import NameKind, Naming
from ....compat.dashboards import async_configs
from ....const import DAY
from ....history import recording
from ....house.inventory import ENTITIES, PLACES, EntityRecord
from ....house.snapshot import Snapshot
from ...configs import CONFIGS
from ...reader import ReadContext, Reader
from ..mentions import HELPER_DOMAINS, mentions_in, selected_by_cards
from ..section import REFERENCES, UNNAMED_HELPERS, Activity
from . import helper_uses

# Each restart adds a row that changes nothing, so the last change may be some way back.
_ROWS_READ: Final = 50
_NO_STATE: Final = (None, "", "unavailable")


async def _unnamed(ctx: ReadContext[Mapping[str, Activity]]) -> Mapping[str, Activity]:
    hass, snapshot, before = ctx.hass, ctx.snapshot, ctx.previous or {}
    helpers = [
        entity
        for entity in snapshot[ENTITIES].values()
        if entity.domain in HELPER_DOMAINS
        and not (entity.disabled or _is_exposed(hass, entity))
        and not recording.is_excluded(hass, entity.entity_id)
    ]
    # The cheap places come first: in many houses they leave nothing to look for.
    if helpers:
        settings = helper_uses.loaded_settings(hass)
        helpers = await hass.async_add_executor_job(_not_in_configs, helpers, snapshot, settings)
    if helpers:
        dashboards = await async_configs(hass)
        helpers = await hass.async_add_executor_job(_not_on_dashboards, helpers, dashboards)
    if helpers:
        in_yaml = await helper_uses.async_yaml_mentions(hass, snapshot.now)
        helpers = [helper for helper in helpers if not in_yaml.cover(helper)]
    return {
        helper.entity_id: await _activity(hass, helper, before.get(helper.entity_id), snapshot.now)
        for helper in helpers
    }


def _is_exposed(hass: HomeAssistant, helper: EntityRecord) -> bool:
    # Core exposes no helper of its own accord.
    entry = er.async_get(hass).async_get(helper.entity_id)
    return entry is not None and any(o.get("should_expose") for o in entry.options.values())


def _not_in_configs(
    helpers: list[EntityRecord], snapshot: Snapshot, settings: list[Any]
) -> list[EntityRecord]:
    # Scenes and groups list their members, and a dropdown's options may be entities.
    lists = [
        entity.attributes.get(key)
        for entity in snapshot[ENTITIES].values()
        for key in ("entity_id", "group_entities", "options")
    ]
    namings = snapshot[REFERENCES].namings.values()
    named = [ref.name for naming in namings for ref in naming.references]
    configs = [loaded.config for loaded in snapshot[CONFIGS].values()]
    mentions = mentions_in([configs, named, lists, list(helper_uses.texts_in(settings))])
    return [
        helper
        for helper in helpers
        if not mentions.cover(helper) and not _is_targeted(helper, namings, snapshot)
    ]


def _is_targeted(helper: EntityRecord, namings: Iterable[Naming], snapshot: Snapshot) -> bool:
    """Tell whether something reaches a helper through its label or its area."""
    places = snapshot[PLACES]
    held = {(NameKind.LABEL, label, places.labels.get(label, label)) for label in helper.labels}
    if helper.area_id:
        held.add((NameKind.AREA, helper.area_id, places.areas.get(helper.area_id, helper.area_id)))
    own = {(sort, name) for sort, place, title in held for name in (place, slugify(title))}
    sorts, acts = {sort for sort, _ in own}, (f"{helper.domain}.", "homeassistant.")
    return any(
        # The action that lights a room does nothing to a helper in it.
        ref.sort is NameKind.LABEL
        or ref.by_name
        or any(r.sort is NameKind.SERVICE and r.name.startswith(acts) for r in naming.references)
        for naming in (namings if own else ())
        for ref in naming.references
        if ref.sort in sorts and (ref.sort, slugify(ref.name)) in own
    )


def _not_on_dashboards(helpers: list[EntityRecord], dashboards: list[Any]) -> list[EntityRecord]:
    mentions, selected = mentions_in(dashboards), selected_by_cards(dashboards, helpers)
    return [h for h in helpers if not mentions.cover(h) and h.entity_id not in selected]


async def _activity(
    hass: HomeAssistant, helper: EntityRecord, before: Activity | None, now: float
) -> Activity:
    changed = helper.last_changed or 0
    # One in daily use is looked at daily, not at each change: each look is a write to the store.
    if before and (before.read_at == changed or now - (before.operated or 0) < DAY):
        return before
    moments = [before.operated if before else None]
    # A schedule changes by itself.
    if helper.domain != "schedule" and (state := hass.states.get(helper.entity_id)):
        was = before.state if before else None
        if state.context.user_id or state.context.parent_id or _differ(was, state.state):
            moments.append(changed)
        elif recording.is_recorded(hass, helper.entity_id):
            moments.append(await recording.async_read(hass, _last_change, hass, helper.entity_id))
    return Activity(
        first_seen=before.first_seen if before else now,
        state=helper.state or "",
        read_at=changed,
        operated=max(filter(None, moments), default=None),
    )


def _differ(old: str | None, new: str) -> bool:
    return old not in _NO_STATE and new not in _NO_STATE and old != new


def _last_change(hass: HomeAssistant, entity_id: str) -> float | None:
    rows = get_last_state_changes(hass, _ROWS_READ, entity_id).get(entity_id, [])
    pairs = pairwise(row for row in rows if row.state not in _NO_STATE)
    return max(
        (new.last_updated.timestamp() for old, new in pairs if old.state != new.state), default=None
    )


READER: Final = Reader(
    section=UNNAMED_HELPERS,
    read=_unnamed,
    needs=(ENTITIES, PLACES, CONFIGS, REFERENCES),
    stored=True,
)
