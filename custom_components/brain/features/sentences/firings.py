"""Reads whether an automation has run, what it acts on, and what went wrong."""

import asyncio
from contextlib import suppress
from typing import Final

from homeassistant.const import STATE_OFF, STATE_ON, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ...automations.config import Config
from ...base import clock
from ...base.errors import UnreadableError
from ...checks.automations.reading.traces import shown_error
from ...compat import traces
from ...house.effects import Effects
from ...house.entities import name_of
from .one_off import AutomationState

_TURNS: Final = 10


@callback
def automation_state(hass: HomeAssistant, entry_id: str | None) -> AutomationState | None:
    """Return an automation by its id, or None if Core has no working entity for it."""
    entity_id = er.async_get(hass).async_get_entity_id("automation", "automation", entry_id or "")
    state = hass.states.get(entity_id) if entity_id else None
    if state is None or state.state not in (STATE_ON, STATE_OFF):
        return None
    last = state.attributes.get("last_triggered")
    return AutomationState(
        entity_id=state.entity_id,
        on=state.state == STATE_ON,
        last_triggered=clock.placed(last.timestamp()) if last else None,
    )


@callback
def acted_on(hass: HomeAssistant, config: Config) -> list[str]:
    """Return the entities that a config's calls act on, with the members of groups and scenes."""
    effects = Effects(hass).follow("automation", config)
    return list(dict.fromkeys(e for _, effect in effects for e in effect.touched))


@callback
def unreached(hass: HomeAssistant, config: Config, at: float) -> tuple[str, ...]:
    """Name what an automation acts on that was unavailable at some moment, or is gone."""
    # The first step of a one-off is about itself.
    return tuple(
        name_of(hass, entity_id)
        for entity_id in acted_on(hass, {"actions": config["actions"][1:]})
        if (state := hass.states.get(entity_id)) is None
        or (state.state == STATE_UNAVAILABLE and state.last_changed_timestamp <= at)
    )


async def async_error_since(hass: HomeAssistant, entry_id: str | None, at: float) -> str | None:
    """Return what failed in an automation's run at some moment, if its trace names anything."""
    key = f"automation.{entry_id}"
    with suppress(UnreadableError):
        # A trace is closed a few turns of the loop after the state has said that the run is over.
        for _ in range(_TURNS):
            runs, all_ended = await traces.async_runs(hass, key)
            if all_ended:
                break
            await asyncio.sleep(0)
        if ended := [run for run in runs if run.end >= at]:
            error = (await traces.async_outcome(hass, key, ended[-1])).first_error
            return error and shown_error(error)
    return None
