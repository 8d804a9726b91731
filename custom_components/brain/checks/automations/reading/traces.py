"""Reads from Core's traces which automations and scripts are failing."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
import re
from typing import Any, Final

from homeassistant.components.trace.const import DATA_TRACE
from homeassistant.components.trace.util import async_get_trace, async_list_traces
from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from ....automations.body import fingerprint
from ....base import clock
from ....base.errors import UnreadableError
from ....base.states import domain_of
from ...configs import CONFIGS, Loaded
from ...reader import Look
from ..section import Failure

MAX_ERROR_LENGTH: Final = 300
# An address may hold a password or a token anywhere but in its host.
_ADDRESS: Final = re.compile(r"(\w+://)(?:[^\s/]*@)?([^\s/?#'\"]*)[^\s'\"]*")

type _Trace = dict[str, Any]


async def async_failures(look: Look[Mapping[str, Failure]]) -> Mapping[str, Failure]:
    """Return the standing failures. One outlives its trace, which later triggers push out."""
    hass, configs, before = look.hass, look.snapshot[CONFIGS], look.previous or {}
    if configs and DATA_TRACE not in hass.data:
        raise UnreadableError("automations_no_traces")
    found = {}
    for entity_id, loaded in configs.items():
        if not loaded.entry_id:
            continue
        failure = await _async_failure(hass, loaded, before.get(entity_id))
        # An edit may be the fix, and only the next run can tell.
        if failure and failure.body == fingerprint(loaded.config):
            found[entity_id] = replace(failure, issue=_issue(hass, entity_id))
    return before if found == before else found


async def _async_failure(
    hass: HomeAssistant, loaded: Loaded, previous: Failure | None
) -> Failure | None:
    domain = domain_of(loaded.entity_id)
    key = f"{domain}.{loaded.entry_id}"
    traces = [t for t in await async_list_traces(hass, domain, key) if t["state"] == "stopped"]
    traces.sort(key=lambda trace: _placed(trace["timestamp"]["finish"]))
    previous = previous and replace(previous, at=clock.placed(previous.at))
    for trace in reversed(traces):
        at, ending = _placed(trace["timestamp"]["finish"]), trace["script_execution"]
        if previous and at < previous.at:
            break
        if "error" in trace or ending == "aborted":
            whole: _Trace = await async_get_trace(hass, key, trace["run_id"])
            if (error := _error(whole)) is not None:
                text = shown_error(error)
                return Failure(at=at, error=text, body=fingerprint(whole["config"] or {}))
        elif ending == "finished":
            return None
    return None if previous is None or _ran_unseen(hass, loaded, previous, traces) else previous


def shown_error(error: str) -> str:
    """Return a run's error as it may be stored and shown."""
    return _ADDRESS.sub(r"\1\2", error)[:MAX_ERROR_LENGTH].rstrip(". ")


def _error(trace: _Trace) -> str | None:
    """Return a run's error. A `stop` step that declares one leaves it in its result alone."""
    if "error" in trace:
        return str(trace["error"] or trace["last_step"])
    result = trace["trace"].get(trace["last_step"], [{}])[-1].get("result") or {}
    return str(result["stop"]) if "stop" in result and result.get("error") else None


def _ran_unseen(
    hass: HomeAssistant, loaded: Loaded, previous: Failure, traces: list[_Trace]
) -> bool:
    """Tell whether a later run, which may have been good, has lost its trace too."""
    state = hass.states.get(loaded.entity_id)
    if state is None or not (ran := state.attributes.get("last_triggered")):
        return False
    oldest = min((_placed(trace["timestamp"]["start"]) for trace in traces), default=None)
    return previous.at < _placed(ran) and (oldest is None or _placed(ran) < oldest)


def moment(value: datetime | str) -> float:
    """Read a trace's time, which is text once it has been through a restart."""
    return (datetime.fromisoformat(value) if isinstance(value, str) else value).timestamp()


def _placed(value: datetime | str) -> float:
    return clock.placed(moment(value))


def _issue(hass: HomeAssistant, entity_id: str) -> str | None:
    prefix = f"{entity_id}_service_not_found_"
    issues = ir.async_get(hass).issues
    return next(
        (i for domain, i in issues if domain == "automation" and i.startswith(prefix)), None
    )
