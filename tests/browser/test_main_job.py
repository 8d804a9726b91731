"""A habit becomes a running automation, and goes away again, in the real frontend."""

import re

from playwright.sync_api import expect
import pytest

from tests.support.browser import wait_for
from tests.support.pages import (
    BEDROOM,
    DUSK,
    HALL,
    button,
    focused,
    proposal_for,
    proposals,
    row_of,
    tab_to,
    toast,
)


def automation_of(core, proposal):
    states = core.owner.get("/api/states")
    return next((s for s in states if s["attributes"].get("id") == proposal["config"]["id"]), None)


def test_add_see_trial_enable_and_undo(start_core, open_page):
    core = start_core(brain=False)
    file = core.folder / "automations.yaml"
    before = file.read_bytes()

    page = open_page(core, "/config/integrations/dashboard")
    page.get_by_role("button", name="Add integration").click()
    page.locator("dialog-add-integration input").fill("brAIn")
    page.locator("dialog-add-integration").get_by_text("brAIn", exact=True).click()
    page.get_by_role("button", name="Submit").click()
    page.get_by_role("button", name=re.compile("finish", re.IGNORECASE)).click()
    page.locator("ha-sidebar").get_by_text("brAIn").click()

    proposal = proposal_for(core, HALL)
    row = row_of(page, proposal)
    expect(row).to_contain_text(proposal["evidence"])
    row.get_by_text("The exact YAML").click()
    shown = row.get_by_role("group", name="The exact YAML").text_content()

    button(row, "Try it for a week").click()
    expect(row.get_by_text("Day 1 of 7")).to_be_visible()
    expect(row.locator("brain-trial").get_by_role("listitem")).to_have_text(
        ["Saved a press 0", "Wrong: you did nothing 0", "Wrong: you did the opposite 0"]
    )
    assert file.read_bytes() == before

    button(row, "Keep it").click()
    expect(button(toast(page), "Undo")).to_be_visible()
    expect(row).to_have_count(0)
    assert automation_of(core, proposal)["state"] == "on"
    assert file.read_bytes().startswith(before)
    assert file.read_text("utf-8").endswith(shown)

    toast(page).get_by_role("link", name="Open automation").click()
    expect(
        page.locator("ha-automation-editor").get_by_text(proposal["title"]).first
    ).to_be_visible()
    page.go_back()
    button(toast(page), "Undo").click()
    expect(button(row, "Try it for a week")).to_be_visible()
    assert file.read_bytes() == before
    wait_for(lambda: automation_of(core, proposal) is None)
    assert core.errors() == []


def test_the_same_by_keyboard_never_loses_the_focus(core, open_page):
    file = core.folder / "automations.yaml"
    before = file.read_bytes()
    proposal = proposal_for(core, HALL)
    page = open_page(core, "/brain")
    row = row_of(page, proposal)

    def press(target):
        tab_to(page, target)
        page.keyboard.press("Enter")

    press(button(row, "Try it for a week"))
    expect(row.get_by_role("heading")).to_be_focused()

    press(button(row, "No thanks"))
    expect(row.get_by_label("Why not?")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(row, "No thanks")).to_be_focused()

    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(toast(page)).to_be_focused()
    assert automation_of(core, proposal)["state"] == "on"

    page.keyboard.press("Tab")
    expect(button(toast(page), "Undo")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(toast(page), "Undo")).to_have_count(0)
    expect(toast(page)).to_be_focused()
    expect(row).to_be_visible()
    assert file.read_bytes() == before

    press(button(toast(page), "Dismiss"))
    expect(page.get_by_role("main", name="Proposals")).to_be_focused()
    assert page.errors == []


@pytest.mark.slow
def test_undo_is_offered_for_five_minutes_and_then_in_diagnostics(core, open_page):
    proposal = proposal_for(core, HALL)
    page = open_page(core, "/manifest.json")
    page.clock.install()
    page.goto("/brain")
    button(row_of(page, proposal), "Enable it").click()
    expect(button(toast(page), "Undo")).to_be_visible()
    page.clock.fast_forward("04:30")
    expect(button(toast(page), "Undo")).to_be_visible()
    page.clock.fast_forward("00:31")
    expect(toast(page)).to_have_count(0, timeout=1000)

    page.get_by_role("link", name="Diagnostics").click()
    expect(page).to_have_url(re.compile("/brain/diagnostics$"))
    page.get_by_role("region", name="Changes to your files").get_by_role("button").click()
    assert proposal_for(core, HALL)["id"] == proposal["id"]


@pytest.mark.slow
def test_a_refusal_is_a_sentence_with_the_yaml_to_copy_on_plain_http(core, open_page):
    proposal = proposal_for(core, HALL)
    page = open_page(core, "/brain", permissions=["clipboard-read", "clipboard-write"])
    row = row_of(page, proposal)
    expect(row).to_be_visible()
    page.evaluate("window.board = navigator.clipboard; delete Navigator.prototype.clipboard")

    file = core.folder / "automations.yaml"
    before = file.read_bytes()
    file.write_text("not: a list\n")
    try:
        button(row, "Enable it").click()
        expect(row.get_by_role("alert")).to_contain_text("automations.yaml")
    finally:
        file.write_bytes(before)
    expect(button(row, "Enable it")).to_be_focused()

    button(row, "Copy").click()
    expect(row.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("board.readText()") == proposal["yaml"]


@pytest.mark.slow
def test_a_restart_keeps_a_trial_a_decline_and_an_accept_that_can_be_undone(start_core, open_page):
    core = start_core()
    core.owner.ws("brain/run_checks")
    file = core.folder / "automations.yaml"
    before = file.read_bytes()
    tried, declined, accepted = (proposal_for(core, entity) for entity in (HALL, BEDROOM, DUSK))
    note = "We <b>sleep in</b> {{ sometimes }}"
    page = open_page(core, "/demo-house")

    button(row_of(page, tried), "Try it for a week").click()
    button(row_of(page, declined), "No thanks").click()
    page.get_by_label("Why not?").fill(note)
    page.keyboard.press("Enter")
    expect(row_of(page, declined)).to_have_count(0)
    assert focused(page).text_content() in {p["title"] for p in proposals(core).values()}
    button(row_of(page, accepted), "Enable it").click()
    expect(button(toast(page), "Undo")).to_be_visible()

    core.restart()
    core.owner.ws("brain/run_checks")
    assert not {BEDROOM, DUSK} & proposals(core).keys()
    assert automation_of(core, accepted)["state"] == "on"

    panel = open_page(core, "/brain")
    expect(row_of(panel, tried).get_by_text("Day 1 of 7")).to_be_visible()
    panel.get_by_role("link", name="Diagnostics").click()
    expect(panel.get_by_role("region", name="Your answers")).to_contain_text(note)
    button(panel, f"Undo: {accepted['title']}").click()

    # The dashboard has been open all along, and hears of the undo without a refresh.
    expect(row_of(page, accepted)).to_be_visible()
    assert file.read_bytes() == before
    assert panel.errors == core.errors() == []
