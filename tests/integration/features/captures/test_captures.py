"""Capture: what is written, its labels, and where it must not go."""

import asyncio
import json
import tarfile
from unittest.mock import patch

from homeassistant.components import backup
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.base import codec
from custom_components.brain.features.captures import freezing
from custom_components.brain.features.captures import workflow as captures
from custom_components.brain.features.captures.capture import Capture
from custom_components.brain.findings.finding import Ending
from custom_components.brain.language import analyst
from custom_components.brain.language.tools import Tools
from tests.integration.features.analyst.test_analysis import FREEZER, SPARE, WARM, add, held, says
from tests.support.household import CommandError
from tests.support.messages_api import TOKENS, cut_off, look
from tests.support.notifying import add_guest, endings, issues, report

__all__ = ["add", "held"]


@pytest.fixture
def folder(house):
    return house.folder / ".cache" / "brain" / "captures"


async def analyse(house, **data):
    return (await house.service("analyse", **data))["id"]


async def read(house, run_id):
    return Capture.decode(json.loads((await house.ws("captures/get", run_id=run_id))["text"]))


async def listed(house):
    return (await house.ws("captures/list"))["captures"]


async def test_nothing_is_written_until_it_is_switched_on(house, add, folder):
    await add(says(WARM))
    (row,) = (await house.service("analyse"))["findings"]
    await house.ws("findings/end", finding_id=row["id"], ending="wrong")
    expected = {"enabled": False, "limit": 50, "problem": None, "captures": []}
    assert await house.ws("captures/list") == expected
    assert not folder.parent.exists()


async def test_a_run_is_one_file_from_which_its_lookups_can_be_answered(house, add, claude, folder):
    await add(
        look("search_entities", query="freezer"),
        look("get_state", entity_id=FREEZER),
        look("get_history", entity_id=FREEZER, hours=6),
        look("get_history", entity_id=FREEZER, hours=1),
        look("list_areas"),
        says(WARM, guesses=[SPARE]),
        capture=True,
    )
    for state in ("-18", "-12", "-3"):
        house.wait(3000)
        report(house, "freezer", state=state, unit_of_measurement="°C", battery_level=9)
    house.wait(60)
    await house.recorded()
    run_id = await analyse(house, question="Is the food safe?")
    await house.restart_brain()
    text = (folder / f"{run_id}.json").read_text()
    exported = await house.ws("captures/export", run_id=run_id)
    assert exported == {"filename": f"{run_id}.json", "text": text}
    capture, (row,) = await read(house, run_id), house.brain.findings.listed()
    assert capture.run_id == row.run_id == house.brain.models.runs[0].id
    assert (capture.findings[0].id, capture.answer["findings"]) == (row.id, [WARM])
    sent = claude.requests[0]["messages"][0]["content"]
    sent = sent if isinstance(sent, str) else sent[0]["text"]
    assert capture.sent.prompt == analyst.request(capture.briefing).prompt == sent

    async def past(entity_id, start, end):
        return capture.history[entity_id].past

    tools = Tools(capture.house(), past)
    assert capture.lookups[2].result["lowest"] == -18
    for lookup in (*capture.lookups[:3], capture.lookups[4]):
        assert await tools.async_use(lookup.tool, lookup.arguments) == lookup.result
    await house.ws("guesses/answer", guess_id=capture.guesses[0].id, answer=False)
    assert (await read(house, run_id)).guesses[0].answer is False
    (item,) = await listed(house)
    assert (item["tokens"], item["question"]) == (6 * TOKENS, "Is the food safe?")
    assert (item["findings"], item["endings"]) == (1, 0)


async def test_it_holds_no_secret_and_nothing_that_the_tools_withhold(house, add, folder):
    hass, secret = house.hass, 'plum"tree-77'
    (house.folder / "secrets.yaml").write_text(f"a: '{secret}'\nb: serious\n")
    label = lr.async_get(hass).async_create("brain_ignore").label_id
    entry = er.async_get(hass).async_get_or_create("sensor", "demo", "serial-551")
    er.async_get(hass).async_update_entity(entry.entity_id, labels={label})
    hass.states.async_set(entry.entity_id, "ignored-state")
    hass.states.async_set("input_text.door", "typed-words")
    hass.states.async_set("person.owner", "home", {"latitude": 51.50123, "extra": "unlisted"})
    report(house, "label", state=secret)
    steps = look("get_history", entity_id="input_text.door"), says(WARM, summary=secret)
    await add(*steps, capture=True)
    house.wait(60)
    await house.service("remember", text=f"The gate opens with {secret}")
    run_id = await analyse(house, question=f"What about {secret}?")
    (row,) = house.brain.findings.listed()
    await house.ws("findings/end", finding_id=row.id, ending="wrong", note=f"Spare, {secret}")
    text = (folder / f"{run_id}.json").read_text()
    private = ("tree-77", "serial", "ignored-state", "typed-words", "51.50", "unlisted")
    assert [word for word in private if word in text] == []
    capture = await read(house, run_id)
    assert capture.labels[0].note.startswith("Spare, ")
    assert capture.history["input_text.door"].past.states
    assert capture.findings[0].severity == "serious"


async def test_an_ending_from_any_surface_is_a_label_and_undo_takes_it_back(house, add):
    names = ("panel", "todo", "phone", "repairs")
    phone = async_mock_service(house.hass, "notify", "mobile_app_phone")
    house.go(0, "12:00")
    report(house, *names, state="1")
    steps = (says(WARM | {"entity_ids": [f"sensor.{name}"]}) for name in names)
    await add(*steps, capture=True, notify_service="notify.mobile_app_phone")

    async def panel(row):
        ended = await house.ws("findings/end", finding_id=row["id"], ending="fixed", note="Done")
        assert (await listed(house))[0]["endings"] == 1
        await house.ws("findings/undo", ending_id=ended["ending_id"])
        assert (await listed(house))[0]["endings"] == 0
        await house.ws("findings/end", finding_id=row["id"], ending="wrong", note="A spare")

    async def todo(row):
        await house.press("todo.update_item", "todo.brain", item=row["id"], status="completed")

    async def button(row):
        (action,) = (
            a["action"] for a in phone[-1].data["data"]["actions"] if "WRONG" in a["action"]
        )
        context = Context(user_id=house.owner.id)
        house.hass.bus.async_fire(
            "mobile_app_notification_action", {"action": action}, context=context
        )

    async def repairs(row):
        manager, (issue_id,) = repairs_flow_manager(house.hass), issues(house)
        step = await manager.async_init("brain", context={"issue_id": issue_id})
        await manager.async_configure(step["flow_id"], {"next_step_id": "fixed"})

    labels = []
    for name, surface in zip(names, (panel, todo, button, repairs), strict=True):
        insight = await house.service("analyse")
        await house.settle()
        await surface(insight["findings"][0])
        await house.settle()
        (label,) = (await read(house, insight["id"])).labels
        assert label.entity_ids == (f"sensor.{name}",)
        labels.append((label.ending, label.note))
    assert labels == [("wrong", "A spare"), ("fixed", None), ("wrong", None), ("fixed", None)]
    counts = (await house.ws("diagnostics"))["captures"]
    assert counts == {"enabled": True, "files": 4, "labelled": 4}


async def test_an_ending_that_comes_before_the_run_has_ended_is_not_lost(house, add):
    async def answer_at_once(call):
        await house.brain.findings.async_end(house.brain.findings.listed()[0].id, Ending.WRONG)

    house.hass.services.async_register("notify", "quick", answer_at_once)
    house.go(0, "12:00")
    await add(says(WARM), capture=True, notify_service="notify.quick")
    run_id = await analyse(house)
    await house.settle()
    assert [label.ending for label in (await read(house, run_id)).labels] == ["wrong"]


@pytest.mark.parametrize("surface", ["panel", "options"])
async def test_switching_it_on_leaves_a_run_going(house, add, held, surface):
    await add(says(WARM), checks_interval_hours=3)
    brain, flows = house.brain, house.hass.config_entries.options
    held.go.set()
    form = await flows.async_init(house.entry.entry_id)
    held.go.clear()
    held.clear()
    running = asyncio.create_task(house.service("analyse"))
    await held.wait()
    if surface == "options":
        await flows.async_configure(form["flow_id"], {"capture": True})
    else:
        await house.ws("captures/enable", enabled=True)
    held.go.set()
    insight = await running
    await house.settle()
    assert (insight["status"], house.brain is brain) == ("done", True)
    assert [item["id"] for item in await listed(house)] == [insight["id"]]
    assert house.entry.options["checks_interval_hours"] == 3
    await house.ws("captures/enable", enabled=False)
    await analyse(house)
    assert len(await listed(house)) == 1


async def test_the_newest_fifty_are_kept_and_a_failed_run_is_one(house, add, folder):
    await add(cut_off(), capture=True)
    first = await analyse(house)
    capture = await read(house, first)
    assert (capture.answer, capture.tokens, bool(capture.failure)) == (None, TOKENS, True)
    for number in range(49):
        later = codec.encode(capture) | {"at": capture.at + 1 + number}
        (folder / f"copy{number}.json").write_text(json.dumps(later))
    (folder / "tmpab12cd34").write_text("half a file")
    # The clock may have been set back.
    house.wait(-60)
    newest = await analyse(house)
    names = {path.stem for path in folder.iterdir()}
    assert names == {newest, *(f"copy{number}" for number in range(49))}


async def test_a_large_run_is_cut_to_size_and_says_so(house, add, monkeypatch):
    monkeypatch.setattr(captures, "MAX_BYTES", 40_000)
    monkeypatch.setattr(freezing, "MAX_STATES", 2)
    report(house, *(f"meter_{number}" for number in range(400)), state="1")
    await add(look("get_history", entity_id=FREEZER), says(WARM), capture=True)
    for state in "123":
        house.wait(60)
        report(house, "freezer", state=state)
    house.wait(60)
    await house.recorded()
    capture = await read(house, await analyse(house))
    kept = capture.house().data["entities"]
    assert (await listed(house))[0]["bytes"] <= 40_000
    assert FREEZER in kept
    assert len(kept) + capture.omitted["entities"] == len(house.hass.states.async_all())
    window = capture.history[FREEZER]
    assert window.past.states == ((window.start, "2"), (window.start + 60, "3"))
    monkeypatch.setattr(captures, "MAX_BYTES", 100)
    assert (await house.service("analyse"))["status"] == "done"
    assert "larger than 100 bytes" in (await house.ws("captures/list"))["problem"]


async def test_only_an_admin_reaches_a_capture_and_only_by_a_runs_id(house, add, folder):
    await add(says(WARM), capture=True)
    run_id, guest = await analyse(house), await add_guest(house)
    outside = folder.parent / "other.json"
    outside.write_text("{}")
    (folder / "link.json").symlink_to(outside)
    for name in ("get", "export", "delete"):
        for bad in ("../other", str(outside.with_suffix("")), "link", "", "a\0", f"{run_id}\n"):
            with pytest.raises(CommandError, match="no capture"):
                await house.ws(f"captures/{name}", run_id=bad)
        with pytest.raises(CommandError, match="Unauthorized"):
            await house.ws(f"captures/{name}", run_id=run_id, user=guest)
    await house.ws("captures/delete", run_id=run_id)
    await house.ws("findings/end", finding_id=house.brain.findings.listed()[0].id, ending="fixed")
    assert (await listed(house), outside.read_text()) == ([], "{}")


async def test_a_failed_write_is_reported_and_fails_nothing(house, add, folder):
    folder.parent.mkdir(parents=True)
    folder.write_text("in the way")
    await add(says(), says(WARM), capture=True)
    assert (await house.service("analyse"))["status"] == "done"
    (problem,) = (p for p in (await house.ws("diagnostics"))["problems"] if "captured" in p)
    assert "File exists" in problem
    folder.unlink()
    run_id = await analyse(house)
    assert (await house.ws("captures/list"))["problem"] is None
    (folder / f"{run_id}.json").write_text("{")
    await house.ws("findings/end", finding_id=house.brain.findings.listed()[0].id, ending="fixed")
    tab = await house.ws("captures/list")
    assert (endings(house), tab["captures"][0]["model"]) == ([("fixed", None)], None)
    assert "damaged" in tab["problem"]


async def test_a_backup_holds_no_capture_and_removal_erases_them(house, add, folder):
    await add(says(WARM), capture=True)
    run_id = await analyse(house)
    assert await async_setup_component(house.hass, "backup", {})
    await house.settle()
    await backup.async_get_manager(house.hass).async_create_backup(
        agent_ids=["backup.local"],
        include_addons=None,
        include_all_addons=False,
        include_database=False,
        include_folders=None,
        include_homeassistant=True,
        name="All",
        password=None,
    )
    (made,) = (house.folder / "backups").glob("*.tar")
    with (
        tarfile.open(made) as outer,
        tarfile.open(fileobj=outer.extractfile("homeassistant.tar.gz")) as inner,
    ):
        names = inner.getnames()
    assert "data/.storage/brain.runs" in names
    assert [name for name in names if run_id in name or "captures" in name] == []
    assert (folder / f"{run_id}.json").exists()
    await house.hass.config_entries.async_remove(house.entry.entry_id)
    assert not folder.parent.exists()


@pytest.mark.parametrize("recorder_config", [{"exclude": {"entities": ["sensor.private"]}}])
async def test_what_the_recorder_excludes_is_left_out_of_the_house(house, add, folder):
    house.hass.states.async_set("sensor.private", "7")
    await add(says(WARM), capture=True)
    text = (folder / f"{await analyse(house)}.json").read_text()
    assert (FREEZER in text, "sensor.private" in text) == (True, False)


async def test_a_lifted_ending_is_no_label_and_a_slip_is_named_without_its_text(house, add):
    await add(says(WARM), capture=True)
    insight = await house.service("analyse")
    await house.ws("findings/end", finding_id=insight["findings"][0]["id"], ending="wrong")
    assert (await listed(house))[0]["endings"] == 1
    await house.ws("findings/unsettle", check="analyst.finding", subject=FREEZER)
    assert (await read(house, insight["id"])).labels == ()
    with patch.object(freezing, "frozen", side_effect=KeyError("plum-tree")):
        assert (await house.service("analyse"))["status"] == "done"
    assert (await house.ws("captures/list"))["problem"].endswith("an error of its own: KeyError.")


async def test_entities_are_cut_first_then_history_then_the_latest_lookups(house, add):
    await add(look("list_areas"), look("get_history", entity_id=FREEZER), says(), capture=True)
    house.wait(60)
    await house.recorded()
    capture, cuts = await read(house, await analyse(house)), []
    while less := freezing.smaller(capture):
        capture = less
        cuts.append((list(capture.history), [lookup.tool for lookup in capture.lookups]))
    both = ["list_areas", "get_history"]
    assert cuts[0] == ([FREEZER], both)
    assert [cut for cut in cuts if cut != cuts[0]][:2] == [([], both), ([], both[:1])]
    assert (capture.omitted["history"], capture.omitted["lookups"]) == (1, 2)
