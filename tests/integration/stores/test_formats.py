"""What a release stored opens whole in every later one.

BRAIN_FREEZE=NAME copies what today's code stores into formats/NAME, beside what it showed.
"""

import json
import os
from pathlib import Path
import shutil

from homeassistant.core import CoreState
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.house.sections import READERS
from custom_components.brain.model import codec
from tests.support import messages_api as api
from tests.support.household import weekdays

FORMATS = Path(__file__).parent / "formats"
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
# What a release had no store for, and so opens empty.
ADDED_AFTER = {"0.1.0": {"one_offs": [], "runs": [], "tokens_today": 0, "insights": []}}


async def shown(house):
    """Return all that was stored, as the public surface shows it, less the wording."""
    tab, findings = await house.ws("diagnostics"), await house.service("list_findings")

    def pick(rows, *keys):
        return [[row[key] for key in keys] for row in rows]

    proposals = await house.proposals()
    one_offs = (await house.ws("proposals/list"))["one_offs"]
    insights = (await house.ws("insights/list"))["insights"]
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
    await house.add_brain(api_key=claude.key, notify_min_severity="warning")
    tried, accepted, declined, *_ = await house.proposals()
    await house.ws("proposals/trial", proposal_id=tried["id"])
    await house.ws("proposals/accept", proposal_id=accepted["id"])
    await house.ws("proposals/decline", proposal_id=declined["id"], note="Not that one")
    await house.service("design_scenes", area_id=room.id)
    wrong, snoozed, *_ = (await house.service("list_findings"))["findings"]
    await house.ws("findings/end", finding_id=wrong["id"], ending="wrong", note="It is a spare")
    await house.ws("findings/snooze", finding_id=snoozed["id"])
    await ask_for_things(house, claude)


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


async def reopened(house):
    """Set brAIn up on the stores as they are, with no pass to change them."""
    house.hass.set_state(CoreState.starting)
    await (house.start_brain() if house.entry else house.add_brain())
    return await shown(house)


async def test_what_is_stored_today_opens_again(house, claude):
    await fill_every_store(house, claude)
    before = await shown(house)
    producers = {"routine", "condition", "playbook", "scenes", "one_off"}
    assert {row[1] for row in before["proposals"]} == producers
    assert [row[2] for row in before["one_offs"]] == ["queued", "refused", "armed", "fired"]
    assert {row[3] for row in before["insights"]} == {"done", "failed"}
    assert all(before.values())
    await house.stop_brain()
    if name := os.environ.get("BRAIN_FREEZE"):
        others = lambda folder, names: [  # noqa: E731
            n for n in names if Path(folder).name == ".storage" and not n.startswith("brain.")
        ]
        shutil.copytree(house.folder / ".storage", FORMATS / name / "storage", ignore=others)
        (FORMATS / name / "shown.json").write_text(json.dumps(before, indent=1) + "\n")
    assert await reopened(house) == before


@pytest.mark.parametrize("folder", sorted(FORMATS.glob("*/")), ids=lambda folder: folder.name)
async def test_a_released_format_opens_whole(house, folder):
    house.go(9, "23:00")
    shutil.copytree(folder / "storage", house.folder / ".storage", dirs_exist_ok=True)
    frozen = json.loads((folder / "shown.json").read_text())
    assert await reopened(house) == frozen | ADDED_AFTER.get(folder.name, {})
    measures = json.loads(house.stored("measures").read_text())["data"]
    kept = {reader.section.name: reader.section for reader in READERS if reader.kept}
    assert measures.keys() <= kept.keys()
    for name, stored in measures.items():
        assert codec.decode(kept[name].kind, stored) is not None
