"""The `template` trigger, with the tracking that decides when Core renders it again."""

from typing import Any, Final

from homeassistant.core import valid_entity_id
from homeassistant.exceptions import TemplateError
from homeassistant.helpers.template import Template, result_as_boolean

from ...const import MINUTE
from ..past import Change
from ..playback import Action
from .wiring import Wiring

_NO_RESULT: Final = object()
_FAILED: Final = object()


class TemplateTrigger:
    """Fires when a template turns true, having been false."""

    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._playback = wiring.playback
        self._template: Template = wiring.config["value_template"]
        self._followed: object = None
        self._unfollow: Action | None = None
        self._cancel_tick: Action | None = None
        self._cancel_deferred: Action | None = None
        self._cancel_hold: Action | None = None
        self._rendered_at = float("-inf")
        self._last: Any = _NO_RESULT
        result = self._render()
        self._armed = result is not _FAILED and not result_as_boolean(result)

    def _render(self) -> Any:
        self._info = self._template.async_render_to_info(self._wiring.variables)
        self._follow()
        if self._info.has_time and not self._cancel_tick:
            self._set_tick()
        elif self._cancel_tick and not self._info.has_time:
            self._cancel_tick()
            self._cancel_tick = None
        try:
            return self._info.result()
        except TemplateError:
            return _FAILED

    def _follow(self) -> None:
        """Listen to what the last render read."""
        info = self._info
        domains = frozenset() if self._cancel_deferred else info.domains | info.domains_lifecycle
        if (info.entities, domains) == self._followed:
            return
        self._followed = info.entities, domains
        if self._unfollow:
            self._unfollow()
        past = self._playback.past
        entity_ids = {e.lower() for e in info.entities if valid_entity_id(e.lower())}
        entity_ids.update(member for domain in domains for member in past.members(domain))
        self._unfollow = self._playback.listen(entity_ids, self._changed)

    def _set_tick(self) -> None:
        next_minute = (self._playback.now // MINUTE + 1) * MINUTE
        self._cancel_tick = self._playback.tick(next_minute, self._ticked)

    def _ticked(self) -> None:
        self._set_tick()
        self._refresh(None)

    def _changed(self, change: Change) -> None:
        info, entity_id = self._info, change.entity_id
        came_or_went = change.old is None or change.new is None
        if not (info.filter(entity_id) or (came_or_went and info.filter_lifecycle(entity_id))):
            return
        # Core limits how often the members of a domain, unlike named entities, cause a render.
        limit = 0 if entity_id in info.entities else info.rate_limit or 0
        if self._rendered_at + limit <= self._playback.now:
            self._refresh(change)
        elif not self._cancel_deferred:
            moment = self._rendered_at + limit
            self._cancel_deferred = self._playback.at(moment, lambda: self._refresh(change))
            self._follow()

    def _refresh(self, change: Change | None) -> None:
        if self._cancel_deferred:
            self._cancel_deferred()
            self._cancel_deferred = None
        self._rendered_at = self._playback.now
        result = self._render()
        if result == self._last:
            return
        self._last = result
        if result is _FAILED:
            return
        if self._cancel_hold:
            self._cancel_hold()
            self._cancel_hold = None
        if not result_as_boolean(result):
            self._armed = True
        elif self._armed:
            self._armed = False
            self._turned_true(change)

    def _turned_true(self, change: Change | None) -> None:
        wiring = self._wiring
        entity_id, old, new = change or (None, None, None)
        trigger: dict[str, Any] = {
            "platform": "template",
            "entity_id": entity_id,
            "from_state": old,
            "to_state": new,
        }
        cause = entity_id or "time change or manual update"
        whole = trigger | {"for": wiring.config.get("for"), "description": f"{cause} via template"}
        if not whole["for"]:
            wiring.fire(whole)
        elif (period := wiring.period(trigger)) is not None:
            whole["for"] = period
            self._cancel_hold = self._playback.after(period, lambda: wiring.fire(whole))
