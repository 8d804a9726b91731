"""The `this` variable: as much of an automation's own state as can be known."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, NamedTuple, NoReturn

from homeassistant.core import State
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads_object

from ..automations.config import Config
from ..base.errors import Unknowable
from .modes import Runs
from .playback import Playback
from .unknown import Unseen


class PartlyKnown:
    """A mapping with some of its keys, which refuses the replay when another is read."""

    def __init__(self, values: Mapping[str, Callable[[], Any]]) -> None:
        self._values = values

    def __getitem__(self, key: str) -> Any:
        if key not in self._values:
            raise Unknowable("replay_this", field=str(key))
        return self._values[key]()

    def __contains__(self, key: str) -> bool:
        self[key]
        return True

    def __bool__(self) -> bool:
        return True

    def get(self, key: str, _: object = None) -> Any:
        """Return a key's value."""
        return self[key]

    def _refuse(self) -> NoReturn:
        raise Unknowable("replay_this", field="the whole")

    __iter__ = __len__ = __repr__ = _refuse


class This(NamedTuple):
    """An automation in a replay. Without a live state it is a new one, which has never run."""

    config: Config
    live: State | None
    playback: Playback
    runs: Runs

    def variable(self) -> PartlyKnown:
        """Return what templates see."""
        live = self.live
        attributes: dict[str, Callable[[], Any]] = {
            "last_triggered": self._last_triggered,
            "mode": lambda: self.config["mode"],
        }
        values: dict[str, Callable[[], Any]] = {"attributes": lambda: PartlyKnown(attributes)}
        if live:
            values["entity_id"] = lambda: live.entity_id
            attributes["friendly_name"] = lambda: live.name
        return PartlyKnown(values)

    def _last_triggered(self) -> datetime | None:
        if self.runs.upper_bound:
            raise Unknowable("replay_this", field="last_triggered")
        moment = self.runs.last_start or self._before_the_replay()
        return None if moment is None else dt_util.utc_from_timestamp(moment)

    def _before_the_replay(self) -> float | None:
        if not self.live or not (last := self.live.attributes.get("last_triggered")):
            return None
        opening, entity_id = self.playback.opening, self.live.entity_id
        if (latest := dt_util.as_timestamp(last)) <= opening:
            return latest
        rows = self.playback.past.whole_events("automation_triggered", entity_id)
        own = [
            r.at for r in rows if json_loads_object(r.data or "{}").get("entity_id") == entity_id
        ]
        if earlier := [moment for moment in own if moment <= opening]:
            return earlier[-1]
        if self.playback.past.incomplete:
            return None
        raise Unseen(entity_id, own[0] if own else latest)
