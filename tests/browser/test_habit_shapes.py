"""The demo's habits by the clock, the sun and a phone, and its two wall switches."""

import re

from playwright.sync_api import expect
import pytest

from tests.support.browser import wait_for
from tests.support.pages import (
    BEDROOM,
    DUSK,
    HALL,
    KITCHEN,
    STUDY,
    button,
    expect_marks,
    new_dashboard,
    proposal_for,
    proposals,
    question_about,
    row_of,
    toast,
)

QUESTION = "Is it a person who switches Kitchen ceiling"


def test_each_shape_has_its_own_axis_and_says_what_to_expect(core, open_page):
    page = open_page(core, "/brain")
    for entity_id, shape, axis in (
        (HALL, "clock", ["17:", "18:", "19:"]),
        (DUSK, "sunset", ["1 h earlier", "minutes before sunset", "1 h later"]),
        (BEDROOM, "after", [":00"] * 5),
    ):
        proposal = proposal_for(core, entity_id)
        assert proposal["shape"] == shape
        row = row_of(page, proposal)
        expect(row.locator(".times span")).to_contain_text(axis)
        expect(row.get_by_text("a little early")).to_have_count(int(shape != "after"))
        expect(row).to_contain_text(f"About {proposal['expected_agreement']:.0%} of its actions")
        expect_marks(row, proposal["strip"])
    assert page.errors == []


def test_a_press_is_drawn_at_its_time_of_day(core, open_page):
    proposal = proposal_for(core, BEDROOM)
    row = row_of(open_page(core, "/brain", timezone_id="Asia/Tokyo"), proposal)
    expect(row.locator(".times span")).to_have_count(5)
    top, *_, bottom = (int(tick[:2]) for tick in row.locator(".times span").all_text_contents())
    plot, dot = (row.locator(part).first.bounding_box() for part in (".plot", ".mark.saved"))
    down = (dot["y"] + dot["height"] / 2 - plot["y"]) / plot["height"]
    at = next(p["at"] for day in proposal["strip"]["days"] for p in day["presses"] if p["saved"])
    hours = int(at[11:13]) + int(at[14:16]) / 60
    assert abs((hours - top) % 24 - down * ((bottom - top) % 24)) < 0.1


def test_a_routines_count_of_runs_is_kept_with_its_yaml(core, open_page):
    proposal = proposal_for(core, BEDROOM)
    row = row_of(open_page(core, "/brain"), proposal)
    runs = row.get_by_text(proposal["replay"]["summary"])
    expect(runs).to_contain_text("not a number of presses")
    expect(runs).to_be_hidden()
    row.get_by_text("The exact YAML").click()
    expect(runs).to_be_visible()


def test_the_panel_asks_and_counts_a_wall_switch_question_once(core, open_page):
    question_about(core, KITCHEN)
    page = open_page(core, "/brain")
    expect(page.get_by_role("article", name=QUESTION)).to_be_visible()
    waiting = len(proposals(core)) + 2
    expect(page.get_by_role("link", name=f"Proposals, {waiting} waiting")).to_be_visible()
    page.locator("brain-panel").get_by_role("link", name="Findings").click()
    expect(page.locator("brain-finding").first).to_be_visible()
    expect(page.get_by_role("article", name=QUESTION)).to_have_count(0)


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
    expect(faults).not_to_contain_text("open until")
    assert page.errors == []


@pytest.mark.slow
def test_a_rooms_question_becomes_a_card_that_switches_the_lamp(start_core, open_page):
    core = start_core()
    asked = question_about(core, STUDY)
    routine = asked["routine"]
    assert routine["shape"] == "room"
    assert routine["strip"]["saved"] > 10 * routine["strip"]["unwanted"] > 0
    page = open_page(core, "/demo-house", size="phone")
    question = page.get_by_role("article", name=asked["ask"])
    expect(question.locator(".steps li")).to_contain_text(
        [re.compile("Turn Study lamp on .* if it is dark"), "Turn Study lamp off when Study"]
    )
    expect(question).to_contain_text(routine["evidence"])
    expect(question).not_to_contain_text("open until")
    expect_marks(question, routine["strip"])

    button(question, "Yes").click()
    card = row_of(page, routine)
    heading = card.get_by_role("heading", name="Switch Study lamp as people come and go")
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport()
    expect(toast(page)).to_contain_text("Now on offer: Switch Study lamp")
    expect(question).to_have_count(0)
    expect_marks(card, routine["strip"])

    core.owner.call("light.turn_off", entity_id=STUDY)
    button(card, "Enable it").click()
    expect(button(toast(page), "Undo")).to_be_visible()
    assert core.owner.state(STUDY)["state"] == "off"
    page.locator("hui-button-card", has_text="Walk in, in the dark").click()
    wait_for(lambda: core.owner.state(STUDY)["state"] == "on")

    core.owner.call("light.turn_on", entity_id=BEDROOM)
    button(row_of(page, proposal_for(core, BEDROOM)), "Enable it").click()
    wait_for(lambda: BEDROOM not in proposals(core))
    page.locator("hui-button-card", has_text="Put the phone on charge").click()
    wait_for(lambda: core.owner.state(BEDROOM)["state"] == "off")
    assert page.errors == core.errors() == []


@pytest.mark.slow
def test_a_yes_to_the_wall_switch_question_brings_its_routine(start_core, open_page):
    core = start_core()
    page = open_page(core, "/brain")
    question = page.get_by_role("article", name=QUESTION)
    expect(question).to_contain_text("Turn Kitchen ceiling on at 06:")

    button(question, "Yes").click()
    expect(toast(page)).to_contain_text("Now on offer: Turn Kitchen ceiling on at 06:")
    expect(question).to_have_count(0)
    expect(row_of(page, proposal_for(core, KITCHEN))).to_be_in_viewport()

    # The list was full, so the routine that saves least goes back in line until there is a place.
    page.get_by_text("Next in line").click()
    expect(page.locator(".queue li").first).to_contain_text("Hall lamp")
    assert HALL not in proposals(core)
    button(row_of(page, proposal_for(core, DUSK)), "Try it for a week").click()
    expect(page.get_by_text("Day 1 of 7")).to_be_visible()
    button(page, "Look again").click()
    expect(row_of(page, proposal_for(core, HALL))).to_be_visible()
    assert KITCHEN in proposals(core)
    assert page.errors == core.errors() == []
