"""Reads from Core's traces which automations and scripts are failing."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf
import re
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util

from ....automations.body import fingerprint
from ....base import clock
from ....base.states import domain_of
from ....compat import traces
from ...configs import CONFIGS, Loaded
from ...reader import ReadContext
from ..section import Failure

MAX_ERROR_LENGTH: Final = 300
# An address may hold a password or a token anywhere but in its host.
_ADDRESS: Final = re.compile(r"(\w+://)(?:[^\s/]*@)?([^\s/?#'\"]*)[^\s'\"]*")


async def async_failures(ctx: ReadContext[Mapping[str, Failure]]) -> Mapping[str, Failure]:
    """Return the standing failures. One outlives its trace, which later triggers push out."""
    hass, configs, before = ctx.hass, ctx.snapshot[CONFIGS], ctx.previous or {}
    found = {}
    for entity_id, loaded in configs.items():
        if not loaded.entry_id:
            continue
        failure = await _async_failure(hass, loaded, before.get(entity_id))
        # An edit may be the fix, and only the next run can tell.
        if failure and failure.body == fingerprint(loaded.config):
            found[entity_id] = replace(failure, issue=_issue(hass, entity_id))
    return found


async def _async_failure(
    hass: HomeAssistant, loaded: Loaded, previous: Failure | None
) -> Failure | None:
    key = f"{domain_of(loaded.entity_id)}.{loaded.entry_id}"
    runs, _ = await traces.async_runs(hass, key)
    runs.sort(key=lambda run: clock.placed(run.end))
    previous = previous and replace(previous, at=clock.placed(previous.at))
    for run in reversed(runs):
        at = clock.placed(run.end)
        if previous and at < previous.at:
            break
        if run.may_have_failed:
            config, error, _ = await traces.async_outcome(hass, key, run)
            if error is not None:
                return Failure(at=at, error=shown_error(error), body=fingerprint(config))
        elif run.finished:
            return None
    return None if previous is None or _ran_unseen(hass, loaded, previous, runs) else previous


def shown_error(error: str) -> str:
    """Return a run's error as it may be stored and shown."""
    return _ADDRESS.sub(r"\1\2", error)[:MAX_ERROR_LENGTH].rstrip(". ")


def _ran_unseen(
    hass: HomeAssistant, loaded: Loaded, previous: Failure, runs: list[traces.Run]
) -> bool:
    """Tell whether a later run, which may have been good, has lost its trace too."""
    state = hass.states.get(loaded.entity_id)
    if state is None or not (ran := state.attributes.get("last_triggered")):
        return False
    oldest = min((clock.placed(run.start) for run in runs), default=inf)
    return previous.at < clock.placed(dt_util.as_timestamp(ran)) < oldest


def _issue(hass: HomeAssistant, entity_id: str) -> str | None:
    prefix = f"{entity_id}_service_not_found_"
    issues = ir.async_get(hass).issues
    return next(
        (i for domain, i in issues if domain == "automation" and i.startswith(prefix)), None
    )
