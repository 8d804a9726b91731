"""The `time` trigger."""

from datetime import datetime, time, timedelta
from functools import partial
from typing import Any

from homeassistant.const import WEEKDAYS
from homeassistant.core import State, valid_entity_id
from homeassistant.exceptions import TemplateError
from homeassistant.helpers.template import Template
from homeassistant.util import dt as dt_util

from ...automations.config import as_list
from ...base.errors import Unknowable
from ..conditions.time import timestamp_of
from ..playback import Action
from .wiring import Wiring


class TimeTrigger:
    """Fires at times of day, and at the times that entities hold."""

    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._playback = wiring.playback
        self._weekdays = as_list(wiring.config.get("weekday", WEEKDAYS))
        self._pending: dict[object, Action] = {}
        for index, item in enumerate(wiring.config["at"]):
            at = self._rendered(item) if isinstance(item, Template) else item
            if isinstance(at, time):
                self._daily(index, at, None, self._playback.now)
            elif isinstance(at, str):
                self._follow(at, timedelta())
            else:
                self._follow(at["entity_id"], at.get("offset", timedelta()))

    def _rendered(self, template: Template) -> Any:
        try:
            text = str(template.async_render(self._wiring.variables, limited=True))
        except TemplateError:
            text = ""
        if valid_entity_id(text) and text.startswith(("input_datetime.", "sensor.")):
            return text
        if (at := dt_util.parse_time(text)) is None:
            raise Unknowable("replay_time_template", template=template.template)
        return at

    def _fire(self, entity_id: str | None) -> None:
        now = self._playback.local_now()
        if WEEKDAYS[now.weekday()] in self._weekdays:
            description = f"time set in {entity_id}" if entity_id else "time"
            self._wiring.fire(
                {"platform": "time", "now": now, "description": description, "entity_id": entity_id}
            )

    def _daily(self, key: object, at: time, entity_id: str | None, since: float) -> None:
        # Core's own search, which skips a time in spring and finds it twice in autumn.
        local = dt_util.as_local(dt_util.utc_from_timestamp(since))
        found = dt_util.find_next_time_expression_time(local, [at.second], [at.minute], [at.hour])

        def ring() -> None:
            self._daily(key, at, entity_id, found.timestamp() + 1)
            self._fire(entity_id)

        self._pending[key] = self._playback.tick(found.timestamp(), ring)

    def _follow(self, entity_id: str, offset: timedelta) -> None:
        reset = partial(self._reset, entity_id, offset)
        self._playback.listen([entity_id], lambda change: reset(change.new))
        reset(self._playback.past.get(entity_id))

    def _reset(self, entity_id: str, offset: timedelta, state: State | None) -> None:
        key, now = (entity_id, offset), self._playback.now
        if cancel := self._pending.pop(key, None):
            cancel()
        if state is None:
            return
        if state.domain == "sensor":
            held = timestamp_of(state)
            if held is None or (moment := (held + offset).timestamp()) <= now:
                return
        elif at := dt_util.parse_time(state.state):
            # `has_date` and `has_time` are not recorded, but the state's form tells them.
            shifted = datetime.combine(self._playback.local_now(), at) + offset
            self._daily(key, shifted.time(), entity_id, now)
            return
        elif held := dt_util.parse_datetime(state.state):
            moment = (held.replace(tzinfo=dt_util.get_default_time_zone()) + offset).timestamp()
            if moment < now:
                return
        else:
            return
        self._pending[key] = self._playback.at(moment, lambda: self._fire(entity_id))
