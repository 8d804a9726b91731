"""The insides of Core's condition classes, on a clock other than the real one."""
# ruff: noqa: SLF001

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta
from types import SimpleNamespace
from typing import Any, NamedTuple

from homeassistant.core import State
from homeassistant.helpers import condition as core
from homeassistant.helpers import sun
from homeassistant.util import dt as dt_util

from .probe import replaying
from .rehost import Rehost

type Clock = Callable[[], datetime]


class Matcher(NamedTuple):
    """What `light.is_on` and its like do once they have found their targets."""

    passes: Callable[[Iterable[State]], bool]
    # Its `for`, if it keeps a record of how long each target has been as wanted.
    tracked: timedelta | None
    # Tells that record of a target's state.
    update: Callable[[str, State | None], None]


def is_targeted(cls: Any) -> bool:
    """Tell whether a class leaves finding its targets and keeping time to Core's base."""
    with replaying():
        return cls is not None and cls._async_check is core.EntityConditionBase._async_check


def matcher(condition: Any, utcnow: Clock) -> Matcher:
    """Return the parts of a targeted condition."""
    with replaying():
        match, counts = _on_the_clock(utcnow)(condition._matcher), condition._should_include
        return Matcher(
            lambda states: bool(match(condition, list(filter(counts, states)))),
            condition._duration if condition._needs_duration_tracking else None,
            condition._update_valid_since,
        )


def whole_check(condition: Any, utcnow: Clock) -> Callable[[Mapping[str, Any]], bool]:
    """Return the check of a condition that needs no setting up, as the sun's and a zone's."""
    with replaying():
        rehost = _on_the_clock(utcnow, type(condition).__module__, sun.__name__)
        check = rehost(condition._async_check)
    return lambda variables: bool(check(condition, variables=variables))


def _on_the_clock(utcnow: Clock, *modules: str) -> Rehost:
    clock = {"utcnow": utcnow, "now": lambda: dt_util.as_local(utcnow())}
    return Rehost({dt_util: SimpleNamespace(**vars(dt_util) | clock)}, *modules)
