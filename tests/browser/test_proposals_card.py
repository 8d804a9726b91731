"""The card on a dashboard: its picture, its options, its states and its editor."""

import re

from playwright.sync_api import expect
import pytest

from demo.accounts import GUEST
from tests.support.pages import (
    HALL,
    MARKUP,
    button,
    expect_marks,
    new_dashboard,
    pick_card,
    proposal_for,
    proposals,
    row_of,
    too_wide,
)

CARD = {"type": "custom:brain-proposals-card"}


def test_a_card_keeps_a_name_as_text_and_draws_each_mark_in_the_houses_time(core, open_page):
    proposal = proposal_for(core, HALL)
    days = proposal["strip"]["days"]
    page = open_page(core, "/demo-house", timezone_id="Asia/Tokyo")
    row = row_of(page, proposal)
    expect(row.get_by_role("heading")).to_contain_text(MARKUP)
    expect(row.locator("img, b")).to_have_count(0)

    expect_marks(row, proposal["strip"])

    row.get_by_text("Day by day").click()
    table = row.get_by_role("table")
    expect(table.get_by_role("rowheader")).to_have_count(len(days))
    expect(table).to_contain_text(re.compile(r"18:(3|4)\d"))
    assert page.errors == []


def test_nothing_scrolls_sideways_on_a_small_phone(core, open_page):
    small = {"width": 320, "height": 640}
    page = open_page(core, "/demo-house", size="phone", viewport=small, dark=True)
    expect(page.locator("brain-proposal").first).to_be_visible()
    assert too_wide(page) == []
    page.goto("/brain/proposals")
    expect(page.locator("brain-proposal").first).to_be_visible()
    assert too_wide(page) == []
    page.get_by_role("link", name="Diagnostics").click()
    expect(page.locator("brain-ledger-section")).to_be_visible()
    assert too_wide(page) == []


def test_a_non_admin_is_told_why_and_sees_nothing(core, open_page):
    page = open_page(core, "/demo-house", account=GUEST)
    card = page.locator("brain-proposals-card")
    expect(card.get_by_role("heading", name="Only administrators can see this")).to_be_visible()
    expect(card.locator("article, button")).to_have_count(0)
    expect(page.locator("ha-sidebar").get_by_text("brAIn")).to_have_count(0)


@pytest.mark.slow
def test_the_picker_previews_the_card_and_the_editor_saves_it(core, open_page):
    page = open_page(core, new_dashboard(core, "picker-test") + "/0?edit=1")
    entry = pick_card(page, "brAIn proposals")
    expect(entry.locator("brain-proposal").first).to_be_visible()
    assert entry.bounding_box()["height"] < 450
    entry.click(position={"x": 20, "y": 20})

    editor = page.locator("hui-dialog-edit-card")
    editor.get_by_role("textbox", name="Title").fill("Ideas")
    editor.get_by_role("spinbutton").fill("1")
    expect(editor.get_by_role("heading", name="Ideas")).to_be_visible()
    expect(editor.locator("brain-proposal")).to_have_count(1)
    editor.get_by_role("button", name="Save").click()

    more = f"{len(proposals(core)) - 1} more in brAIn"
    expect(page.locator("hui-view").get_by_text(more)).to_be_visible()
    (view,) = core.owner.ws("lovelace/config", url_path="picker-test")["views"]
    assert view["cards"] == [CARD | {"title": "Ideas", "max_proposals": 1}]


@pytest.mark.slow
def test_a_bad_config_names_the_option(core, open_page):
    cards = [CARD | {"titel": "Ideas"}, CARD | {"max_proposals": 0}, CARD | {"compact": "yes"}]
    page = open_page(core, new_dashboard(core, "bad-config", *cards) + "/0?edit=1")
    for sentence in (
        'Unknown option "titel"',
        '"max_proposals" must be a whole number',
        '"compact" must be true or false',
    ):
        expect(page.get_by_text(sentence)).to_be_visible()


@pytest.mark.slow
def test_an_empty_card_says_why_or_hides_until_there_is_something(start_core, open_page):
    core, edits = start_core(), []
    core.owner.ws("brain/run_checks")
    for question in core.owner.ws("brain/proposals/list")["questions"]:
        core.owner.ws("brain/guesses/answer", guess_id=question["id"], answer=False)
    # The routines in the queue take the seats that come free.
    while listed := proposals(core):
        edits += [
            core.owner.ws("brain/proposals/accept", proposal_id=proposal["id"])["edit_id"]
            for proposal in listed.values()
        ]
        core.owner.ws("brain/run_checks")
    cards = [CARD | {"title": "Always"}, CARD | {"title": "Shy", "hide_when_empty": True}]
    page = open_page(core, new_dashboard(core, "empty-test", *cards))
    always = page.locator("brain-proposals-card", has_text="Always")
    button(always, "Look again").click()
    expect(always.get_by_role("heading", name="No proposals right now")).to_be_visible()
    expect(always.locator("brain-notice p").first).to_be_visible()
    always.get_by_text("Nearly a habit").click()
    miss = core.owner.ws("brain/diagnostics")["near_misses"][0]
    expect(always.get_by_text(miss["reason"]).first).to_be_visible()
    expect(page.get_by_role("heading", name="Shy")).to_be_hidden()

    for edit_id in reversed(edits):
        core.owner.ws("brain/undo", edit_id=edit_id)
    expect(page.get_by_role("heading", name="Shy")).to_be_visible()
    assert page.errors == []
