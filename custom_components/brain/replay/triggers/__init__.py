"""The kinds of trigger that can be replayed. Each attaches to the stage as Core's to the bus."""

from collections.abc import Callable, Mapping
from typing import Final

from . import numeric_state, state, template, time
from .wiring import Wiring

KINDS: Final[Mapping[str, Callable[[Wiring], object]]] = {
    "numeric_state": numeric_state.NumericStateTrigger,
    "state": state.StateTrigger,
    "template": template.TemplateTrigger,
    "time": time.TimeTrigger,
}
