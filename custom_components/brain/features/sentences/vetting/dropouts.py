"""Makes a trigger compare the readings on either side of a dropout.

Core takes `unavailable` for a reading outside every range, so a sensor that comes back as it was
has crossed the limit. A text that is no number leaves a numeric trigger as it was instead.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from ....automations.config import Config, as_list
from ....automations.label_keys import BOUNDS
from ....base.states import NO_READING
from ....checks.chores.power import WATTS
from ....house.inventory import EntityRecord
from ....house.kinds.machines import finished_state

_WAS_THERE: Final = (
    "{{ trigger.from_state is not none"
    " and trigger.from_state.state not in ['unavailable', 'unknown'] }}"
)
_GAP: Final = "'no reading'"


def bridged(trigger: Config, label: str, house: Mapping[str, EntityRecord]) -> dict[str, Any]:
    """Return a trigger on a number or on a machine's end that a dropout neither fires nor hides."""
    kind = trigger["trigger"]
    entities = [house[name] for name in as_list(trigger.get("entity_id"))]
    if kind == "numeric_state" or (kind == "device" and trigger["domain"] == "sensor"):
        # A dropout ends a wait, and only a return that counts as a crossing begins it again. That
        # suits a freezer that is still warm, but a machine that is still idle has not finished.
        is_machine = "above" not in trigger and all(e.unit in WATTS for e in entities)
        if "for" in trigger and not is_machine:
            return dict(trigger)
        name = trigger.get("attribute")
        value = f"state.attributes.get({name!r})" if name else "state.state"
        value += f" | float({_GAP})"
        settings = {key: trigger[key] for key in (*BOUNDS, "for") if key in trigger}
    elif kind == "state" and _is_an_end(trigger, entities):
        value = f"{_GAP} if state.state in {list(NO_READING)} else "
        value += f"(state.state == {trigger['to']!r}) | int"
        settings = {"above": 0}
    else:
        return dict(trigger)
    return {
        "trigger": "numeric_state",
        "alias": label,
        "entity_id": trigger["entity_id"],
        "value_template": f"{{{{ {value} }}}}",
        **settings,
    }


def guards(triggers: Sequence[Config]) -> list[dict[str, Any]]:
    """Return the condition for devices' triggers, which Core also fires as a device comes back."""
    if all(t["trigger"] == "device" and t["domain"] not in ("button", "sensor") for t in triggers):
        return [{"condition": "template", "value_template": _WAS_THERE}]
    return []


def _is_an_end(trigger: Config, entities: Sequence[EntityRecord]) -> bool:
    # From one stage of several is more than an end, and so is a wait.
    is_plain = trigger.keys().isdisjoint(("attribute", "for")) and trigger.get("from", "on") == "on"
    return is_plain and all(trigger.get("to", "") == finished_state(e) for e in entities)
