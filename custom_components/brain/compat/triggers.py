"""The insides of Core's trigger classes, on listeners and timers other than the real ones."""
# ruff: noqa: SLF001

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, State
from homeassistant.helpers import event, target
from homeassistant.helpers import trigger as core

from ..base.errors import Unknowable
from .probe import replaying
from .rehost import Rehost, finish

type Listener = Callable[[Any], None]


class Hooks(NamedTuple):
    """What a trigger is attached to."""

    targets: tuple[str, ...]
    state_of: Callable[[str], State | None]
    track: Callable[[Iterable[str], Listener], CALLBACK_TYPE]
    call_later: Callable[[timedelta, Listener], CALLBACK_TYPE]
    fire: Callable[[Mapping[str, Any]], None]


def is_targeted(cls: Any) -> bool:
    """Tell whether a class leaves listening and keeping time to Core's base."""
    with replaying():
        attach = core.EntityTriggerBase.async_attach_runner
        return cls is not None and cls.async_attach_runner is attach


def target_of(
    hass: HomeAssistant, cls: Any, settings: Any
) -> tuple[target.TargetSelection, set[str], set[str]]:
    """Return a targeted trigger's or condition's target, whom that names, and whom it follows."""
    with replaying():
        part = cls(hass, settings)
        selection = target.TargetSelection(part._target)
        found = target.async_extract_referenced_entity_ids(
            hass, selection, expand_group=False, primary_entities_only=part._primary_entities_only
        )
        followed = part.entity_filter(found.referenced | found.indirectly_referenced)
        return selection, found.referenced, followed


def attach(trigger: Any, hooks: Hooks) -> None:
    """Attach a trigger that follows entities. Any other listener or timer meets the stand-in."""
    tracking = []

    def track(_: object, entity_ids: Iterable[str], listener: Listener) -> CALLBACK_TYPE:
        tracking.append(listener)
        return hooks.track(entity_ids, listener)

    async def track_target(_: object, __: object, listener: Listener, *_a: Any, **_k: Any) -> Any:
        members, states = set(hooks.targets), _States(hooks.state_of)

        def heard(change: Any) -> None:
            listener(target.TargetStateChangedData(change, members, states))

        return track(None, hooks.targets, heard)

    def run(payload: Mapping[str, Any], description: str, _: object = None) -> None:
        hooks.fire({"description": description, **payload})

    with replaying():
        rehost = Rehost(
            {
                event.async_call_later: lambda _, *args: hooks.call_later(*args),
                event.async_track_state_change_event: track,
                target.async_track_target_selector_state_change_event: track_target,
            }
        )
        finish(rehost(trigger.async_attach_runner)(trigger, run))
    if not tracking:
        raise Unknowable("replay_core_changed")


def next_sun_event(trigger: Any, after: datetime) -> tuple[datetime | None, dict[str, Any]]:
    """Return when one of the sun's triggers next fires, and what it then says."""
    with replaying():
        said = {"description": f"sun event {trigger._context or trigger._event}"}
        return trigger._get_next_event(after), said | trigger._action_payload()


class _States(dict[str, State | None]):
    """Reads a member's state only when asked, since a purge may have taken it."""

    def __init__(self, get: Callable[[str], State | None]) -> None:
        self._get = get

    def __missing__(self, entity_id: str) -> State | None:
        return self._get(entity_id)
