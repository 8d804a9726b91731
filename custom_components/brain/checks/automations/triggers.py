"""Tells what sort of rule an automation is from its triggers."""

import re
from typing import Final

from ...automations.actions import Kind, steps_of
from ...automations.config import Config, as_list, trigger_kind
from ...automations.gates import live_triggers
from ...automations.meaning import seconds
from ...automations.vocabulary import PRESENCE
from ...base.states import ABSENT
from ..configs import Loaded
from .house import House, is_own

_CLOCKS: Final = frozenset({"time", "time_pattern", "sun", "schedule", "calendar"})
_BUTTONS: Final = frozenset({"button", "input_button", "event", "tag", "conversation"})
_BUTTON_EVENTS: Final = re.compile(
    r"button|click|press|remote|scene|notification|tag_|^(zha|deconz|hue|knx|rfxtrx|lutron\w*)_event"
)
_EVENTS: Final = frozenset({"event", "homeassistant", "mqtt", "persistent_notification", "webhook"})
_HAZARDS: Final = frozenset(
    {"alarm_control_panel", "battery", "carbon_monoxide", "cold", "gas", "heat", "moisture"}
    | {"problem", "safety", "siren", "smoke", "tamper"}
)
_HAZARD_WORDS: Final = re.compile(
    r"(?<![a-z])(alarm|alert|co|emergency|fail\w*|fire|flood\w*|freez\w*|frost|intru\w+|leak\w*"
    r"|offline|outage|overheat\w*|panic|safety|smoke|warn\w*|watchdog)(?![a-z0-9])"
)
_WAITS: Final = (Kind.DELAY, Kind.WAIT_FOR_TRIGGER, Kind.WAIT_TEMPLATE)


def watches_absence(trigger: Config) -> bool:
    """Tell whether a trigger is there for an entity going away."""
    return any(str(state) in ABSENT for state in as_list(trigger.get("to")))


class Triggers:
    """One automation's triggers."""

    def __init__(self, house: House, loaded: Loaded) -> None:
        self._house, self._loaded = house, loaded
        self._triggers = live_triggers(loaded.config)
        self.is_own = is_own(loaded)
        self.watched = {e.entity_id for trigger in self._triggers for e in house.watched(trigger)}

    def _tags(self, trigger: Config) -> set[str]:
        """Return a trigger's kind, and the domains and classes of its entities."""
        tags = {trigger_kind(trigger).partition(".")[0]}
        for entity in self._house.watched(trigger):
            tags |= {entity.domain, entity.device_class or ""}
        return tags

    def _has(self, tags: frozenset[str]) -> bool:
        return any(self._tags(trigger) & tags for trigger in self._triggers)

    @property
    def follows_presence(self) -> bool:
        """Tell whether motion or presence sets it off."""
        return self._has(PRESENCE)

    @property
    def follows_clock(self) -> bool:
        """Tell whether nothing but the time sets it off."""
        return all(self._tags(trigger) & _CLOCKS for trigger in self._triggers)

    @property
    def is_timer(self) -> bool:
        """Tell whether it acts once some time has passed."""
        return any(
            seconds((trigger.get("options") or trigger).get("for", 0)) != 0
            or "timer" in self._tags(trigger)
            or str(trigger.get("event_type")).startswith("timer.")
            for trigger in self._triggers
        ) or any(step.enabled and step.kind in _WAITS for step in steps_of(self._loaded.config))

    @property
    def is_button(self) -> bool:
        """Tell whether a person sets it off with a button, a tag or a sentence."""
        return any(map(self._is_button, self._triggers))

    def _is_button(self, trigger: Config) -> bool:
        kind = trigger_kind(trigger)
        if kind == "event":
            return bool(_BUTTON_EVENTS.search(str(trigger.get("event_type"))))
        names = [str(trigger.get("topic")), *(e.entity_id for e in self._house.watched(trigger))]
        return (
            (kind == "device" and "entity_id" not in trigger)
            or bool(self._tags(trigger) & _BUTTONS)
            or any(name.endswith(("_action", "/action", "_click", "_button")) for name in names)
        )

    @property
    def is_event_driven(self) -> bool:
        """Tell whether it waits to be called upon, which need never happen."""
        return not self._triggers or self.is_button or self._has(_EVENTS)

    @property
    def is_safety(self) -> bool:
        """Tell whether it waits for something that one hopes will never happen."""
        words = " ".join((self._loaded.name.lower(), *self.watched))
        return (
            self._has(_HAZARDS)
            or any(map(watches_absence, self._triggers))
            or bool(_HAZARD_WORDS.search(words))
        )
