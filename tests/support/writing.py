"""Shared steps for the writer's tests."""

from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.util.yaml import parse_yaml
import pytest

from custom_components.brain.base.errors import RefusedError
from custom_components.brain.base.translation import render
from custom_components.brain.writer import Writer

MINE = (
    "# Éclairage du salon\n"
    "- id: mine\n"
    "  alias: 'Mine'   # as I like it\n"
    "  triggers: [{trigger: event, event_type: mine}]\n"
    "  actions: []\n"
).encode()
PORCH = b"""\
- id: porch
  alias: Porch  # by the door
  trigger:
    - platform: event
      event_type: porch
  action:
    # Softly.
    - service: input_boolean.turn_on
      entity_id: input_boolean.lamp
"""
EVENINGS = {
    "condition": "not",
    "conditions": [
        {"condition": "time", "after": "21:00:00", "before": "23:00:00", "weekday": ["mon", "fri"]}
    ],
}
# What that condition adds to the porch rule.
PORCH_LINES = b"""\
  condition:
    - condition: not
      conditions:
      - condition: time
        after: '21:00:00'
        before: '23:00:00'
        weekday:
        - mon
        - fri
"""


def rule(name="lamp", **changes):
    """Return an automation like those that brAIn proposes."""
    return {
        "id": f"brain_{name}",
        "alias": f"Evening {name}",
        "triggers": [{"trigger": "time", "at": "18:40:00"}],
        "actions": [
            {"action": "input_boolean.turn_on", "target": {"entity_id": "input_boolean.lamp"}}
        ],
        **changes,
    }


class Desk:
    """A home with a lamp, a writer, and an automations.yaml that the test chooses."""

    def __init__(self, home):
        self.home, self.hass, self.file = home, home.hass, home.automations
        self.journal = home.folder / ".storage" / "brain.journal"
        self.writer = None

    async def start(self, content=MINE):
        self.file.write_bytes(content)
        await self.home.load("automation", "input_boolean")
        self.hass.states.async_set("input_boolean.lamp", "off")
        await self.restart()
        return self

    async def restart(self, guard=lambda domain, config: None):
        """Make a new writer, which knows only what is on disk."""
        self.writer = Writer(self.hass, guard)
        await self.writer.async_load()
        await self.writer.async_reconcile()

    async def add(self, *configs):
        return await self.writer.async_add(
            "automation", configs or [rule()], title="Lamp", origin={"proposal": "p1"}
        )

    async def add_condition(self, expected=None, condition=EVENINGS):
        expected = expected or self._porch()
        return await self.writer.async_add_condition(
            expected["id"], condition, expected=expected, title="Porch", origin={}
        )

    async def remove(self, expected=None):
        expected = expected or self._porch()
        return await self.writer.async_remove(
            "automation", expected["id"], expected=expected, title="Porch", origin={}
        )

    def _porch(self):
        return next(e for e in parse_yaml(self.file.read_text()) if e["id"] == "porch")

    async def switch(self, entity_id, state):
        await self.hass.services.async_call(
            "automation", f"turn_{state}", {"entity_id": entity_id}, blocking=True
        )

    def include(self, content):
        """Give the configuration a second file of automations."""
        (self.home.folder / "other.yaml").write_bytes(content)
        with (self.home.folder / "configuration.yaml").open("a") as file:
            file.write("automation other: !include other.yaml\n")

    async def reload(self):
        await self.hass.services.async_call("automation", "reload", blocking=True)

    async def refused(self, key, attempt):
        """Expect a refusal that leaves the file and the journal alone, and return its sentence."""
        content, edits = self.file.read_bytes(), self.writer.edits
        with pytest.raises(RefusedError) as refusal:
            await attempt
        assert refusal.value.message.key == key
        assert (self.file.read_bytes(), self.writer.edits) == (content, edits)
        return render(self.hass, refusal.value.message)

    def traces(self):
        """Return whatever is left of the lamp's rule outside the file."""
        issues = ir.async_get(self.hass).issues
        return [
            *(s for s in self.hass.states.async_entity_ids("automation") if "evening_lamp" in s),
            *(e for e in er.async_get(self.hass).entities.values() if e.unique_id == "brain_lamp"),
            *(issue for _, issue in issues if "evening_lamp" in issue),
            *self.home.folder.rglob(".*.brain"),
        ]

    async def stop(self):
        """Detach every trigger, since the harness fails a test that leaves a timer."""
        if self.hass.services.has_service("automation", "turn_off"):
            await self.hass.services.async_call(
                "automation", "turn_off", {"entity_id": "all"}, blocking=True
            )
