"""The kinds of trigger that can be replayed. Each attaches to the playback as Core's to the bus."""

from collections.abc import Callable, Mapping
from typing import Final

from . import entity, event, numeric_state, state, sun, template, time, time_pattern
from .wiring import Wiring

type _Kinds = Mapping[str, Callable[[Wiring], object]]

# By the name that they have in a config.
PLAIN: Final[_Kinds] = {
    "event": event.EventTrigger,
    "homeassistant": event.attach_start,
    "numeric_state": numeric_state.NumericStateTrigger,
    "state": state.StateTrigger,
    "template": template.TemplateTrigger,
    "time": time.TimeTrigger,
    "time_pattern": time_pattern.attach,
}
KINDS: Final[_Kinds] = {**PLAIN, "entity": entity.attach, "sun": sun.attach, "zone": entity.attach}
