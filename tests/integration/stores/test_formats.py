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
from tests.support.household import weekdays

FORMATS = Path(__file__).parent / "formats"
RULE = (
    "- {id: late, alias: Late, triggers: {trigger: time, at: '22:15:00'},\n"
    "   actions: {action: light.turn_on, entity_id: light.fought}}\n"
)
BATTERY = {"device_class": "battery", "unit_of_measurement": "%"}


async def shown(house):
    """Return all that was stored, as the public surface shows it, less the wording."""
    tab, findings = await house.ws("diagnostics"), await house.service("list_findings")

    def pick(rows, *keys):
        return [[row[key] for key in keys] for row in rows]

    proposals = await house.proposals()
    return {
        "proposals": pick(proposals, "id", "producer", "status", "config", "diff", "created"),
        "findings": pick(findings["findings"] + findings["snoozed"], "id", "check", "subjects"),
        "answers": pick(tab["answers"], "at", "outcome", "note", "entity_ids"),
        "edits": pick(tab["edits"], "edit_id", "file", "operation", "entity_ids", "undone"),
        "settled": pick(tab["settled"], "check", "subject", "ending", "note"),
        "causes": pick(tab["ledger"]["causes"], "cause", "count"),
        "memory": (await house.ws("memory/get"))["text"],
    }


async def fill_every_store(house):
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
    await house.add_brain(notify_min_severity="warning")
    tried, accepted, declined, *_ = await house.proposals()
    await house.ws("proposals/trial", proposal_id=tried["id"])
    await house.ws("proposals/accept", proposal_id=accepted["id"])
    await house.ws("proposals/decline", proposal_id=declined["id"], note="Not that one")
    await house.service("design_scenes", area_id=room.id)
    wrong, snoozed, *_ = (await house.service("list_findings"))["findings"]
    await house.ws("findings/end", finding_id=wrong["id"], ending="wrong", note="It is a spare")
    await house.ws("findings/snooze", finding_id=snoozed["id"])


async def reopened(house):
    """Set brAIn up on the stores as they are, with no pass to change them."""
    house.hass.set_state(CoreState.starting)
    await (house.start_brain() if house.entry else house.add_brain())
    return await shown(house)


async def test_what_is_stored_today_opens_again(house):
    await fill_every_store(house)
    before = await shown(house)
    assert {row[1] for row in before["proposals"]} == {"routine", "condition", "playbook", "scenes"}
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
    assert await reopened(house) == json.loads((folder / "shown.json").read_text())
    measures = json.loads(house.stored("measures").read_text())["data"]
    kept = {reader.section.name: reader.section for reader in READERS if reader.kept}
    assert measures.keys() <= kept.keys()
    for name, stored in measures.items():
        assert codec.decode(kept[name].kind, stored) is not None
