"""The share of the automations in public configurations that replay. None of them is ever run."""

from collections import Counter
from collections.abc import Mapping
import re

from homeassistant.components.automation import BaseAutomationEntity
from homeassistant.components.climate import ClimateEntity
from homeassistant.components.group import Group
from homeassistant.components.input_datetime import InputDatetime
from homeassistant.components.input_select import InputSelect
from homeassistant.components.light import LightEntity
from homeassistant.components.media_player import MediaPlayerEntity
from homeassistant.components.script import BaseScriptEntity
from homeassistant.components.sun.entity import Sun
from homeassistant.components.update import UpdateEntity
import pytest
import yaml

from custom_components.brain.automations.config import conditions_of, triggers_of
from custom_components.brain.base.errors import RefusedError
from custom_components.brain.const import HOUR
from custom_components.brain.replay.workflow import Replays
from tests.support.living import Life
from tests.support.shared_data import DATA

FLOOR = 0.85
ENTITY = re.compile(r"\b(?:states\.)?([a-z_]+\.[a-z0-9]+(?:_[a-z0-9]+)*)\b")
# Words before a dot that are a template's variables, not domains.
VARIABLES = {"trigger", "this", "ns", "repeat", "wait", "attributes"}
# Their entities keep attributes out of the recorder, as they would in a real house.
CLASSES = {
    "automation": BaseAutomationEntity,
    "climate": ClimateEntity,
    "group": Group,
    "input_datetime": InputDatetime,
    "input_select": InputSelect,
    "light": LightEntity,
    "media_player": MediaPlayerEntity,
    "script": BaseScriptEntity,
    "sun": Sun,
    "update": UpdateEntity,
}


@pytest.fixture
def recorder_config():
    return {"commit_interval": 3600}


class Loader(yaml.CSafeLoader):
    """Reads a tag such as `!secret` as its bare text."""


Loader.add_multi_constructor("!", lambda loader, _, node: str(node.value))


def automations(value):
    if isinstance(value, list):
        for item in value:
            yield from automations(item)
    elif isinstance(value, Mapping):
        if value.keys() & {"trigger", "triggers", "use_blueprint"}:
            yield value
        else:
            yield from automations(list(value.values()))


def leaves(value):
    if isinstance(value, Mapping | list):
        for item in value.items() if isinstance(value, Mapping) else value:
            yield from leaves(list(item) if isinstance(item, tuple) else item)
    else:
        yield value


def head(config):
    return {key: value for key, value in config.items() if key not in ("action", "actions")}


def named(config):
    found = {e for leaf in leaves(head(config)) for e in ENTITY.findall(str(leaf))}
    return {e for e in found if e.partition(".")[0] not in VARIABLES}


def wanted_states(config):
    """Yield the states that an automation waits for, so that its conditions get to be read."""
    for trigger in triggers_of(config):
        if isinstance(trigger, Mapping):
            values = [trigger.get("from", "off"), trigger.get("to", "on")]
            if isinstance(limit := trigger.get("above", trigger.get("below")), int | float):
                values = [limit - 0.5, limit + 0.5, limit - 0.5]
            for entity_id in named({"": trigger.get("entity_id")}):
                yield from ((entity_id, str(value)) for value in leaves(values))


async def record(life, entity_id, state):
    cls = CLASSES.get(entity_id.partition(".")[0])
    left_out = (
        cls._entity_component_unrecorded_attributes | cls._unrecorded_attributes if cls else ()
    )
    await life.set(entity_id, state, unrecorded=left_out)


async def refusal(replays, config):
    """Replay a config, then each condition alone at noon, so that none hides behind another."""
    if reason := (await replays.async_replay(config)).reason:
        return reason
    rest = {k: v for k, v in head(config).items() if k not in ("trigger", "condition")}
    rest["triggers"] = [*triggers_of(config), {"trigger": "time", "at": "12:00"}]
    for condition in conditions_of(config):
        if reason := (await replays.async_replay(rest | {"conditions": condition})).reason:
            return reason
    return None


@pytest.mark.slow
async def test_most_public_automations_replay(freezer, home):
    paths = sorted((DATA / "automations").glob("*.yaml"))
    if not paths:
        pytest.skip("../shared/data/automations is absent")
    configs = [c for path in paths for c in automations(yaml.load(path.read_text(), Loader))]
    life = Life(home.hass, freezer)
    for entity_id in sorted({e for config in configs for e in named(config)}):
        await record(life, entity_id, "1")
    for config in configs:
        for entity_id, state in wanted_states(config):
            freezer.tick(60)
            await record(life, entity_id, state)
    freezer.tick(24 * HOUR)

    outcomes, replays = Counter(), Replays(home.hass)
    for config in configs:
        try:
            reason = await refusal(replays, config)
        except RefusedError as error:
            # An absent blueprint or device is among the things that Core does not accept.
            invalid = error.message.key == "replay_invalid"
            absent = "use_blueprint" in config or "device_id" in leaves(config)
            outcomes["absent" if invalid and absent else error.message.key] += 1
        else:
            named_part = reason and reason.params.get("kind", reason.params.get("attribute"))
            outcomes[f"{reason.key} {named_part or ''}".strip() if reason else "replayed"] += 1
    print(len(configs), "automations:", dict(outcomes.most_common()))
    accepted = outcomes.total() - outcomes["absent"] - outcomes["replay_invalid"]
    print(f"{outcomes['replayed']} of {accepted} replay")
    assert "replay_failed" not in outcomes
    assert accepted > 400
    assert outcomes["replayed"] / accepted >= FLOOR
