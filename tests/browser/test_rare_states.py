"""States that the demo house passes too fast or never reaches, made by altering Core's answers."""

import re

from playwright.sync_api import expect
import pytest

from tests.support.pages import (
    DUSK,
    HALL,
    MARKUP,
    SMALL_PHONE,
    STUDY,
    altered,
    button,
    proposal_for,
    question_about,
    row_of,
    toast,
    too_wide,
)

pytestmark = pytest.mark.slow

BOARDS = ("brain/proposals/subscribe", "brain/findings/subscribe")


def test_the_backfill_shows_its_progress(core, open_page):
    def alter(command, message):
        if command == "brain/proposals/subscribe" and "event" in message:
            message["event"]["proposals"] = []
            message["event"]["status"] |= {"phase": "reading", "progress": 0.4}

    page = altered(open_page(core, "/manifest.json"), "/brain", alter)
    bar = page.get_by_role("progressbar", name="Reading your history")
    expect(bar).to_have_attribute("aria-valuenow", "40")
    expect(page.get_by_text("No proposals right now")).to_have_count(0)


def test_a_finished_trial_that_cannot_be_graded_shows_no_zeros(start_core, open_page):
    core = start_core()
    proposal = core.owner.ws("brain/proposals/trial", proposal_id=proposal_for(core, HALL)["id"])
    silence = dict.fromkeys(("agreed", "nothing", "opposite"))
    trial = proposal["trial"] | silence | {"finished": True, "reason": "No history was kept."}

    def alter(command, message):
        if command == "brain/proposals/subscribe" and "event" in message:
            message["event"]["proposals"] = [proposal | {"trial": trial}]

    row = row_of(altered(open_page(core, "/manifest.json"), "/brain", alter), proposal)
    expect(row.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "100")
    expect(row.get_by_text("No history was kept.")).to_be_visible()
    expect(row.locator("brain-trial").get_by_role("listitem")).to_have_count(0)
    expect(button(row, "Keep it")).to_be_visible()


def test_a_trial_of_several_things_and_a_routine_to_remove(core, open_page):
    hall, dusk = proposal_for(core, HALL), proposal_for(core, DUSK)
    entities = [
        {"entity_id": HALL, "name": MARKUP, "agreed": 4, "nothing": 1, "opposite": 0},
        {"entity_id": DUSK, "name": "Shelf strip", "agreed": 2, "nothing": 1, "opposite": 2},
    ]
    trial = {"started": hall["created"], "ends": "2999-01-01T00:00:00+00:00", "finished": True}
    trial |= {"agreed": 6, "nothing": 2, "opposite": 2, "pending": 0, "entities": entities}
    tried = hall | {"status": "trialling", "trial": trial | {"reason": None, "summary": "Ten."}}
    edits = {"entity_id": "automation.dusk", "name": "Dusk", "removes": True}
    removal = dusk | {"edits": edits, "diff": "-- id: dusk\n-  alias: Dusk", "strip": None}

    def alter(command, message):
        if command == "brain/proposals/subscribe" and "event" in message:
            message["event"]["proposals"] = [tried, removal]

    page = altered(open_page(core, "/manifest.json", **SMALL_PHONE), "/brain", alter)
    table = page.get_by_role("table", name="The trial, thing by thing")
    expect(table.get_by_role("rowheader")).to_have_text([MARKUP, "Shelf strip"])
    expect(table.get_by_role("cell")).to_have_text(list("410212"))
    expect(table.get_by_role("columnheader", name="Wrong: you did the opposite")).to_be_visible()
    row = row_of(page, removal)
    expect(button(row, "Remove it")).to_be_visible()
    expect(row).not_to_contain_text(re.compile("ones you want|The exact YAML"))
    assert too_wide(page) == page.errors == []


def test_a_question_without_its_routine_explains_itself_and_a_withdrawal_is_named(core, open_page):
    question = question_about(core, STUDY) | {"routine": None}
    withdrawn = {"title": MARKUP, "reason": "The automation “Dusk” already does this."}

    def alter(command, message):
        if command == "brain/proposals/subscribe" and "event" in message:
            message["event"]["questions"] = [question]
            message["event"]["status"]["withdrawn"] = [withdrawn]

    page = altered(open_page(core, "/manifest.json", **SMALL_PHONE), "/brain", alter)
    row = page.get_by_role("article", name=question["ask"])
    expect(row).to_contain_text(question["question"])
    expect(button(row, "Yes")).to_be_visible()
    note = page.locator("details", has_text="Withdrawn by brAIn this week (1)")
    expect(note.get_by_text(MARKUP)).to_be_visible()
    expect(note.get_by_text(withdrawn["reason"])).to_be_visible()
    assert too_wide(page) == page.errors == []


def test_an_error_can_be_retried_and_a_paused_producer_resumed(core, open_page):
    core.owner.ws("brain/run_checks")
    broken, paused = True, True

    def alter(command, message):
        nonlocal paused
        if command == "brain/scorecard/resume":
            paused = not message["success"]
        elif command in BOARDS and "event" in message:
            # The first event reloads the tab too, and would race with the press on Try again.
            message["type"] = "ignored"
        elif command == "brain/diagnostics" and broken:
            message |= {"success": False, "error": {"code": "unknown_error", "message": "Oh no"}}
        elif command == "brain/diagnostics":
            message["result"]["scorecard"][0]["paused"] = paused

    page = altered(open_page(core, "/manifest.json"), "/brain/diagnostics", alter)
    expect(page.get_by_text("Oh no")).to_be_visible()
    broken = False
    button(page, "Try again").click()

    scorecard = page.get_by_role("region", name="Scorecard")
    scorecard.get_by_role("button", name="Resume").click()
    expect(toast(page)).to_contain_text("Resumed")
    expect(scorecard.get_by_text("Paused")).to_have_count(0)
    expect(scorecard.get_by_role("listitem").first).to_be_focused()
