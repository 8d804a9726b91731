"""People's own automations: silent with all that they use present, and found when one is gone.

What a file uses is worked out without brAIn: from Core's `referenced_*` and a scan of its text.
"""

from collections import Counter
from dataclasses import replace
from random import Random
import re
from unittest.mock import AsyncMock, patch

import attr
from homeassistant.const import Platform
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr
from homeassistant.helpers.script import Script
import pytest

from custom_components.brain.checks.check import run
from custom_components.brain.checks.references.missing_reference import CHECK
from custom_components.brain.house.members import entities_of
from tests.support.checks import hits_of
from tests.support.shared_data import shared_files

DOMAINS = "|".join(
    [
        *Platform,
        "input_[a-z]+",
        "automation",
        "script",
        "group",
        "person",
        "zone",
        "sun",
        "timer",
        "counter",
        "schedule",
    ]
)
ENTITY = re.compile(rf"(?:(?<![\w./-])|(?<=\bstates\.))((?:{DOMAINS})\.[a-z0-9_]*[a-z0-9])\b")
HEX = re.compile(r"[0-9a-f]{32}")
CALL_KEYS = ("action", "service", "service_template")
ID_KEYS = ("device_id", "area_id", "floor_id", "label_id")
REMOVALS_IN_CORE = 20

# What the scan takes for an entity, and on reading is an action's name or a variable's key.
LOOK_ALIKES = {
    *(f"event.{key}" for key in ("description", "end", "location", "start", "summary")),
    *(f"{domain}.turn_{to}" for domain in ("input_boolean", "light") for to in ("on", "off")),
    "notify.all",
    "notify.denys",
    "notify.mobile_app_bizzyphone",
    "todo.youtube_feed",
}
# Entities that the check is right to do without.
OPTIONAL = {
    # Made by `scene.create`.
    "scene.garden_before",
    # Used only after a test for `unknown`.
    "input_datetime.electricity_bill_date",
    "input_datetime.gas_heat_season_last_reset",
    "sensor.basement_dew_point",
    "sensor.dehumidifier_rh_mean_60min",
    # Passed to a script that was not published, which may or may not take them for entities.
    "camera.home_camera",
    "input_select.last_script_bedroom",
    "input_select.last_script_living_room",
}


def scan(value, key=None):
    """Yield the kind and name of all that looks like an id, outside what Core never runs."""
    if isinstance(value, dict):
        if value.get("enabled") is not False and "use_blueprint" not in value:
            for inner, item in value.items():
                if inner not in ("alias", "description"):
                    is_value = key in ("variables", "data") and inner in CALL_KEYS
                    yield from scan(item, None if is_value else inner)
            if key == "entities":
                yield from (("entity", name) for name in value)
    elif isinstance(value, list):
        for item in value:
            yield from scan(item, key)
    elif isinstance(value, str):
        yield from scan_text(value, key)


def scan_text(text, key):
    if key in CALL_KEYS and re.fullmatch(r"\w+\.\w+", text):
        yield "service", text.lower()
    elif key in ID_KEYS and "{" not in text and (key != "device_id" or HEX.fullmatch(text)):
        yield key.removesuffix("_id"), text
    elif key == "entity_id" and HEX.fullmatch(text):
        yield "entity", text
    else:
        yield from (("entity", name) for name in ENTITY.findall(text))
        yield from re.findall(r"\b(area|label|floor)_entities\(['\"](\w+)", text)


def used_by(hass):
    used = set()
    for rule in entities_of(hass, "automation"):
        # Core counts disabled steps too, so only what is written elsewhere is taken from it.
        written = str(without_disabled(rule.raw_config))
        in_core = {name for name in rule.referenced_entities if "." in name and name in written}
        used |= set(scan(rule.raw_config)) | {("entity", name) for name in in_core}
    return {(kind, name) for kind, name in used if kind != "entity" or name not in LOOK_ALIKES}


def without_disabled(value):
    if isinstance(value, dict):
        return value.get("enabled") is not False and list(map(without_disabled, value.values()))
    return list(map(without_disabled, value)) if isinstance(value, list) else value


def provide(hass, entry, kind, name):
    """Make one thing exist."""
    if kind == "service":
        if not hass.services.has_service(*name.split(".")):
            hass.services.async_register(*name.split("."), lambda call: pytest.fail(name))
    elif kind == "entity" and "." in name:
        if hass.states.get(name) is None:
            hass.states.async_set(name, "on")
    elif kind == "entity":
        registry = er.async_get(hass)
        made = registry.async_get_or_create("sensor", "test", name)
        del registry.entities[made.entity_id]
        registry.entities[made.entity_id] = attr.evolve(made, id=name)
    elif kind == "device":
        with patch("homeassistant.util.uuid.getrandbits", return_value=int(name, 16)):
            dr.async_get(hass).async_get_or_create(
                config_entry_id=entry.entry_id, identifiers={("test", name)}
            )
    else:
        {"area": ar, "floor": fr, "label": lr}[kind].async_get(hass).async_create(name)


def without(snapshot, kind, name):
    data = dict(snapshot.data)
    if kind == "service":
        data["services"] -= {name}
    elif kind == "entity":
        data["entities"] = {
            key: e for key, e in data["entities"].items() if name not in (key, e.registry_id)
        }
    elif kind == "device":
        data["devices"] = {key: d for key, d in data["devices"].items() if key != name}
    else:
        kept = {key: n for key, n in getattr(data["places"], f"{kind}s").items() if key != name}
        data["places"] = replace(data["places"], **{f"{kind}s": kept})
    return replace(snapshot, data=data)


def named_in(hits):
    return {tuple(hit.subject.split(" ")[1:]) for hit in hits}


@pytest.fixture
def disarmed():
    """Let Core load strangers' automations, with no trigger attached and no way to run."""
    attach = "homeassistant.helpers.trigger.async_initialize_triggers"
    with (
        patch(attach, AsyncMock(return_value=lambda: None)),
        patch.object(Script, "async_run") as ran,
    ):
        yield
    ran.assert_not_called()


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*invalid escape sequence:DeprecationWarning")
@pytest.mark.parametrize("path", shared_files("automations"))
async def test_silent_until_something_is_removed(disarmed, house, path):
    hass = house.hass
    house.automations.write_bytes(path.read_bytes())
    secrets = re.findall(r"!secret\s+(\w+)", path.read_text())
    (house.folder / "secrets.yaml").write_text("".join(f"{name}: hidden\n" for name in secrets))
    await house.load("automation")
    await house.add_brain()
    used = sorted(used_by(hass))
    needed = [(kind, name) for kind, name in used if name not in OPTIONAL]
    for kind, name in needed:
        provide(hass, house.entry, kind, name)
    assert named_in(await hits_of(house, CHECK)) == set()

    snapshot = await house.brain.snapshots.async_take(CHECK.sections)
    for item in needed:
        assert named_in(run(CHECK, without(snapshot, *item)).hits) == {item}

    # An automation that names another cannot lose it without losing its own references.
    removable = [(k, name) for k, name in needed if "." in name and "automation." not in name]
    removed = Random(path.stem).sample(removable, min(REMOVALS_IN_CORE, len(removable)))
    for kind, name in removed:
        if kind == "service":
            hass.services.async_remove(*name.split("."))
        else:
            hass.states.async_remove(name)
        assert named_in(await hits_of(house, CHECK)) == {(kind, name)}
        provide(hass, house.entry, kind, name)

    counts = Counter(kind for kind, _ in needed)
    counts.update(state.state for state in hass.states.async_all("automation"))
    print(f"\n{path.stem}: {dict(counts, optional=len(used) - len(needed), in_core=len(removed))}")
