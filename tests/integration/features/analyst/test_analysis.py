"""The analyst and the ask bar, through the real SDK and a mock of its API."""

import asyncio
from datetime import timedelta
import json
from unittest.mock import patch

from homeassistant.core import CoreState
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.util import dt as dt_util
import httpx
import pytest
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.brain.features.analyst import store
from custom_components.brain.features.analyst.views import list_view
from custom_components.brain.language.briefings import Briefings
from tests.support.checks import catalogue_of, leak_check
from tests.support.household import CommandError
from tests.support.messages_api import TOKENS, answer, cut_off, error, look
from tests.support.notifying import issues, pass_time, report, run_pass, todo_items

FREEZER = "sensor.freezer"
TITLE = "The freezer {{ 1 + 1 }} is {warm}"
WARM = {"title": TITLE, "detail": "Defrost it.", "severity": "serious", "entity_ids": [FREEZER]}
SPARE = {"question": "Is the freezer a spare?", "entity_ids": [FREEZER]}


def says(*findings, guesses=(), summary="One thing."):
    return answer({"summary": summary, "findings": list(findings), "guesses": list(guesses)})


@pytest.fixture
def add(house, claude):
    async def add_brain(*steps, **options):
        report(house, "freezer", state="-9")
        claude.script(*steps)
        await house.add_brain(api_key=claude.key, **options)

    return add_brain


@pytest.fixture
def held(claude, monkeypatch):
    """Keep each request waiting until `held.go` is set."""
    send, arrived = httpx.AsyncHTTPTransport.handle_async_request, asyncio.Event()
    arrived.go = asyncio.Event()

    async def handle(transport, request):
        arrived.set()
        await arrived.go.wait()
        return await send(transport, request)

    monkeypatch.setattr(httpx.AsyncHTTPTransport, "handle_async_request", handle)
    return arrived


def briefing(claude):
    content = claude.requests[-1]["messages"][0]["content"]
    return json.loads((content if isinstance(content, str) else content[0]["text"]).splitlines()[1])


async def insights(house):
    return (await house.ws("insights/list"))["insights"]


async def rows(house):
    return (await house.service("list_findings"))["findings"]


async def test_what_it_finds_goes_through_the_same_stores_with_the_runs_id(house, add):
    events = async_capture_events(house.hass, "brain_finding")
    calls = async_mock_service(house.hass, "notify", "mobile_app_phone")
    house.go(0, "12:00")
    invented = WARM | {"entity_ids": ["sensor.invented"]}
    steps = look("get_state", entity_id=FREEZER), says(WARM, invented, guesses=[SPARE])
    await add(*steps, notify_service="notify.mobile_app_phone")
    insight = await house.service("analyse", question=" Is the food safe? ")
    run_id = insight["id"]
    assert (insight["status"], insight["question"]) == ("done", "Is the food safe?")
    assert (insight["summary"], insight["tokens"]) == ("One thing.", 2 * TOKENS)
    assert ["does not exist" in line for line in insight["left_out"]] == [True]
    await run_pass(house)
    await house.restart_brain()
    assert await insights(house) == [insight]
    listed = await house.service("list_findings")
    (row,), (guess,) = listed["findings"], listed["guesses"]
    assert insight["findings"] == [{"id": row["id"], "title": TITLE, "open": True}]
    assert (row["run_id"], guess["run_id"], row["subjects"]) == (run_id, run_id, [FREEZER])
    (item,) = await todo_items(house)
    assert item["summary"] == "The analyst has a finding about freezer"
    assert (len(events), len(calls), len(issues(house))) == (1, 1, 1)
    await house.press("todo.remove_item", "todo.brain", item=row["id"])
    await house.ws("guesses/answer", guess_id=guess["id"], answer=True)
    tab = await house.ws("diagnostics")
    assert [(item["ending"], item["run_id"]) for item in tab["settled"]] == [("wrong", run_id)]
    assert [run["id"] for run in tab["model"]["runs"]] == [run_id]
    score = tab["checks"][-1]
    assert (score["id"], score["open"], score["wrong"]) == ("analyst.finding", 0, 1)
    assert score["guesses"] == {"asked": 1, "yes": 1, "no": 0}
    await house.ws("insights/dismiss", insight_id=run_id)
    assert await insights(house) == []
    with pytest.raises(CommandError, match="no longer"):
        await house.ws("insights/dismiss", insight_id=run_id)


@pytest.mark.parametrize(("ending", "later"), [("wrong", 0), ("fixed", 1)])
async def test_a_wrong_row_stays_away_and_a_fixed_one_for_a_week(house, add, ending, later):
    await add(says(WARM, guesses=[SPARE]), says(WARM | {"title": "Thawing"}, guesses=[SPARE]))
    (row,) = (await house.service("analyse"))["findings"]
    await house.ws("findings/end", finding_id=row["id"], ending=ending)
    await run_pass(house)
    again = await house.service("analyse")
    assert (again["findings"], again["guesses"], await rows(house)) == ([], [], [])
    assert ending in again["left_out"][0]
    house.go(8, "12:00")
    await house.service("analyse")
    assert len(await rows(house)) == later


async def test_an_empty_answer_is_a_good_one_and_clears_nothing(house, add):
    await add(says(WARM), says(summary=""))
    await house.service("analyse")
    insight = await house.service("analyse")
    assert (insight["status"], insight["summary"]) == ("done", "The analyst has nothing to add.")
    assert len(await rows(house)) == 1


async def test_it_is_told_the_measures_and_what_could_not_be_looked_at(house, add, claude):
    await add(says(), disabled_checks=["devices.frozen"])
    await house.service("remember", text="The freezer is in the garage")
    await house.service("analyse")
    told = briefing(claude)
    assert told["memory"] == ["2026-06-01: The freezer is in the garage"]
    assert "devices.frozen" in told["could_not_look"]
    measures = (await house.ws("diagnostics"))["measures"]
    assert [m["detail"][:100] for m in told["measures"]] == [m["detail"][:100] for m in measures]
    assert {"disk": {"total_gb": 32, "free_gb": 20}} in [m["figures"] for m in told["measures"]]


async def test_it_is_told_open_and_settled_rows_but_nothing_of_a_check_on_trial(house, add, claude):
    visible, trial = leak_check(), leak_check("devices.trial", "damp")
    report(house, "sink", "bath")
    report(house, "wall", "floor", state="damp")
    with catalogue_of(visible, trial):
        await add(says(WARM | {"entity_ids": ["sensor.wall"]}))
        for row in await rows(house):
            if row["subjects"][0] in ("sensor.bath", "sensor.wall"):
                await house.ws("findings/end", finding_id=row["id"], ending="wrong")
    with catalogue_of(visible, trial, shadow=[trial.id]):
        await run_pass(house)
        assert (await house.ws("diagnostics"))["shadow"][0]["rows"] == 2
        insight = await house.service("analyse")
    told = briefing(claude)
    assert [row["title"] for row in told["open_findings"]] == ["sink is wet"]
    assert [(r["title"], r["ending"]) for r in told["settled_findings"]] == [
        ("bath is wet", "wrong")
    ]
    assert not any(word in claude.sent for word in ("is damp", trial.id))
    assert len(insight["findings"]) == 1


async def test_each_failure_ends_as_an_insight_that_says_why(house, add, claude):
    await add()
    reasons = set()
    for step in (error(529), cut_off(), says(WARM | {"severity": "critical"})):
        claude.script(step)
        insight = await house.service("analyse")
        assert (insight["status"], insight["summary"]) == ("failed", None)
        reasons.add(insight["reason"])
    house.hass.set_state(CoreState.starting)
    assert "still starting" in (await house.service("analyse"))["reason"]
    assert (len(reasons - {None}), len(await insights(house)), await rows(house)) == (3, 4, [])
    with pytest.raises(ServiceValidationError, match="1,001 characters"):
        await house.service("analyse", question="?" * 1001)


async def test_it_runs_on_an_ai_task_entity(house, local_model):
    report(house, "freezer", state="-9")
    local_model.script({"summary": "One thing.", "findings": [WARM], "guesses": []})
    await house.add_brain(ai_task_entity=local_model.entity_id)
    insight = await house.service("analyse")
    assert (insight["model"], insight["tokens"]) == (local_model.entity_id, None)
    assert [row["run_id"] for row in await rows(house)] == [insight["id"]]


async def test_runs_queue_and_a_restart_ends_them(house, add, held):
    await add(says(WARM))
    waiting = asyncio.create_task(house.service("analyse"))
    await held.wait()
    started = [await house.ws("insights/analyse", question=q) for q in (None, "A?", "B?")]
    assert [i["status"] for i in await insights(house)] == ["running"] * 3
    with pytest.raises(CommandError, match="already has 3"):
        await house.ws("insights/analyse", question="C?")
    with pytest.raises(CommandError, match="still working"):
        await house.ws("insights/dismiss", insight_id=started[0]["id"])
    await house.restart_brain()
    ended = await insights(house)
    assert [(i["status"], "restarted" in i["reason"]) for i in ended] == [("failed", True)] * 3
    assert await waiting == ended[-1]


async def test_a_row_answered_while_the_model_thinks_does_not_come_back(house, add, held):
    await add(says(WARM))
    held.go.set()
    (row,) = (await house.service("analyse"))["findings"]
    held.go.clear()
    held.clear()
    await house.ws("insights/analyse")
    await held.wait()
    await house.ws("findings/end", finding_id=row["id"], ending="wrong")
    held.go.set()
    await house.settle()
    assert ((await insights(house))[0]["status"], await rows(house)) == ("done", [])


async def test_the_schedule_is_off_by_default(house, add, claude):
    with catalogue_of():
        await add(says())
        await pass_time(house, 30, "12:00")
    assert (claude.requests, (await house.ws("insights/list"))["next_review"]) == ([], None)


async def test_the_schedule_keeps_its_time_across_restarts(house, add, claude):
    async def runs_by(day, clock):
        await pass_time(house, day, clock)
        return len(claude.requests)

    with catalogue_of():
        await add(says(), says(), error(400), analyst_interval_hours=24)
        assert await runs_by(0, "20:00") == 0
        await house.restart_brain()
        assert (await runs_by(0, "23:59"), await runs_by(1, "00:01")) == (0, 1)
        await house.restart_brain()
        assert await runs_by(1, "23:00") == 1
        await house.stop_brain()
        house.go(5, "12:00")
        await house.start_brain()
        assert (await runs_by(5, "12:05"), await runs_by(5, "12:11")) == (1, 2)
        assert (await runs_by(6, "12:12"), await runs_by(7, "12:13")) == (3, 4)
    assert [i["status"] for i in await insights(house)] == ["failed", "done", "done"]


async def test_the_ask_bar_routes_with_no_model(house):
    room = ar.async_get(house.hass).async_create("Lounge")
    for name in ("light.a", "light.b", "light.c"):
        await house.device(name)
        er.async_get(house.hass).async_update_entity(name, area_id=room.id)
    await house.add_brain()
    one_off = await house.ws("ask", text="Tell me when the guests leave")
    scenes = await house.ws("ask", text="Design scenes for the lounge")
    question = await house.ws("ask", text="What happens when the freezer warms up?")
    assert [r["route"] for r in (one_off, scenes, question)] == ["one_off", "scenes", "analyst"]
    await house.settle()
    listed, tab = await house.service("list_proposals"), await house.ws("insights/list")
    assert [row["id"] for row in listed["one_offs"]] == [one_off["one_off_id"]]
    assert scenes["proposal_id"] in [row["id"] for row in listed["proposals"]]
    (insight,) = tab["insights"]
    assert (insight["id"], insight["status"]) == (question["insight_id"], "failed")
    assert insight["reason"] == question["message"] == tab["explanation"]
    assert "none is set up" in insight["reason"]
    with pytest.raises(CommandError, match="Type a question"):
        await house.ws("ask", text=" ")
    with pytest.raises(CommandError, match="one room"):
        await house.ws("ask", text="Design scenes for the attic")


async def test_it_is_told_nothing_of_an_entity_that_has_since_been_ignored(house, add, claude):
    registry = er.async_get(house.hass)
    for name in ("safe", "still"):
        registry.async_get_or_create("sensor", "test", name, suggested_object_id=name)
    report(house, "safe", "still", state="1")
    safe, still = ({"entity_ids": [f"sensor.{name}"]} for name in ("safe", "still"))
    first = says(
        WARM | safe | {"title": "The safe is ajar"},
        WARM | still | {"title": "The still is hot"},
        WARM,
        guesses=[still | {"question": "Is the still legal?"}, SPARE],
    )
    await add(first, says())
    ajar, *_ = (await house.service("analyse"))["findings"]
    await house.ws("findings/end", finding_id=ajar["id"], ending="wrong")
    label = lr.async_get(house.hass).async_create("brain_ignore")
    for name in ("sensor.safe", "sensor.still"):
        registry.async_update_entity(name, labels={label.label_id}, new_entity_id=f"{name}_old")
    await house.service("analyse")
    told = briefing(claude)
    assert [row["title"] for row in told["open_findings"]] == [TITLE]
    assert [guess["question"] for guess in told["guesses"]] == [SPARE["question"]]
    assert told["settled_findings"] == []


async def test_an_ai_task_entity_is_shown_what_the_question_is_about(house, local_model):
    names = [f"meter_{number}" for number in range(300)]
    report(house, *names, "freezer", "freezer_door", "freezer_power", state="1")
    local_model.script({"summary": "Fine.", "findings": [], "guesses": []})
    await house.add_brain(ai_task_entity=local_model.entity_id)
    # Each is named in the briefing, so that more are mentioned than the listing can hold.
    for start in range(0, len(names), 30):
        await house.service("remember", text=" ".join(names[start : start + 30]))
    await house.service("analyse", question="Is the freezer cold enough?")
    assert f'"entity_id":"{FREEZER}"' in local_model.instructions[0]


async def test_a_slip_ends_as_an_insight_and_only_the_oldest_make_room(house, add, monkeypatch):
    monkeypatch.setattr(store, "MAX_INSIGHTS", 3)
    with catalogue_of(), patch.object(Briefings, "async_take", side_effect=KeyError("slip")):
        await add(analyst_interval_hours=24)
        for question in "ABC":
            assert "slip" in (await house.service("analyse", question=question))["reason"]
        await pass_time(house, 1, "00:01")
    assert [insight["question"] for insight in await insights(house)] == [None, "C", "B"]


async def test_no_review_falls_due_while_the_clock_is_in_doubt(house, add, claude):
    with catalogue_of():
        await add(says(), analyst_interval_hours=24)
        due = dt_util.utcnow() + timedelta(hours=25)
        house.go(-3, "12:00")
        async_fire_time_changed(house.hass, due)
        await house.settle()
    tab = await house.ws("insights/list")
    assert (claude.requests, tab["insights"], tab["next_review"]) == ([], [], None)


async def test_the_tab_is_empty_while_brain_is_not_loaded(hass):
    empty = {"insights": [], "model": None, "explanation": None, "next_review": None}
    assert list_view(hass, None) == empty
