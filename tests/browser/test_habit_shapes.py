"""The demo's habits by the clock, the sun and a door, and its wall switch."""

from playwright.sync_api import expect

from tests.support.pages import (
    CELLAR,
    DUSK,
    HALL,
    KITCHEN,
    button,
    new_dashboard,
    proposal_for,
    proposals,
    row_of,
    toast,
)

QUESTION = "Is it a person who switches Kitchen ceiling"


def test_each_shape_has_its_own_axis_and_says_what_to_expect(core, open_page):
    page = open_page(core, "/brain")
    for entity_id, shape, moment, band in (
        (HALL, "clock", "18:", "Within 15 min"),
        (DUSK, "sunset", "minutes before sunset", "Within 15 min"),
        (CELLAR, "after", "when Cellar door opens", "Within 5 min after"),
    ):
        proposal = proposal_for(core, entity_id)
        assert proposal["shape"] == shape
        row = row_of(page, proposal)
        expect(row.locator(".times span").nth(1)).to_contain_text(moment)
        expect(row.get_by_text(band, exact=True)).to_be_visible()
        expect(row).to_contain_text(f"about {proposal['expected_agreement']:.0%} of the time")
    assert page.errors == []


def test_a_dashboard_with_both_cards_asks_the_wall_switch_question_once(core, open_page):
    wide = [{"condition": "screen", "media_query": "(min-width: 1000px)"}]
    path = new_dashboard(
        core,
        "both-cards",
        {"type": "custom:brain-proposals-card", "visibility": wide},
        {"type": "custom:brain-findings-card"},
    )
    page = open_page(core, path)
    offers, faults = (page.locator(f"brain-{name}-card") for name in ("proposals", "findings"))
    expect(offers.get_by_role("article", name=QUESTION)).to_be_visible()
    expect(button(faults, "Look again")).to_be_visible()
    expect(faults.get_by_role("article", name=QUESTION)).to_have_count(0)

    page.set_viewport_size({"width": 900, "height": 900})
    expect(offers).to_be_hidden()
    expect(faults.get_by_role("article", name=QUESTION)).to_be_visible()
    assert page.errors == []


def test_a_yes_to_the_wall_switch_question_brings_its_routine(start_core, open_page):
    core = start_core()
    page = open_page(core, "/brain")
    question = page.get_by_role("article", name=QUESTION)
    expect(question).to_contain_text("with no recorded cause")

    button(question, "Yes").click()
    expect(toast(page)).to_contain_text("waits in line: Turn Kitchen ceiling on at 06:4")
    expect(question).to_have_count(0)
    page.get_by_text("Next in line").click()
    expect(page.locator(".queue li").first).to_contain_text("Kitchen ceiling")
    assert KITCHEN not in proposals(core)

    button(row_of(page, proposal_for(core, DUSK)), "Try it for a week").click()
    expect(page.get_by_text("Day 1 of 7")).to_be_visible()
    button(page, "Look again").click()
    expect(row_of(page, proposal_for(core, KITCHEN))).to_be_visible()
    assert page.errors == core.errors() == []
