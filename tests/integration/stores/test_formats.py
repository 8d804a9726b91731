"""What a release stored opens whole in every later one.

BRAIN_FREEZE=NAME copies what today's code stores into formats/NAME, beside what it showed.
"""

from dataclasses import asdict, fields, replace
import json
import os
from pathlib import Path
import shutil
from unittest.mock import patch

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import CoreState
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.loader import async_get_integration
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from custom_components.brain.base import codec
from custom_components.brain.base.options import Options
from custom_components.brain.checks import catalogue
from custom_components.brain.checks.readers import READERS
from custom_components.brain.features.routines.kind import ROUTINE, Habit
from custom_components.brain.features.routines.routine import Effect, Routine, Step, Term
from custom_components.brain.features.routines.views import shape_of
from custom_components.brain.history.tracks.store import CueStore
from custom_components.brain.proposals.answer import Answer, Outcome
from custom_components.brain.proposals.key import Key
from tests.support import messages_api as api
from tests.support.household import weekdays
from tests.support.tracks import moves

FORMATS = Path(__file__).parent / "formats"
WHOLE = sorted(path.parent for path in FORMATS.glob("*/shown.json"))
RULE = (
    "- {id: late, alias: Late, triggers: {trigger: time, at: '22:15:00'},\n"
    "   actions: {action: light.turn_on, entity_id: light.fought}}\n"
)
BATTERY = {"device_class": "battery", "unit_of_measurement": "%"}
GATE = {"device_class": "door", "friendly_name": "Gate"}
ABOUT = {"entity_ids": ["binary_sensor.gate"]}
ANALYSIS = {
    "summary": "One thing.",
    "findings": [{"title": "The gate is open", "detail": "Shut it.", "severity": "info", **ABOUT}],
    "guesses": [{"question": "Is the gate in use?", **ABOUT}],
}
OPTIONS = {
    "protected_entities": ["lock.*", "switch.boiler"],
    "hand_operated_entities": ["light.porch_*"],
    "ignored_users": ["0123456789abcdef0123456789abcdef"],
    "checks_interval_hours": 12.0,
    "outdoor_temperature_entity": "sensor.outdoors",
    "disabled_checks": ["registry.no_area"],
    "notify_service": "notify.phone",
    "notify_min_severity": "warning",
    "quiet_hours_start": "23:00:00",
    "quiet_hours_end": "06:30:00",
    "model": "claude-haiku-4-5",
    "daily_token_limit": 150_000,
    "analyst_interval_hours": 168.0,
    "capture": True,
}
DOOR = "binary_sensor.front_door"
MOTION, ANNA = "binary_sensor.hall_motion", "person.anna"
HALL, DARK_HALL = (Effect("light.hall", "on", 128),), (Effect("light.hall", "off"),)
STEPS = (
    Step(Term("clock", numbers=(880,)), (Term("days", numbers=(5, 6)),), HALL),
    Step(Term("sun", (), "sunset", (-1200,)), (Term("someone_home", (ANNA,)),), HALL),
    Step(Term("binary_sensor", (DOOR,), "on"), (Term("hours", numbers=(480, 960)),), HALL),
    Step(Term("since_on", ("light.hall",), "on", (600,)), (), DARK_HALL),
)
ROOM = (
    Step(Term("first_stir", (MOTION,), "on", (120,)), (Term("dark_by_sun", numbers=(0,)),), HALL),
    Step(Term("still_room", (MOTION,), "off", (300,)), (), DARK_HALL),
)
ROUTINES = (*(Routine((step,), 739_768) for step in STEPS), Routine(ROOM, 739_768))


async def shown(house):
    """Return all that was stored, as the public surface shows it, less the wording."""
    tab, findings = await house.ws("diagnostics"), await house.service("list_findings")

    def pick(rows, *keys):
        return [[row[key] for key in keys] for row in rows]

    proposals = await house.proposals()
    one_offs = (await house.ws("proposals/list"))["one_offs"]
    insights = (await house.ws("insights/list"))["insights"]
    answers = house.brain.offers.store.answers
    habits = [a.payload.routine for a in answers if a.proposal_id.startswith("shape")]
    cues = CueStore(house.hass)
    await cues.async_load()
    options, usual = asdict(house.brain.options), asdict(Options())
    return {
        "proposals": pick(proposals, "id", "producer", "status", "config", "diff", "created"),
        "findings": pick(findings["findings"] + findings["snoozed"], "id", "check", "subjects"),
        "answers": pick(tab["answers"], "at", "outcome", "note", "entity_ids"),
        "edits": pick(tab["edits"], "edit_id", "file", "operation", "entity_ids", "undone"),
        "settled": pick(tab["settled"], "check", "subject", "ending", "note"),
        "causes": pick(tab["ledger"]["causes"], "cause", "count"),
        "memory": (await house.ws("memory/get"))["text"],
        "one_offs": pick(
            one_offs, "id", "sentence", "status", "entity_id", "at", "armed_at", "fired_at"
        ),
        "runs": pick(tab["model"]["runs"], "id", "at", "purpose", "model", "tokens", "outcome"),
        "tokens_today": tab["model"]["tokens_today"],
        "insights": pick(
            insights, "id", "at", "question", "status", "summary", "tokens", "findings", "guesses"
        ),
        "habits": list(map(shape_of, habits)),
        "cues": {name: list(map(list, moves(track))) for name, track in cues.tracks.items()},
        "captures": pick((await house.ws("captures/list"))["captures"], "id", "model", "tokens"),
        "options": codec.encode({k: v for k, v in options.items() if v != usual[k]}),
    }


async def fill_every_store(house, claude):
    hass = house.hass
    house.automations.write_text(RULE)
    lamps = [await house.device(f"light.lamp_{i}") for i in range(3)]
    await house.device("light.fought")
    room = ar.async_get(hass).async_create("Lounge")
    for lamp in lamps:
        er.async_get(hass).async_update_entity(lamp.entity_id, area_id=room.id)
    hass.states.async_set("binary_sensor.smoke", "off", {"device_class": "smoke"})
    for name in ("a", "b", "c"):
        hass.states.async_set(f"sensor.{name}_battery", "5", BATTERY)
    await house.load("automation")
    for day in weekdays(0, 9):
        await house.keep_habit(*lamps, days=[day])
        house.go(day, "22:15", 1)
        async_fire_time_changed(hass)
        await house.settle()
        house.wait(90)
        await house.press("light.turn_off", "light.fought")
        hass.states.async_set(DOOR, "on" if day % 2 else "off", {"device_class": "door"})
    await house.add_brain(api_key=claude.key, **OPTIONS)
    tried, accepted, declined, *_ = await house.proposals()
    await house.ws("proposals/trial", proposal_id=tried["id"])
    await house.ws("proposals/accept", proposal_id=accepted["id"])
    await house.ws("proposals/decline", proposal_id=declined["id"], note="Not that one")
    await house.service("design_scenes", area_id=room.id)
    wrong, snoozed, *_ = (await house.service("list_findings"))["findings"]
    await house.ws("findings/end", finding_id=wrong["id"], ending="wrong", note="It is a spare")
    await house.ws("findings/snooze", finding_id=snoozed["id"])
    await decline_every_shape(house)
    with patch.object(catalogue, "SHADOW", frozenset({"registry.hardware_name"})):
        await house.device("light.0x00158d0001a2b3c4")
        await house.brain.checks.async_run({"registry.hardware_name"})
    await ask_for_things(house, claude)


async def decline_every_shape(house):
    """Put these straight into the store: to mine them all would take months of presses."""
    store = house.brain.offers.store
    card = next(iter(store.of(ROUTINE)))
    for number, routine in enumerate(ROUTINES):
        other = replace(
            card, id=f"shape{number}", payload=Habit(routine), key=Key("routine:light.hall:on")
        )
        store.settle(Answer.to(other, Outcome.DECLINED, card.created))
    await store.async_save()


async def ask_for_things(house, claude):
    """Leave an insight of each ending, and a one-off at each stage."""
    hass = house.hass
    house.wait(60)
    hass.states.async_set("binary_sensor.gate", "off", GATE)
    claude.script(api.answer(ANALYSIS), api.error(529))
    await house.service("analyse", question="Is the garden safe?")
    await house.ws("insights/analyse")
    await house.settle()

    async def ask(sentence):
        await house.recorded()
        queued = await house.service("intent", sentence=sentence)
        await house.settle()
        return queued["id"]

    for moment in ("opens", "closes", "has been open for 5 minutes"):
        removed = await ask(f"Tell me when the gate {moment}")
        await house.ws("proposals/accept", proposal_id=removed)
    await house.ws("one_offs/remove", one_off_id=removed)
    house.wait(60)
    hass.states.async_set("binary_sensor.gate", "on", GATE)
    await ask("Tell me when the gate has been open for 10 minutes")
    await ask("When the guests have gone, make the lounge cosy")
    hass.set_state(CoreState.starting)
    await ask("Tell me when the gate has been open for 15 minutes")


def freeze(house, folder, before):
    def others(parent, names):
        return [n for n in names if Path(parent).name == ".storage" and not n.startswith("brain.")]

    shutil.copytree(house.folder / ".storage", folder / "storage", ignore=others)
    shutil.copytree(house.hass.config.cache_path("brain"), folder / "cache")
    entry = {key: getattr(house.entry, key) for key in ("version", "minor_version")}
    entry |= {"data": dict.fromkeys(house.entry.data, "a key"), "options": {**house.entry.options}}
    for name, content in (("entry", entry), ("shown", before)):
        (folder / f"{name}.json").write_text(json.dumps(content, indent=1) + "\n")


async def reopened(house):
    """Set brAIn up on the stores as they are, with no pass to change them."""
    house.hass.set_state(CoreState.starting)
    await house.start_brain()
    return await shown(house)


async def test_what_is_stored_today_opens_again(house, claude):
    await fill_every_store(house, claude)
    before = await shown(house)
    producers = {"routine", "condition", "playbook", "scenes", "one_off"}
    assert {row[1] for row in before["proposals"]} == producers
    assert [row[2] for row in before["one_offs"]] == ["queued", "refused", "armed", "fired"]
    assert {row[3] for row in before["insights"]} == {"done", "failed"}
    assert all(before.values())
    assert before["habits"] == ["clock", "sunset", "after", "interval", "room"]
    # An AI Task entity would answer in place of Claude.
    assert {*OPTIONS, "ai_task_entity"} == {field.name for field in fields(Options)}
    await house.stop_brain()
    if name := os.environ.get("BRAIN_FREEZE"):
        freeze(house, FORMATS / name, before)
    assert await reopened(house) == before
    assert {a.payload.routine for a in house.brain.offers.store.answers_of(ROUTINE)} > set(ROUTINES)


@pytest.mark.parametrize("folder", WHOLE, ids=lambda folder: folder.name)
async def test_a_released_format_opens_whole(house, folder):
    house.go(9, "23:00")
    shutil.copytree(folder / "storage", house.folder / ".storage", dirs_exist_ok=True)
    shutil.copytree(folder / "cache", house.hass.config.cache_path("brain"))
    house.entry = MockConfigEntry(domain="brain", **json.loads((folder / "entry.json").read_text()))
    house.entry.add_to_hass(house.hass)
    frozen = json.loads((folder / "shown.json").read_text())
    assert await reopened(house) == frozen
    assert house.entry.state is ConfigEntryState.LOADED
    assert list(house.stored("ledger").parent.glob("brain.*.*")) == []
    measures = json.loads(house.stored("measures").read_text())["data"]
    kept = {reader.section.name: reader.section for reader in READERS if reader.stored}
    assert measures.keys() <= kept.keys()
    for name, stored in measures.items():
        assert codec.decode(kept[name].kind, stored) is not None


async def test_every_store_is_frozen_at_this_version(house):
    await house.add_brain()
    version = (await async_get_integration(house.hass, "brain")).version
    frozen = {path.suffix[1:] for path in FORMATS.glob(f"{version}/storage/*")}
    assert frozen == {"journal", *(file.name for file in house.brain.files)}
