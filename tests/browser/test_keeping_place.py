"""The panel keeps what was typed and where its reader was, and shows a refusal where they look."""

from playwright.sync_api import expect
import pytest

from tests.support.pages import HALL, button, proposal_for

pytestmark = pytest.mark.slow

DAILY = "triggers: [{trigger: time, at: '07:00:00'}]"


def go_to(page, tab):
    page.locator("brain-tab-bar").get_by_role("link", name=tab).click()
    expect(page.get_by_role("main", name=tab)).to_be_visible()


def test_typed_text_and_the_day_outlast_other_tabs_and_a_change_of_options(own_core, open_page):
    page = open_page(own_core, "/brain/proposals")
    fields = [
        ("Proposals", page.locator("brain-ask-bar input"), None),
        ("Proposals", page.get_by_label("Why not?"), "No thanks"),
        ("Findings", page.get_by_label("Why is it wrong?"), "Wrong"),
        ("Replay", page.get_by_role("textbox", name="The YAML of one automation"), "Paste YAML"),
        ("Memory", page.get_by_label("Add something to remember"), None),
        ("Activity", page.get_by_role("searchbox"), None),
    ]
    for number, (tab, field, opener) in enumerate(fields):
        go_to(page, tab)
        if opener:
            button(page, opener).first.click()
        field.fill(f"Half a thought {number}")
    expect(page.get_by_text("Not listed: dimming")).to_be_visible()
    button(page, "Previous day").click()
    expect(button(page, "Today")).to_be_visible()
    day = page.get_by_label("Day", exact=True).input_value()

    (entry,) = own_core.owner.ws("config_entries/get", domain="brain")
    flows = "/api/config/config_entries/options/flow"
    flow = own_core.owner.post(flows, {"handler": entry["entry_id"]})
    saved = own_core.owner.post(f"{flows}/{flow['flow_id']}", {"checks_interval_hours": 5})
    assert saved["type"] == "create_entry"

    for number, (tab, field, _) in enumerate(fields):
        go_to(page, tab)
        expect(field).to_have_value(f"Half a thought {number}")
    expect(page.get_by_label("Day", exact=True)).to_have_value(day)
    assert page.errors == []


def test_a_period_replays_the_text_that_is_in_the_field(own_core, open_page):
    page = open_page(own_core, "/brain/replay")
    button(page, "Paste YAML").click()
    field = page.get_by_role("textbox", name="The YAML of one automation")
    field.fill(DAILY)
    button(page, "Replay it").click()
    expect(page.locator("brain-timeline")).to_be_visible()
    field.fill("triggers: [{trigger: webhook, webhook_id: bell}]")
    button(page, "7 days").click()
    expect(page.locator("brain-notice")).to_contain_text("webhook")


def test_a_refusal_in_diagnostics_stands_by_its_button(own_core, open_page):
    card = proposal_for(own_core, HALL)
    own_core.owner.ws("brain/proposals/accept", proposal_id=card["id"])
    file = own_core.folder / "automations.yaml"
    written = file.read_bytes()
    page = open_page(own_core, "/brain/diagnostics", size="phone")
    undo = button(page, f"Undo: {card['title']}")
    file.write_text("not: a list\n")
    try:
        undo.click()
        alert = page.get_by_role("listitem").filter(has=undo).get_by_role("alert")
        expect(alert).to_be_in_viewport(ratio=1)
    finally:
        file.write_bytes(written)
