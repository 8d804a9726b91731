"""The triggers."""

from collections import Counter
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import partial
from itertools import count
from typing import Final, NamedTuple

from ..sun import sun_event
from . import values
from .values import Config, UnsupportedError
from .world import State, World


class Firing(NamedTuple):
    """What a run knows of its trigger."""

    id: str
    old: State | None = None
    new: State | None = None


type _Fire = Callable[[State | None, State | None], None]


def attach(config: Config, place: int, world: World, run: Callable[[Firing], None]) -> None:
    """Have a trigger start runs from now on. Without an `id`, it goes by its place in the list."""
    kind = values.pick(_KINDS, config, "trigger")
    name = str(config.get("id", place))
    kind(config, world, lambda old, new: run(Firing(name, old, new)))


def _time(config: Config, world: World, fire: _Fire) -> None:
    def moment(clock: time, day: date) -> float | None:
        wanted = datetime.combine(day, clock, world.zone)
        # Core passes over a time that the change to summer time leaves out.
        exists = datetime.fromtimestamp(wanted.timestamp(), world.zone).time() == clock
        return wanted.timestamp() if exists else None

    def repeated(clock: time, day: date) -> float | None:
        first, second = (
            datetime.combine(day, clock.replace(fold=fold), world.zone).timestamp()
            for fold in (0, 1)
        )
        return second if second > first else None

    values.only(config, "trigger", "id", "at")
    for clock in map(values.clock, values.listed(values.required(config, "at"))):
        _daily(world, partial(moment, clock), fire)
        _daily(world, partial(repeated, clock), fire)


def _sun(config: Config, world: World, fire: _Fire) -> None:
    values.only(config, "trigger", "id", "event", "offset")
    event = values.sun_event_name(values.required(config, "event"))
    offset = values.seconds(config.get("offset", 0))

    def moment(day: date) -> float | None:
        ts = sun_event(world.place, event, day)
        return None if ts is None else ts + offset

    _daily(world, moment, fire)


def _daily(world: World, moment: Callable[[date], float | None], fire: _Fire) -> None:
    """Fire at each day's moment, if it has one. An offset can move it to another date."""
    today = world.local.date()
    days = (today + timedelta(days=ahead) for ahead in count(-1))

    def plan() -> None:
        ts = moment(next(days))
        if ts is not None and ts > world.now:
            world.at(ts, partial(fire, None, None))

    def plan_daily() -> None:
        plan()
        world.at(world.now + timedelta(days=1).total_seconds(), plan_daily)

    for _ in range(3):
        plan()
    plan_daily()


def _state(config: Config, world: World, fire: _Fire) -> None:
    values.only(config, "trigger", "id", "entity_id", "from", "to", "not_from", "not_to", "for")
    leaves, enters = _matcher(config, "from"), _matcher(config, "to")
    wait = values.seconds(config.get("for", 0))
    # With `from` alone, Core waits for as long as the entity stays out of the state that it left.
    stays_out = "from" in config and "to" not in config
    waiting: dict[str, list[tuple[State, State]]] = {}

    def waited(entity_id: str, change: tuple[State, State]) -> None:
        if any(one is change for one in waiting[entity_id]):
            waiting[entity_id] = [one for one in waiting[entity_id] if one is not change]
            fire(*change)

    def changed(entity_id: str, old: State, new: State) -> None:
        waiting[entity_id] = [
            one for one in waiting.get(entity_id, ()) if stays_out and one[0].value != new.value
        ]
        if not (leaves(old.value) and enters(new.value)):
            return
        if wait:
            waiting[entity_id].append(change := (old, new))
            world.at(world.now + wait, partial(waited, entity_id, change))
        else:
            fire(old, new)

    for entity_id in values.entity_ids(config, world):
        world.listen(entity_id, changed)


def _matcher(config: Config, key: str) -> Callable[[str], bool]:
    if key in config and f"not_{key}" in config:
        raise UnsupportedError(f"{key} and not_{key} exclude each other in {dict(config)}")
    if config.get(key) is not None:
        return values.words(config[key]).__contains__
    barred = values.words(config.get(f"not_{key}"))
    return lambda state: state not in barred


def _numeric_state(config: Config, world: World, fire: _Fire) -> None:
    values.only(config, "trigger", "id", "entity_id", "above", "below", "for")
    inside, wait = values.in_range(config), values.seconds(config.get("for", 0))
    entity_ids = values.entity_ids(config, world)
    armed = {one for one in entity_ids if inside(world.states[one].value) is False}
    exits: Counter[str] = Counter()

    def waited(entity_id: str, exits_then: int, old: State, new: State) -> None:
        if exits[entity_id] == exits_then:
            fire(old, new)

    def changed(entity_id: str, old: State, new: State) -> None:
        if not (verdict := inside(new.value)):
            exits[entity_id] += 1
            if verdict is False:
                armed.add(entity_id)
        elif entity_id in armed:
            armed.remove(entity_id)
            if wait:
                world.at(world.now + wait, partial(waited, entity_id, exits[entity_id], old, new))
            else:
                fire(old, new)

    for entity_id in entity_ids:
        world.listen(entity_id, changed)


_KINDS: Final = {"numeric_state": _numeric_state, "state": _state, "sun": _sun, "time": _time}
