"""The conditions. A check gives None where Core's would raise, which no `not` turns into a yes."""

from collections.abc import Callable, Iterable
from datetime import datetime, time, timedelta
import re
from typing import Any, Final

from ..sun import sun_event
from . import values
from .triggers import Firing
from .values import Config, UnsupportedError
from .world import World

type Check = Callable[[Firing], bool | None]

_WEEKDAYS: Final = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_LASTED: Final = re.compile(
    r"\{\{ \(trigger\.to_state\.last_changed - trigger\.from_state\.last_changed\)"
    r"\.total_seconds\(\) >= (\d+(?:\.\d+)?) \}\}"
)
# Timestamps are floats, and Core's are whole microseconds.
_DIGITS: Final = 6


def all_of(configs: Any, world: World) -> Check:
    """Return the check that a list of conditions all hold."""
    checks = _checks(configs, world)
    return lambda firing: _all(check(firing) for check in checks)


def _checks(configs: Any, world: World) -> list[Check]:
    return [values.pick(_KINDS, one, "condition")(one, world) for one in values.listed(configs)]


def _all(results: Iterable[bool | None]) -> bool | None:
    seen = set(results)
    return False if False in seen else None if None in seen else True


def _negated(result: bool | None) -> bool | None:
    return None if result is None else not result


def _and(config: Config, world: World) -> Check:
    values.only(config, "condition", "conditions")
    return all_of(values.required(config, "conditions"), world)


def _not(config: Config, world: World) -> Check:
    values.only(config, "condition", "conditions")
    checks = _checks(values.required(config, "conditions"), world)
    return lambda firing: _all(_negated(check(firing)) for check in checks)


def _or(config: Config, world: World) -> Check:
    none = _not(config, world)
    return lambda firing: _negated(none(firing))


def _time(config: Config, world: World) -> Check:
    values.only(config, "condition", "after", "before", "weekday")
    after = values.clock(config["after"]) if "after" in config else time.min
    before = values.clock(config["before"]) if "before" in config else time.max
    days = values.words(config.get("weekday", _WEEKDAYS))
    if not days.issubset(_WEEKDAYS):
        raise UnsupportedError(f"{config['weekday']!r} is not a weekday")

    def check(_: Firing) -> bool:
        now = world.local
        clock = now.time()
        within = after <= clock < before if after < before else not before <= clock < after
        return within and _WEEKDAYS[now.weekday()] in days

    return check


def _sun(config: Config, world: World) -> Check:
    values.only(config, "condition", "after", "before", "after_offset", "before_offset")
    bounds = {
        side: (values.sun_event_name(config[side]), values.seconds(config.get(f"{side}_offset", 0)))
        for side in ("after", "before")
        if side in config
    }
    if not bounds:
        raise UnsupportedError(f"after or before is missing from {dict(config)}")
    # This pair alone means the night, and so is either bound where the others are both.
    overnight = (config.get("after"), config.get("before")) == ("sunset", "sunrise")

    def check(_: Firing) -> bool:
        today, margins = world.local.date(), []
        for side, (event, offset) in bounds.items():
            ts = sun_event(world.place, event, today)
            if ts is not None and datetime.fromtimestamp(ts, world.zone).date() < today:
                ts = sun_event(world.place, event, today + timedelta(days=1))
            if ts is None:
                return False
            past = round(world.now - ts - offset, _DIGITS)
            margins.append(past if side == "after" else -past)
        return max(margins) > 0 if overnight else min(margins) >= 0

    return check


def _state(config: Config, world: World) -> Check:
    values.only(config, "condition", "entity_id", "state", "match", "for")
    entity_ids = values.entity_ids(config, world)
    wanted = values.words(values.required(config, "state"))
    enough = values.pick({"all": all, "any": any}, {"match": "all", **config}, "match")
    period = values.seconds(config.get("for", 0))

    def holds(entity_id: str) -> bool:
        state = world.states[entity_id]
        # Core wants more than the period, and gets it from a timer that is always a little late.
        return state.value in wanted and round(world.now - state.since, _DIGITS) >= period

    return lambda _: enough(map(holds, entity_ids))


def _numeric_state(config: Config, world: World) -> Check:
    values.only(config, "condition", "entity_id", "above", "below")
    entity_ids, inside = values.entity_ids(config, world), values.in_range(config)
    return lambda _: _all(inside(world.states[one].value) for one in entity_ids)


def _trigger(config: Config, _: World) -> Check:
    values.only(config, "condition", "id")
    names = set(map(str, values.listed(values.required(config, "id"))))
    return lambda firing: firing.id in names


def _template(config: Config, _: World) -> Check:
    values.only(config, "condition", "value_template")
    text = values.required(config, "value_template")
    if not (match := _LASTED.fullmatch(" ".join(text.split()))):
        raise UnsupportedError(f"this template is not supported: {text}")
    least = float(match[1])

    def check(firing: Firing) -> bool | None:
        if firing.old is None or firing.new is None:
            return None
        return round(firing.new.since - firing.old.since, _DIGITS) >= least

    return check


_KINDS: Final[dict[str, Callable[[Config, World], Check]]] = {
    "and": _and,
    "not": _not,
    "numeric_state": _numeric_state,
    "or": _or,
    "state": _state,
    "sun": _sun,
    "template": _template,
    "time": _time,
    "trigger": _trigger,
}
