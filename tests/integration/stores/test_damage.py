"""A file that cannot be read is set aside with a repair, and brAIn goes on without it."""

from dataclasses import replace
import errno
import json
from pathlib import Path
import shutil
from unittest.mock import patch

from homeassistant.core import CoreState
from homeassistant.helpers import issue_registry as ir
from homeassistant.util.file import WriteError
import pytest

from custom_components import brain
from custom_components.brain.house.entities import describe, name_of
from tests.support.household import CommandError, weekdays

FROZEN = Path(__file__).parent / "formats" / "0.3.0" / "storage"
# A rehearsal's record has the journal's format.
STORES = {"rehearsal", *(path.suffix[1:] for path in FROZEN.parents[1].glob("*/storage/*"))}
ISSUES = json.loads((Path(brain.__file__).parent / "translations/en.json").read_text())["issues"]


def edited(change):
    def damage(content):
        stored = json.loads(content)
        change(stored, stored.get("data", stored))
        return json.dumps(stored).encode()

    return damage


def with_wrong_leaves(node):
    if isinstance(node, dict):
        return {key: with_wrong_leaves(item) for key, item in node.items()}
    if isinstance(node, list):
        return list(map(with_wrong_leaves, node))
    return "five" if isinstance(node, int | float) else node


def turn_numbers_to_words(_, data):
    data.update(with_wrong_leaves(data))
    # It holds no number.
    if "checks" in data:
        data["checks"] = {"a": {"days": [5]}}
    if "pins" in data:
        data["pins"] = {"a": {"b": 5}}


DAMAGE = {
    "noise": lambda _: b"\xff\x00\x9c" * 40,
    "empty": lambda _: b"",
    "truncated": lambda content: content[: len(content) // 2],
    "a list": lambda _: b"[1, 2]",
    "no envelope": lambda _: b"{}",
    "wrong parts": edited(lambda _, data: data.update(dict.fromkeys(data.keys() - {"version"}, 5))),
    "wrong leaves": edited(turn_numbers_to_words),
    "newer": edited(lambda stored, _: stored.update(version=99)),
}
# The stores in which some row or field is left that makes sense.
PARTLY_SOUND = {
    "wrong parts": {"insights", "memory", "outbox", "runs"},
    "wrong leaves": {"memory", "outbox", "proposals", "protection", "runs"},
}


def repairs(house):
    """Return the repairs about stored files, Core's own included."""
    issues = ir.async_get(house.hass).issues.items()
    return [issue for (_, name), issue in issues if name.startswith("stor")]


def kept_by(house, issue):
    path = house.folder / issue.translation_placeholders["file"]
    return path if path.is_file() else next(path.glob("*.json"))


@pytest.fixture
async def lamp(house):
    await house.load("automation")
    lamp = await house.device("light.lamp")
    await house.keep_habit(lamp, days=weekdays(0, 9))
    return lamp


async def break_and_restart(house, path, damage=None):
    await house.stop_brain()
    path.write_bytes(damage(path.read_bytes()) if damage else b"{")
    await house.start_brain()


@pytest.mark.parametrize("kind", DAMAGE)
async def test_each_store_is_set_aside_with_one_repair_and_the_main_job_goes_on(house, lamp, kind):
    shutil.copytree(FROZEN, house.folder / ".storage", dirs_exist_ok=True)
    shutil.copy(FROZEN.parents[1] / "0.4.0/storage/brain.protection", house.stored("protection"))
    paths = {name: house.stored(name) for name in STORES}
    shutil.copytree(paths["journal"], paths["rehearsal"])
    for entry in sorted(paths["rehearsal"].glob("*.json"))[:-1]:
        entry.unlink()
    for name in ("journal", "rehearsal"):
        paths[name] = max(paths[name].glob("*.json"))
    copy = paths["journal"].with_suffix(".before").read_bytes()
    broken = {name: DAMAGE[kind](path.read_bytes()) for name, path in paths.items()}
    for name, path in paths.items():
        path.write_bytes(broken[name])

    await house.add_brain()
    (card,) = [card for card in await house.proposals() if card["producer"] == "routine"]
    await house.ws("proposals/accept", proposal_id=card["id"])
    assert "light.lamp" in house.automations.read_text()
    await house.restart_brain()

    assert (await house.ws("diagnostics"))["problems"] == []
    told = {issue.issue_id.split(".")[1]: issue for issue in repairs(house)}
    assert (told.keys(), len(repairs(house))) == (STORES, len(STORES))
    for name, issue in told.items():
        fault = "partial" if name in PARTLY_SOUND.get(kind, ()) else "damaged"
        assert issue.translation_key == f"store_{'newer' if kind == 'newer' else fault}", name
        description = ISSUES[issue.translation_key]["description"]
        assert "Lost: " in description.format(**issue.translation_placeholders)
        assert kept_by(house, issue).read_bytes() == broken[name]
    assert kept_by(house, told["journal"]).with_suffix(".before").read_bytes() == copy


@pytest.mark.parametrize("wrong", [5, float("nan")])
async def test_a_mistyped_row_that_brain_saved_costs_no_other(house, lamp, wrong):
    await house.add_brain()
    store = house.brain.offers.store
    sound, *_ = store.open.values()
    await house.ws("proposals/decline", proposal_id=sound.id)
    store.open["sound"] = replace(sound, id="sound")
    store.open["bad"] = replace(sound, id=wrong)
    await store.async_save()
    answers, ids = store.answers, store.open.keys() - {"bad"}
    await house.stop_brain()
    saved = house.stored("proposals").read_bytes()

    house.hass.set_state(CoreState.starting)
    for start in (house.start_brain, house.restart_brain):
        await start()
        store = house.brain.offers.store
        assert (store.answers, store.open.keys()) == (answers, ids)
        (issue,) = repairs(house)
        assert issue.translation_key == "store_partial"
        assert kept_by(house, issue).read_bytes() == saved
        assert kept_by(house, issue).stat().st_mode & 0o077 == 0


async def test_a_file_whose_mended_form_cannot_be_saved_is_copied_once(house):
    content = json.dumps({"version": 1, "data": {"text": "Mine", "revision": "five"}})
    house.stored("memory").parent.mkdir(exist_ok=True)
    house.stored("memory").write_text(content)
    with patch("homeassistant.helpers.json.write_utf8_file_atomic", side_effect=WriteError):
        await house.add_brain()
        await house.restart_brain()
    assert house.stored("memory").read_text() == content
    (issue,) = repairs(house)
    assert kept_by(house, issue).read_text() == content


async def test_with_no_room_for_a_copy_the_whole_file_is_set_aside(house):
    content = json.dumps({"version": 1, "data": {"text": "Mine", "revision": "five"}})
    house.stored("memory").parent.mkdir(exist_ok=True)
    house.stored("memory").write_text(content)
    with patch(
        "custom_components.brain.base.store.unreadable.write_utf8_file_atomic",
        side_effect=WriteError,
    ):
        await house.add_brain()
    (issue,) = repairs(house)
    assert (issue.translation_key, kept_by(house, issue).read_text()) == ("store_damaged", content)


async def test_a_repair_can_be_ignored_and_goes_with_its_file_or_with_brain(house):
    await house.add_brain()
    await break_and_restart(house, house.stored("memory"))
    (first,) = repairs(house)
    ir.async_ignore_issue(house.hass, "brain", first.issue_id, True)
    await break_and_restart(house, house.stored("memory"))
    assert [bool(issue.dismissed_version) for issue in repairs(house)] == [True, False]

    kept_by(house, first).unlink()
    await house.restart_brain()
    assert [issue.issue_id == first.issue_id for issue in repairs(house)] == [False]

    await house.hass.config_entries.async_remove(house.entry.entry_id)
    assert (repairs(house), list(house.stored("x").parent.glob("brain.*"))) == ([], [])


async def test_a_file_that_cannot_be_moved_is_never_written(house, lamp):
    path = house.stored("proposals")
    path.parent.mkdir(exist_ok=True)
    path.write_text("{")
    with patch.object(Path, "rename", side_effect=OSError(errno.EACCES, "Permission denied")):
        await house.add_brain()
    assert (len(await house.proposals()), path.read_text()) == (1, "{")
    assert [issue.translation_key for issue in repairs(house)] == ["store_stuck"]
    assert "Permission denied" in (await house.ws("diagnostics"))["problems"][0]
    await house.restart_brain()
    assert [issue.translation_key for issue in repairs(house)] == ["store_damaged"]


async def test_a_file_that_is_put_back_is_read_again(house, lamp):
    await house.add_brain()
    (card,) = await house.proposals()
    await house.ws("proposals/decline", proposal_id=card["id"])
    backup = house.stored("proposals").read_bytes()
    await break_and_restart(house, house.stored("proposals"))
    assert len(await house.proposals()) == 1

    await house.stop_brain()
    house.stored("proposals").write_bytes(backup)
    await house.start_brain()
    assert await house.proposals() == []


async def test_what_brain_wrote_outlives_its_proposals(house, lamp):
    before = house.automations.read_text()
    await house.add_brain()
    (card,) = await house.proposals()
    await house.ws("proposals/accept", proposal_id=card["id"])
    written = house.automations.read_text()
    await break_and_restart(house, house.stored("proposals"))
    assert (house.automations.read_text(), await house.proposals()) == (written, [])
    assert [a["outcome"] for a in (await house.ws("diagnostics"))["answers"]] == ["accepted"]
    await house.service("undo")
    assert house.automations.read_text() == before
    assert [again["id"] for again in await house.proposals()] == [card["id"]]


async def test_a_routine_is_not_offered_twice_when_its_edit_is_lost_as_well(house, lamp):
    await house.add_brain()
    (card,) = await house.proposals()
    await house.ws("proposals/accept", proposal_id=card["id"])
    written = house.automations.read_text()
    (entry,) = house.stored("journal").glob("*.json")
    entry.write_text(entry.read_text().replace('"payload"', '"load"'))
    await break_and_restart(house, house.stored("proposals"))
    assert (len(repairs(house)), await house.proposals()) == (2, [])
    with pytest.raises(CommandError):
        await house.ws("undo")
    assert house.automations.read_text() == written


def mistype_a_row(_, data):
    next(iter(data["rows"].values()))["at"] = "five"


@pytest.mark.parametrize("damage", [None, edited(mistype_a_row)], ids=["file", "row"])
async def test_one_offs_are_listed_again_and_none_is_armed_twice(house, damage):
    await house.load("automation")
    gate = {"device_class": "door", "friendly_name": "Gate"}
    house.hass.states.async_set("binary_sensor.gate", "off", gate)
    await house.add_brain()
    for moment in ("opens", "closes"):
        queued = await house.service("intent", sentence=f"Tell me when the gate {moment}")
        await house.settle()
        await house.ws("proposals/accept", proposal_id=queued["id"])
    house.wait(60)
    house.hass.states.async_set("binary_sensor.gate", "on", gate)
    await house.settle()
    before = (await house.ws("proposals/list"))["one_offs"]
    assert [row["status"] for row in before] == ["armed", "fired"]

    await break_and_restart(house, house.stored("one_offs"), damage)
    assert (await house.ws("proposals/list"))["one_offs"] == before
    assert [house.hass.states.get(row["entity_id"]).state for row in before] == ["on", "off"]
    for row in before:
        await house.ws("one_offs/remove", one_off_id=row["id"])
    assert "gate" not in house.automations.read_text()


async def test_a_sentence_of_another_version_does_not_break_the_list(house, lamp):
    await house.add_brain()
    await house.stop_brain()
    stored = json.loads(house.stored("proposals").read_text())
    stored["data"]["open"][0]["evidence"]["key"] = "not_written_yet"
    house.stored("proposals").write_text(json.dumps(stored))
    house.hass.set_state(CoreState.starting)
    await house.start_brain()
    (card,) = await house.proposals()
    assert ("another version" in card["evidence"], repairs(house)) == (True, [])


async def test_a_lamp_whose_name_is_a_number_keeps_its_card(house, lamp):
    # Core takes any value as a name from a script or the REST API.
    house.hass.states.async_set("light.lamp", "off", {"friendly_name": 100})
    assert describe(house.hass, ["light"])["light.lamp"].name == "100"
    assert name_of(house.hass, "light.lamp") == "100"
    await house.add_brain()
    (card,) = await house.proposals()
    await house.restart_brain()
    assert (repairs(house), [kept["id"] for kept in await house.proposals()]) == ([], [card["id"]])


async def test_a_name_that_is_a_number_does_not_cost_the_findings(house):
    battery = {"device_class": "battery", "unit_of_measurement": "%"}
    house.hass.states.async_set("sensor.battery", "5", {"friendly_name": 102, **battery})
    house.hass.states.async_set("sensor.gone", "unavailable", {"friendly_name": 103})
    await house.add_brain()
    house.wait(3 * 86400)
    await house.run_checks()
    assert (await house.ws("diagnostics"))["problems"] == []
    await house.restart_brain()
    assert repairs(house) == []
    assert (await house.service("list_findings"))["findings"]


async def test_a_journal_entry_that_cannot_be_moved_stays_and_brain_starts(house, lamp, caplog):
    await house.add_brain()
    await house.ws("proposals/accept", proposal_id=(await house.proposals())[0]["id"])
    await house.stop_brain()
    (entry,) = house.stored("journal").glob("*.json")
    entry.write_text("{")
    # A dangling link is an entry that went between the listing and the reading.
    (entry.parent / "gone.json").symlink_to("nowhere")
    with patch.object(Path, "rename", side_effect=PermissionError("read-only")):
        await house.start_brain()
    assert (entry.read_text(), "Could not set" in caplog.text) == ("{", True)
    assert (await house.service("list_edits"))["edits"] == []
