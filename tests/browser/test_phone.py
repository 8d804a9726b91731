"""Reading, tapping and getting about on a phone."""

from playwright.sync_api import expect
import pytest

from tests.support.browser import wait_for
from tests.support.pages import button, proposals, row_of, too_wide

pytestmark = pytest.mark.slow


def tap_below(page, target, pixels):
    """Click so far below the middle of `target`. A touch would be moved to the nearest control."""
    target.click(trial=True)
    target.evaluate("element => element.scrollIntoView({block: 'center'})")
    box = target.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 + pixels)


def test_a_diff_is_read_whole_and_the_next_tab_opens_at_its_top(core, open_page):
    proposal = wait_for(lambda: next((p for p in proposals(core).values() if p["edits"]), None))
    page = open_page(core, "/brain", size="phone")
    row = row_of(page, proposal)
    longest = row.locator("brain-diff code", has_text="then a late drink")
    longest.evaluate("element => element.scrollIntoView({block: 'center'})")
    expect(longest).to_be_in_viewport(ratio=1)
    assert too_wide(page) == []

    page.locator("brain-panel").get_by_role("link", name="Findings").click()
    expect(page.get_by_role("article").first).to_be_in_viewport()
    assert page.errors == []


def test_a_link_in_a_sentence_and_a_row_of_activity_take_a_near_miss(core, open_page):
    page = open_page(core, "/brain/findings", size="phone")
    tap_below(page, page.get_by_role("link", name="Show me").first, 16)
    expect(page.locator("brain-finding-list")).to_have_count(0)

    page.goto("/brain/activity")
    button(page, "Previous day").click()
    expect(button(page, "Today")).to_be_visible()
    expect(page.locator("brain-activity-view section")).to_have_attribute("aria-busy", "false")
    name = page.get_by_role("list", name="Changes").get_by_role("button").first
    tap_below(page, name, 24)
    dialog = page.locator("ha-more-info-dialog")
    expect(dialog.get_by_text(name.text_content().strip()).first).to_be_visible()


def test_diagnostics_leads_to_each_of_its_parts(core, open_page):
    page = open_page(core, "/brain/diagnostics", size="phone")
    for part, heading in (("File changes", "Changes to your files"), ("Model", "Run journal")):
        button(page.get_by_role("navigation", name="Go to"), part).click()
        expect(page.get_by_role("heading", name=heading)).to_be_focused()
        expect(page.get_by_role("heading", name=heading)).to_be_in_viewport()
    assert page.errors == []
