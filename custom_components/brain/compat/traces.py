"""The traces that Core keeps of the runs of automations and scripts."""

from datetime import datetime
from typing import Any, Final, NamedTuple

from homeassistant.components import trace
from homeassistant.core import HomeAssistant

from ..automations.config import Config
from ..base.errors import UnreadableError
from ..base.states import domain_of
from .probe import reading

_CORE: Final[Any] = trace
_HAS_ENDED: Final = {"running": False, "stopped": True}


class Run(NamedTuple):
    """A run that has ended. One that `may_have_failed` needs its `Outcome` to say."""

    id: str
    start: float
    end: float
    may_have_failed: bool
    finished: bool


class Outcome(NamedTuple):
    """What a run ran, the error that ended it, and its first error even if it went on."""

    config: Config
    error: str | None
    first_error: str | None


async def async_runs(hass: HomeAssistant, key: str) -> tuple[list[Run], bool]:
    """Return the ended runs of a domain and id, as in `automation.1`, and whether all have."""
    with reading("trace"):
        if _CORE.const.DATA_TRACE not in hass.data:
            raise UnreadableError("automations_no_traces")
        traces = await _CORE.util.async_list_traces(hass, domain_of(key), key)
        runs = [
            Run(
                each["run_id"],
                _moment(each["timestamp"]["start"]),
                _moment(each["timestamp"]["finish"]),
                "error" in each or each["script_execution"] in ("aborted", "error"),
                each["script_execution"] == "finished",
            )
            for each in traces
            if _HAS_ENDED[each["state"]]
        ]
    return runs, len(runs) == len(traces)


async def async_outcome(hass: HomeAssistant, key: str, run: Run) -> Outcome:
    """Read the whole trace of a run."""
    with reading("trace"):
        whole = await _CORE.util.async_get_trace(hass, key, run.id)
        last = whole["last_step"]
        parts = [whole, *(step for steps in whole["trace"].values() for step in steps)]
        first = next((str(part["error"] or last) for part in parts if "error" in part), None)
        if "error" in whole or whole["script_execution"] == "error":
            error: str | None = str(whole["error"] or last)
        else:
            # A `stop` step that declares an error leaves it in its result alone.
            result = whole["trace"].get(last, [{}])[-1].get("result") or {}
            error = str(result["stop"]) if "stop" in result and result.get("error") else None
        return Outcome(whole["config"] or {}, error, first)


def _moment(value: datetime | str) -> float:
    """Read a trace's time, which is text once it has been through a restart."""
    return (datetime.fromisoformat(value) if isinstance(value, str) else value).timestamp()
