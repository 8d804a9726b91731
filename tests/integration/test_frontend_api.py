"""The frontend's API functions and their types agree with brAIn's commands and views.

Each function sends its command to a real Core, whose schema must take it, and each answer must fit
the declared type. The test also fails for a command that it does not send, and for a declared field
that no answer fills: add the call, or put something in the house that fills the field.
"""

from dataclasses import replace
from unittest.mock import patch

from homeassistant.core import CoreState
import pytest

from custom_components.brain.base.message import Message
from custom_components.brain.base.span import Span
from custom_components.brain.checks import catalogue
from custom_components.brain.checks.chart import Chart, Line, Role
from custom_components.brain.features.captures.workflow import Captures
from custom_components.brain.features.conditions.kind import CONDITION
from custom_components.brain.features.routines.kind import ROUTINE, Habit
from custom_components.brain.features.routines.producer import RoutineProducer
from custom_components.brain.features.scenes.kind import SCENES
from custom_components.brain.findings.scoring import marks
from custom_components.brain.proposals.admission import queued
from custom_components.brain.proposals.trial import Tally
from tests.integration.stores.test_formats import ANALYSIS, ROUTINES, fill_every_store
from tests.support import messages_api as api
from tests.support.frontend import running
from tests.support.lighting import add_bulb

LABEL = Message("forecasts_battery_level")
CHART = Chart(
    description=LABEL,
    unit="%",
    lines=(Line(role=Role.READING, label=LABEL, points=((0, 9), (60, None))),),
    band=((0, 8, 10),),
    band_label=LABEL,
    moment=60,
    moment_label=LABEL,
)
GUARDED = """
mode: single
triggers: {trigger: state, entity_id: light.fought}
conditions: {condition: state, entity_id: light.fought, state: "on"}
actions: {delay: 5}
"""


@pytest.fixture
def page(house):
    with running(house) as frontend:
        yield frontend


async def test_every_command_and_answer_is_as_the_frontend_declares(house, claude, page, tmp_path):
    await fill_every_store(house, claude)
    await read_everything(page)
    await house.hass.async_start()
    await house.settle()
    for use in (use_proposals, use_findings, use_model, use_tools):
        await use(house, claude, page)
        await read_everything(page)
    await plant_rare_states(house)
    with patch.object(catalogue, "SHADOW", frozenset({"registry.hardware_name"})):
        await read_everything(page)
    await use_after_a_gap(house, page)
    assert page.uncalled() == []
    page.check_types(tmp_path)


async def read_lists(page):
    for name in ("proposals", "findings", "insights"):
        await page.load(f"{name}/api.subscribe{name.title()}")


async def read_everything(page):
    await read_lists(page)
    for name in ("diagnostics", "captures", "memory"):
        await page.load(f"{name}/api.{name}")


async def use_proposals(house, claude, page):
    for name in ("colour", "status_led", "heater"):
        await add_bulb(house.hass, name, "hs")
    await house.run_checks()
    listed = await page.load("proposals/api.subscribeProposals")
    cards = {card["producer"]: card for card in listed["proposals"]}
    playbook, condition = cards["playbook"], cards["condition"]
    target = playbook["playbook"]["groups"][-1]["targets"][0]
    await page.call("playbooks/api.tick", playbook["id"], target["entity_id"], True)
    await page.call("playbooks/api.rehearse", playbook["id"])
    await page.call("proposals/api.startTrial", condition["id"])
    condition = await page.call("proposals/api.stopTrial", condition["id"])
    edit = await page.call("proposals/api.accept", condition)
    await page.call("shared/edits.undo", edit["edit_id"])
    await page.call("proposals/api.decline", cards["one_off"]["id"], "No")
    await page.call("diagnostics/api.resume", "routine")
    (room,) = await page.call("scenes/api.listRooms")
    await page.call("scenes/api.design", room["area_id"])
    await page.call("ask/api.ask", "Design scenes for the lounge")
    one_offs = {row["status"]: row["id"] for row in listed["one_offs"]}
    await house.call("automation.turn_off", entity_id="all")
    await page.load("proposals/api.subscribeProposals")
    await page.call("one-offs/api.remove", one_offs["armed"])
    await page.call("one-offs/api.dismiss", one_offs["refused"])


async def use_findings(house, claude, page):
    await page.call("shared/pass.runChecks")
    listed = await page.load("findings/api.subscribeFindings")
    first = listed["findings"][0]
    await page.call("findings/api.snooze", first["id"], 24, first["revision"])
    ended = await page.call("findings/api.end", first, "fixed", "")
    await page.call("findings/api.undoEnding", ended["ending_id"])
    await page.call("findings/api.end", first, "wrong", "It is a spare")
    await page.call("findings/api.answerGuess", listed["guesses"][0]["id"], True)
    settled = (await page.load("diagnostics/api.diagnostics"))["settled"]
    await page.call("diagnostics/api.unsettle", settled[0])


def mixed_marks(labels, _):
    """Score a rehearsal with a hit, a miss and a false alarm."""
    hit, missed, stray, *_ = labels
    return marks([hit, missed], [hit, stray])


async def use_model(house, claude, page):
    claude.script(api.answer(ANALYSIS), api.answer(ANALYSIS))
    await page.call("insights/api.analyse")
    insights = (await page.load("insights/api.subscribeInsights"))["insights"]
    for insight in insights:
        await page.call("insights/api.dismiss", insight["id"])
    await page.call("rehearsal/api.plan")
    with patch("custom_components.brain.features.rehearsal.workflow.marks", mixed_marks):
        await page.call("rehearsal/api.rehearse")
    capture = (await page.load("captures/api.captures"))["captures"][0]["id"]
    for name in ("read", "exported", "remove"):
        await page.call(f"captures/api.{name}", capture)
    await page.call("captures/api.enable", False)


async def use_tools(house, claude, page):
    memory = await page.call("memory/api.remember", "The gate sticks")
    await page.call("memory/api.rewrite", "The gate is mended", memory["revision"])
    await page.call("report/api.report", True)
    await page.call("replay/api.runReplay", {"days": 14, "entity_id": "automation.late"})
    await page.call("replay/api.runReplay", {"days": 14, "yaml": GUARDED})
    today = await page.call("activity/api.listActivity", {"search": "", "offset": 0})
    chosen = {"date": today["date"], "until": today["end"], "cause": today["causes"][0]["cause"]}
    await page.call("activity/api.listActivity", {"search": "lamp", "offset": 1, **chosen})


async def use_after_a_gap(house, page):
    await house.stop_brain()
    await read_lists(page)
    house.go(11, "12:00")
    await house.call("recorder.purge", keep_days=0)
    await house.recorded()
    await house.recorded()
    house.hass.set_state(CoreState.starting)
    await house.start_brain()
    await page.call("activity/api.listActivity", {"search": "", "offset": 0})
    await house.hass.async_start()
    await house.settle()
    await read_everything(page)


async def plant_rare_states(house):
    """Hand the views what would take weeks of living, or a broken disk, to bring about."""
    brain = house.brain
    store, rows = brain.offers.store, brain.findings.rows
    for number, (key, row) in enumerate(rows.items()):
        hit = replace(row.members[0], chart=CHART, link="/config")
        rows[key] = replace(row, members=(hit,) * (1 + number % 2))
    room = Habit(ROUTINES[-1])
    card = next(card for card in store.of(ROUTINE) if card.trial)
    store.open[card.id] = replace(
        card,
        payload=room,
        trial=replace(card.trial, entities={"light.hall": Tally()}),
        replay=replace(card.replay, reason=LABEL, notes=(LABEL,), gaps=(Span(0, 60),)),
    )
    previews = brain[RoutineProducer].questions.previews
    for key, preview in previews.items():
        previews[key] = preview._replace(candidate=replace(preview.candidate, payload=room))
    brain.offers.near_misses[CONDITION] = (queued(card),)
    await brain.offers.async_withdraw(store.of(SCENES)[0].id, LABEL)
    brain[Captures].problem = brain.status.failures["routines"] = LABEL
    brain.status.progress = 0.5
