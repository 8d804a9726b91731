"""The rehearsal, in a real Core: what it scores, and that the house is afterwards as it was."""

import asyncio
import json
import re
import shutil
from types import SimpleNamespace

from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import CoreState
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import restore_state
from homeassistant.util.yaml import dump, parse_yaml
import pytest
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
    async_mock_service,
    flush_store,
)

from custom_components.brain.checks.snapshots import Snapshots
from custom_components.brain.compat import restored_states
from custom_components.brain.features.rehearsal.plan import GONE, IDS, PLAN, PREFIX
from custom_components.brain.features.rehearsal.workflow import Rehearsal
from custom_components.brain.writer import planting
from custom_components.brain.writer.journal import MAX_EDITS
from tests.support.household import CommandError
from tests.support.messages_api import TOKENS, answer, error, look

FAULTY = (
    b"\xef\xbb\xbf# Mine\r\n"
    b"- id: brain_test_mine\r\n"
    b"  alias: Broken  # on purpose\r\n"
    b"  triggers: {trigger: state, entity_id: sensor.sold}\r\n"
    b"  actions: {delay: 1}"
)
NEW = {"id": "new", "alias": "New", "triggers": [], "actions": [{"delay": 1}]}
NOTHING = {"summary": "Fine.", "findings": [], "guesses": []}


@pytest.fixture
def ready(house):
    async def prepare(content=b"[]\n", *, restarted=False, **options):
        house.automations.write_bytes(content)
        await house.load("homeassistant", "automation")
        await house.add_brain(**options)
        if restarted:
            # An unload leaves the state of brAIn's own button to be restored.
            await house.restart_brain()
        return await as_it_is(house)

    return prepare


@pytest.fixture
def held(monkeypatch):
    """Keep the plants standing until `go` is set, and then raise `error` if there is one."""
    hold = SimpleNamespace(planted=asyncio.Event(), go=asyncio.Event(), error=None)
    take = Snapshots.async_take

    async def async_take(snapshots, sections, *, with_plants=False):
        if with_plants:
            hold.planted.set()
            await hold.go.wait()
            if hold.error:
                raise hold.error
        return await take(snapshots, sections, with_plants=with_plants)

    async def begin(house):
        task = asyncio.create_task(rehearse(house))
        await hold.planted.wait()
        return task

    monkeypatch.setattr(Snapshots, "async_take", async_take)
    hold.begin = begin
    yield hold
    hold.go.set()


async def rehearse(house):
    return await house.service("rehearse", confirm=True)


async def as_it_is(house):
    hass, registry = house.hass, er.async_get(house.hass)
    await house.settle()
    await flush_store(registry._store)
    return {
        "file": house.automations.read_bytes(),
        "entities": dict(registry.entities),
        "deleted": dict(registry.deleted_entities),
        "states": sorted(hass.states.async_entity_ids()),
        "restore": [sorted(table) for table in restored_states.tables(hass)],
        "repairs": sorted(ir.async_get(hass).issues),
        "mentions": mentions(house),
    }


def mentions(house):
    """Return the files that name a plant, and the rehearsal's journal if it is there."""
    files = [path for path in house.folder.rglob("*") if path.is_file()]
    found = [p for p in files if any(plant.encode() in p.read_bytes() for plant in IDS)]
    return found + list(house.folder.glob(planting.FOLDER))


def scores(marks):
    return marks["precision"], marks["recall"]


async def test_without_consent_it_only_says_what_it_would_plant(house, ready):
    before = await ready()
    reloads = async_capture_events(house.hass, "automation_reloaded")
    plan = await house.service("rehearse")
    assert plan == await house.ws("rehearse", confirm=False)
    assert [row["id"] for row in plan["planted"]] == [c["id"] for c in parse_yaml(plan["yaml"])]
    assert [row["check"] for row in plan["planted"]].count(None) == 1
    assert "these 6 automations" in plan["explanation"]
    assert (await as_it_is(house), reloads) == (before, [])


@pytest.mark.parametrize("content", [b"[]\n", FAULTY], ids=["empty", "faulty"])
async def test_it_scores_only_the_plants_and_leaves_no_trace(house, ready, content):
    before = await ready(content, protected_entities=["lock.*"])
    rows = await house.service("list_findings")
    assert bool(rows["findings"]) is (content == FAULTY)
    repairs = async_capture_events(house.hass, ir.EVENT_REPAIRS_ISSUE_REGISTRY_UPDATED)
    for result in (await rehearse(house), await house.ws("rehearse", confirm=True)):
        assert (scores(result["checks"]), result["analyst"]) == ((1.0, 1.0), None)
        assert (len(result["checks"]["hits"]), result["checks"]["could_not_look"]) == (5, {})
        assert "found 5 of 5 planted defects, with 0 false alarms" in result["summary"]
    assert (await as_it_is(house), repairs) == (before, [])
    assert await house.service("list_findings") == rows


async def test_it_works_in_the_minutes_that_checks_sit_out(house, ready):
    house.hass.set_state(CoreState.not_running)
    await ready()
    with pytest.raises(CommandError, match="still starting"):
        await house.ws("rehearse", confirm=True)
    await house.hass.async_start()
    await house.settle()
    assert house.brain.checks.results[PLAN[0].check].reason.key == "check_starting"
    assert scores((await rehearse(house))["checks"]) == (1.0, 1.0)


async def test_a_check_that_cannot_look_is_named(house, ready, monkeypatch):
    await ready()
    monkeypatch.setattr("custom_components.brain.checks.automations.reading.sections._tested", None)
    result = await rehearse(house)
    assert scores(result["checks"]) == (1.0, 0.6)
    assert {row["check"] for row in result["checks"]["misses"]} == {"automations.cannot_fire"}
    assert "automations.cannot_fire could not look" in result["summary"]


async def test_nothing_else_sees_the_plants(house, ready, held, claude):
    claude.script(look("search_entities", domain="automation"), answer(NOTHING))
    before = await ready(FAULTY, api_key=claude.key)
    events = async_capture_events(house.hass, "brain_finding")
    task = await held.begin(house)
    await house.brain.checks.async_run()
    await house.service("analyse")
    assert "automation.broken" in claude.sent
    assert not any(plant in claude.sent for plant in IDS)
    with pytest.raises(ServiceValidationError, match="already under way"):
        await rehearse(house)
    whole_pass = asyncio.create_task(house.service("run_checks"))
    held.go.set()
    await asyncio.gather(task, whole_pass)
    assert (await as_it_is(house), events) == (before, [])


async def test_no_plant_does_anything_even_by_hand(house, ready, held):
    hass, before = house.hass, await ready()
    task = await held.begin(house)
    plants = [f"automation.{plant_id}" for plant_id in IDS]
    assert [hass.states.get(plant).state for plant in plants] == ["on"] * len(PLAN)
    runs = async_capture_events(hass, "automation_triggered")
    calls = async_capture_events(hass, EVENT_CALL_SERVICE)
    tried = []
    for plant in PLAN:
        if event := plant.trigger.get("event_type"):
            hass.bus.async_fire(event)
    hass.states.async_set(f"sensor.{GONE}", "1")
    hass.states.async_remove(f"sensor.{GONE}")
    house.go(1, "03:00", 1)
    async_fire_time_changed(hass)
    for skip in (False, True):
        data = {"entity_id": plants, "skip_condition": skip}
        await hass.services.async_call("automation", "trigger", data, blocking=True)
        await asyncio.sleep(0)
        tried.append(len(runs))
    # Core announces a run by hand before its first step, which is the stop.
    assert tried == [0, len(PLAN)]
    assert {call.data["service"] for call in calls} == {"trigger"}
    held.go.set()
    assert scores((await task)["checks"]) == (1.0, 1.0)
    assert await as_it_is(house) == before


async def test_the_journal_and_undo_never_meet_it(house, ready):
    await ready()
    writer = house.brain.writer
    for n in range(MAX_EDITS):
        config = {**NEW, "id": f"n{n}", "alias": f"N{n}"}
        await writer.async_add("automation", [config], title=f"N{n}", origin={})
    edits, journal = writer.edits, sorted(house.stored("journal").iterdir())
    await rehearse(house)
    assert (writer.edits, sorted(house.stored("journal").iterdir())) == (edits, journal)
    await house.service("undo")
    assert [edit.undone for edit in writer.edits[:2]] == [True, False]


@pytest.mark.parametrize("rewrite", [False, True], ids=["typed", "saved_by_the_editor"])
async def test_an_edit_in_between_is_kept(house, ready, held, rewrite):
    await ready(FAULTY)
    task = await held.begin(house)
    planted, typed = house.automations.read_bytes(), b"# Mine too\r\n- " + json.dumps(NEW).encode()
    if rewrite:
        mine, first, *rest = parse_yaml(planted.decode("utf-8-sig"))
        house.automations.write_text(dump([mine, {**first, "mode": "queued"}, *rest, NEW]))
    else:
        house.automations.write_bytes(planted + typed)
    held.go.set()
    await task
    kept = dump([mine, NEW]).encode() if rewrite else FAULTY + b"\r\n" + typed
    after = await as_it_is(house)
    assert (after["file"], after["mentions"]) == (kept, [])


async def test_a_file_broken_in_between_is_cleared_once_it_is_mended(house, ready, held):
    before = await ready()
    task = await held.begin(house)
    planted = house.automations.read_bytes()
    house.automations.write_bytes(planted + b"- [")
    held.go.set()
    with pytest.raises(HomeAssistantError, match="could not take the rehearsal's"):
        await task
    await house.run_checks()
    assert (await house.service("list_findings"))["findings"] == []
    house.automations.write_bytes(planted)
    await house.call("automation.reload")
    assert await as_it_is(house) == before


async def test_it_clears_up_after_an_error(house, ready, held):
    before = await ready(FAULTY)
    held.error = RuntimeError("No memory")
    held.go.set()
    with pytest.raises(HomeAssistantError, match=r"rehearsal failed.*No memory"):
        await rehearse(house)
    assert await as_it_is(house) == before


async def test_an_unload_waits_until_it_has_cleared_up(house, ready, held):
    before = await ready(restarted=True)
    task = await held.begin(house)
    unload = asyncio.create_task(house.stop_brain())
    while not house.brain[Rehearsal]._task.done():  # noqa: ASYNC110
        await asyncio.sleep(0)
    held.go.set()
    await unload
    assert house.automations.read_bytes() == before["file"]
    with pytest.raises(HomeAssistantError, match="stopped before"):
        await task
    await house.start_brain()
    assert await as_it_is(house) == before


@pytest.mark.parametrize("left", ["all", "no_journal", "registry"])
async def test_the_next_start_clears_what_a_crash_left(house, ready, held, tmp_path, left):
    before = await ready(b"" if left == "no_journal" else FAULTY, restarted=True)
    task = await held.begin(house)
    planted, journal = house.automations.read_bytes(), house.folder / planting.FOLDER
    shutil.copytree(journal, tmp_path / "journal")
    held.go.set()
    await task
    await house.stop_brain()
    house.automations.write_bytes(planted)
    await house.call("automation.reload")
    await restore_state.async_get(house.hass).async_dump_states()
    if left == "all":
        shutil.copytree(tmp_path / "journal", journal)
    elif left == "registry":
        house.automations.write_bytes(before["file"])
        await house.call("automation.reload")
    await house.start_brain()
    assert await as_it_is(house) == before


async def test_an_unreadable_record_gets_a_repair_and_the_plants_still_go(house, ready, held):
    await ready(b"", restarted=True)
    task = await held.begin(house)
    planted, journal = house.automations.read_bytes(), house.folder / planting.FOLDER
    held.go.set()
    await task
    await house.stop_brain()
    house.automations.write_bytes(planted)
    await house.call("automation.reload")
    journal.mkdir()
    (journal / "cut.json").write_text("{")
    await house.start_brain()
    assert "brain_test_" not in house.automations.read_text()
    (issue,) = [i for (_, name), i in ir.async_get(house.hass).issues.items() if "store_" in name]
    assert "rehearsal" in issue.translation_placeholders["lost"]
    assert (house.folder / issue.translation_placeholders["file"] / "cut.json").read_text() == "{"


@pytest.mark.parametrize(
    ("spoil", "sentence"),
    [
        (lambda file: file.unlink(), "There is no automations.yaml"),
        (lambda file: file.with_name("configuration.yaml").write_text(""), "does not load"),
        (lambda file: file.chmod(0o444), "read-only"),
        (lambda file: file.write_text("- ["), "cannot read automations.yaml"),
    ],
)
async def test_a_refusal_is_a_sentence(house, ready, spoil, sentence):
    await ready()
    spoil(house.automations)
    content = house.automations.exists() and house.automations.read_bytes()
    with pytest.raises(CommandError, match=sentence):
        await house.ws("rehearse", confirm=True)
    assert (house.automations.exists() and house.automations.read_bytes()) == content
    assert mentions(house) == []


async def test_an_automation_that_has_a_plants_id_stays(house, ready):
    before = await ready(dump([{**NEW, "id": IDS[0]}]).encode())
    with pytest.raises(CommandError, match="already in use"):
        await house.ws("rehearse", confirm=True)
    assert await as_it_is(house) == before


async def test_the_analyst_is_scored_blind_and_files_nothing(house, ready, claude):
    def suspects(body):
        """Blame the wrong hours, the control and the owner's own automation."""
        sent = json.dumps(body["messages"]).replace("\\", "")
        shown = re.findall(rf'"(automation\.{PREFIX}\d)": {{"triggers": \[(.*?)\]', sent)
        blamed = [name for name, trigger in shown if "03:00" in trigger or f"{PREFIX}d" in trigger]
        row = {"title": "Cannot work", "detail": "Mend it.", "severity": "serious"}
        findings = [{**row, "entity_ids": [name]} for name in (*blamed, "automation.broken")]
        guesses = [{"question": "Is it a test?", "entity_ids": []}]
        return answer({"summary": "Three.", "findings": findings, "guesses": guesses})

    phone = async_mock_service(house.hass, "notify", "mobile_app_phone")
    before = await ready(FAULTY, api_key=claude.key, notify_service="notify.mobile_app_phone")
    claude.script(suspects, error(400, "No credit"))
    rows, told = await house.service("list_findings"), len(phone)
    assert "The analyst is scored too" in (await house.service("rehearse"))["explanation"]
    assert claude.requests == []
    analyst = (await rehearse(house))["analyst"]
    assert (scores(analyst), analyst["tokens"]) == ((0.5, 0.25), TOKENS)
    assert [row["id"] for row in analyst["false_alarms"]] == [f"{PREFIX}healthy"]
    assert not any(name in claude.sent for name in (*IDS, GONE))
    failed = await rehearse(house)
    assert (scores(failed["checks"]), failed["analyst"]) == ((1.0, 1.0), None)
    assert re.search(r"analyst was not scored.*No credit", failed["summary"])
    assert await as_it_is(house) == before
    assert (await house.service("list_findings"), len(phone)) == (rows, told)
    assert (await house.ws("insights/list"))["insights"] == []


async def test_plants_that_cannot_be_cut_out_are_logged_at_the_next_start(
    house, ready, held, caplog
):
    await ready(restarted=True)
    task = await held.begin(house)
    planted = house.automations.read_bytes()
    house.automations.write_bytes(planted + b"- [")
    held.go.set()
    with pytest.raises(HomeAssistantError, match="could not take the rehearsal"):
        await task
    caplog.clear()
    await house.restart_brain()
    assert "could not take the rehearsal" in caplog.text
    house.hass.set_state(CoreState.starting)
    house.automations.write_bytes(planted)
    await house.hass.config_entries.async_remove(house.entry.entry_id)
    assert house.automations.read_bytes() == planted
    assert not (house.folder / planting.FOLDER).exists()
