"""Does each piece of work with brAIn, and then with Core's own reader.

brAIn is imported only by its install, which is measured, and goes first: memory has one peak.
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from functools import partial
import gc
from math import inf
from statistics import median
from time import thread_time
from typing import Any, Final, NamedTuple

from homeassistant.components.logbook.helpers import async_determine_event_types
from homeassistant.components.logbook.processor import EventProcessor
from homeassistant.components.recorder import history, statistics
from homeassistant.const import EVENT_STATE_CHANGED, MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance
from homeassistant.loader import async_get_integration
from homeassistant.util.dt import utc_from_timestamp

from . import clock, living
from . import plan as house
from .meter import Cost, forget_peak, megabytes, metered
from .plan import END, OWNER, START, Plan

_WINDOW: Final = utc_from_timestamp(START), utc_from_timestamp(END)
_REPLAYED_RULES: Final = 20
_SET_ROUNDS: Final = 300
_SETS_A_ROUND: Final = 500

type _Work = Callable[[], Awaitable[Any]]
type _Listeners = dict[Any, list[Any]]


class _Span(NamedTuple):
    """Nothing of brAIn's is imported: that is part of a first pass, and checkouts differ."""

    start: float
    end: float


async def async_run(hass: HomeAssistant, plan: Plan, rounds: int) -> dict[str, Any]:
    """Return each cost by its name, with the memory and what the work found.

    With no rounds it ends after the passes, which cannot be repeated.
    """
    await living.async_move_in(hass, plan)
    await living.async_quieten(hass)
    costs: dict[str, dict[str, float]] = {}
    found: dict[str, Any] = {}

    async def measure(name: str, work: _Work, times: int = rounds) -> Any:
        taken = []
        for _ in range(times):
            with metered() as cost:
                result = await work()
            taken.append(cost)
        cost = Cost(min(c.cpu for c in taken), max(c.stall for c in taken))
        costs[name] = asdict(cost)
        stall = f"longest stall {1000 * cost.stall:4.0f} ms"
        print(f"  {name:50}{cost.cpu:8.3f} s of CPU, {stall}", flush=True)
        return result

    others = _listeners(hass)
    gc.collect()
    forget_peak()
    idle = megabytes("VmRSS")
    entry = await measure("first pass", partial(_install, hass), 1)
    await _require_whole(hass)
    brain = entry.runtime_data
    found["version"] = (await async_get_integration(hass, "brain")).version
    found["proposals"] = sorted(
        c["title"] for c in (await _call(hass, "list_proposals"))["proposals"]
    )
    hours = brain.options.checks_interval_hours
    for turn in range(1, 24 // hours + 1):
        await living.async_pass_hours(hass, plan, hours)
        if plan.flats:
            # Hours of life in a few seconds leave a collection owing, which is not the pass's.
            gc.collect()
        await measure(f"later pass {turn}", partial(_call, hass, "run_checks"), 1)
        await _require_whole(hass)
    found["later causes"] = await brain.presses.async_measure(
        lambda changes, _: Counter(change.cause for change in changes), _Span(END, inf)
    )
    replayed = _replayed(plan) if rounds else {}
    for name, rules in replayed.items():
        found[name] = await measure(f"replay, {name}", partial(_replay, brain, rules))
    peak = megabytes("VmHWM") - idle
    print(f"  {'peak so far':50}{peak:8.1f} MB over idle", flush=True)
    readings = {"costs": costs, "megabytes": peak, "found": found}
    if not rounds:
        return readings

    set_ratio = _set_ratio(hass, others)
    await measure("reload", partial(_reload, hass, entry), 1)
    await _require_whole(hass)
    await hass.config_entries.async_unload(entry.entry_id)
    ledger = await measure("backfill", partial(_backfill, hass, brain))
    found["presses"] = sum(change.by == OWNER for change in ledger.changes(START, END))

    read = get_instance(hass).async_add_executor_job
    for name, rules in replayed.items():
        await measure(f"Core's history, {name}", partial(_history, hass, rules))
    presses = await measure("Core's logbook", lambda: read(_logbook(hass)))
    assert presses == found["presses"], f"The logbook has {presses} presses: {found['presses']}"
    await measure("Core's statistics", lambda: read(_statistics, hass, plan))
    return readings | {"set_ratio": set_ratio}


async def _install(hass: HomeAssistant) -> Any:
    flows = hass.config_entries.flow
    form = await flows.async_init("brain", context={"source": "user"})
    entry = (await flows.async_configure(form["flow_id"], {}))["result"]
    await _passed()
    return entry


async def _reload(hass: HomeAssistant, entry: Any) -> None:
    await hass.config_entries.async_reload(entry.entry_id)
    await _passed()


async def _passed() -> None:
    await asyncio.gather(*(t for t in asyncio.all_tasks() if t.get_name() == "brain pass"))


async def _call(hass: HomeAssistant, action: str) -> Any:
    return await hass.services.async_call("brain", action, blocking=True, return_response=True)


async def _require_whole(hass: HomeAssistant) -> None:
    """Refuse the time of a pass that left work undone."""
    assert not (faults := (await _call(hass, "report"))["faults"]), faults
    brain = hass.config_entries.async_entries("brain")[0].runtime_data
    # Version 0.3.0, which is the usual baseline, keeps the checks' results elsewhere.
    results = brain.board.checks if hasattr(brain, "board") else brain.checks.results
    assert not (unread := [r for r in results.values() if "_failed" in repr(r)]), unread


async def _backfill(hass: HomeAssistant, brain: Any) -> Any:
    store = type(vars(brain.presses)["_store"])(hass)
    presses = type(brain.presses)(hass, store, brain.options)
    store.seen = (_Span(END, END + 2 * house.DAY),)
    await presses.async_catch_up(lambda _: None)
    return store


def _replayed(plan: Plan) -> dict[str, list[dict[str, Any]]]:
    """Return rules on motion with a condition on a sensor, and one on the chattiest sensor."""
    actions = [{"action": "light.turn_on", "target": {"entity_id": house.light(0)}}]
    ordinary = []
    for turn in range(_REPLAYED_RULES):
        number = (2 * turn + 1) * plan.sensors // (2 * _REPLAYED_RULES)
        high = {"entity_id": house.sensor(number), "above": house.quantity(number).mean}
        moved = {"entity_id": house.detector(turn % plan.detectors), "to": "on"}
        ordinary.append(
            {
                "triggers": [{"trigger": "state", **moved}],
                "conditions": [{"condition": "numeric_state", **high}],
                "actions": actions,
            }
        )
    surge = {"trigger": "numeric_state", "entity_id": house.sensor(0), "above": 600, "for": 120}
    chatty = {"triggers": [surge], "conditions": [], "actions": actions}
    return {"ordinary rules": ordinary, "chattiest sensor": [chatty]}


async def _replay(brain: Any, rules: list[dict[str, Any]]) -> list[int]:
    replays = [await brain.replays.async_replay_window(rule, START, END) for rule in rules]
    assert all(replay.replayable for replay in replays), replays
    return [replay.count for replay in replays]


async def _history(hass: HomeAssistant, rules: list[dict[str, Any]]) -> None:
    for rule in rules:
        names = [part["entity_id"] for part in (*rule["triggers"], *rule["conditions"])]
        read = get_instance(hass).async_add_executor_job
        await read(history.get_significant_states, hass, *_WINDOW, names)


def _logbook(hass: HomeAssistant) -> Callable[[], int]:
    logbook = EventProcessor(hass, async_determine_event_types(hass, None, None), timestamp=True)
    return lambda: sum(row.get("context_user_id") == OWNER for row in logbook.get_events(*_WINDOW))


def _statistics(hass: HomeAssistant, plan: Plan) -> None:
    names = set(map(house.sensor, range(plan.sensors)))
    statistics.statistics_during_period(hass, *_WINDOW, names, "hour", None, {"mean", "min", "max"})


def _listeners(hass: HomeAssistant) -> _Listeners:
    bus = hass.bus._listeners  # noqa: SLF001
    return {kind: list(bus[kind]) for kind in (EVENT_STATE_CHANGED, MATCH_ALL)}


def _set_ratio(hass: HomeAssistant, others: _Listeners) -> float:
    """Set a sensor with and without brAIn's listeners, in turns. Core's own listen in both."""
    bus, everyone = hass.bus._listeners, _listeners(hass)  # noqa: SLF001
    assert everyone != others, "brAIn does not listen"
    values = [str(value) for value in range(_SETS_A_ROUND)]
    attributes = house.attributes(house.sensor(0), "")

    def swap(listeners: _Listeners) -> None:
        for kind in everyone:
            bus[kind][:] = listeners.get(kind, ())

    def seconds(listeners: _Listeners) -> float:
        swap(listeners)
        began = thread_time()
        for value in values:
            hass.states.async_set("sensor.unwatched", value, attributes)
        return thread_time() - began

    with clock.real():
        ratio = median(seconds(everyone) / seconds(others) for _ in range(_SET_ROUNDS))
    hass.states.async_remove("sensor.unwatched")
    swap(everyone)
    return ratio
