"""The Replay and Activity tabs, and the card that edits a rule."""

from datetime import date, datetime, timedelta
import re

from playwright.sync_api import expect
import pytest

from tests.support.browser import wait_for
from tests.support.pages import (
    MARKUP,
    SMALL_PHONE,
    altered,
    button,
    proposals,
    row_of,
    tab_to,
    toast,
    too_wide,
)

PORCH = "automation.porch_light_off_for_the_night"
LATE = "The history does not reach further back"
WEEKDAYS = """\
triggers:
  - trigger: time
    at: "07:00:00"
conditions:
  - condition: time
    weekday: [mon, tue, wed, thu, fri]
"""


def paste(page, text):
    page.get_by_role("textbox", name="The YAML of one automation").fill(text)
    button(page, "Replay it").click()


def test_an_automation_is_replayed_from_a_link_the_picker_or_text(core, open_page):
    page = open_page(core, f"/brain/replay?entity_id={PORCH}", timezone_id="Asia/Tokyo")
    timeline = page.locator("brain-timeline")
    result = page.get_by_role("region", name="Porch light off for the night")
    expect(result).to_contain_text(
        core.owner.ws("brain/replay", entity_id=PORCH, days=14)["summary"]
    )
    expect(timeline.locator(".shade.unseen").first).to_be_visible()

    tab_to(page, page.get_by_role("combobox", name="Search your automations"))
    page.keyboard.type("motion landing")
    expect(page.locator("brain-panel").get_by_role("option")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="Landing light on motion")).to_be_visible()
    expect(page).to_have_url(re.compile(r"\?entity_id=automation.landing_light_on_motion$"))

    button(page, "Paste YAML").click()
    paste(page, WEEKDAYS + "alias: !secret name")
    expect(page.locator("brain-panel").get_by_role("alert")).to_contain_text("Line 7 uses !secret")
    paste(page, "triggers: [{trigger: webhook, webhook_id: bell}]")
    expect(page.locator("brain-notice")).to_contain_text("webhook")

    paste(page, WEEKDAYS)
    button(page, "30 days").click()
    replay = core.owner.ws("brain/replay", yaml=WEEKDAYS, days=30)
    expect(timeline.locator(".mark.fired")).to_have_count(replay["count"])
    expect(page.get_by_text(LATE)).to_have_count(0)
    expect(timeline.locator(".mark.stopped")).to_have_count(replay["stopped_count"])
    heights = timeline.locator(".mark").evaluate_all("all => all.map(one => one.style.top)")
    assert set(heights) == {"29.1667%"}
    button(page, "Stopped by condition 1").click()
    expect(timeline.locator(".mark")).to_have_count(replay["stopped_count"])
    page.get_by_text("Each time").click()
    expect(page.get_by_role("list", name="Each time")).to_contain_text(
        replay["conditions"][0]["label"]
    )

    paste(page, "triggers: [{trigger: time_pattern, minutes: /10}]")
    expect(page.get_by_text("Only the newest 1,000 of")).to_be_visible()
    page.set_viewport_size(SMALL_PHONE["viewport"])
    wait_for(lambda: too_wide(page) == [], timeout=5)
    assert page.errors == []


def test_activity_steps_through_days_and_filters_them(core, open_page):
    today = core.owner.ws("brain/activity/list")
    earlier = (date.fromisoformat(today["date"]) - timedelta(days=n) for n in range(1, 8))
    weekday = next(day for day in earlier if day.weekday() < 5).isoformat()
    page = open_page(core, "/brain/activity", **SMALL_PHONE)
    rows = page.get_by_role("list", name="Changes").get_by_role("listitem")
    expect(button(page, "Next day")).to_be_disabled()

    page.get_by_label("Day", exact=True).fill(today["first_date"])
    expect(page.get_by_role("heading", name="brAIn could not see this day")).to_be_visible()
    expect(button(page, "Previous day")).to_be_disabled()

    page.get_by_label("Day", exact=True).fill(weekday)
    by_hand = core.owner.ws("brain/activity/list", date=weekday, cause="person")
    button(page, f"By hand {by_hand['total']}").click()
    expect(rows).to_have_count(by_hand["total"])
    expect(rows.first).to_contain_text(by_hand["rows"][0]["who"])
    assert too_wide(page) == []

    page.get_by_role("searchbox").fill("no such thing")
    button(page, "Show all").click()
    page.get_by_role("searchbox").fill("hall")
    hall = core.owner.ws("brain/activity/list", date=weekday, search="hall")
    expect(rows).to_have_count(hall["total"])
    button(rows.first, MARKUP).click()
    expect(page.locator("ha-more-info-dialog").get_by_text(MARKUP).first).to_be_visible()
    assert page.errors == []


def test_a_condition_shows_its_numbers_and_its_diff_and_changes_the_rule(core, open_page):
    file = core.folder / "automations.yaml"
    before = file.read_text("utf-8")
    proposal = wait_for(lambda: next((p for p in proposals(core).values() if p["edits"]), None))
    page = open_page(core, "/brain")
    row = row_of(page, proposal)
    expect(row.get_by_text("Edits your automation")).to_be_visible()
    pair = [str(proposal["comparison"][side]) for side in ("before", "after")]
    expect(row.get_by_role("definition")).to_have_text(pair)
    expect(row.get_by_text("The exact YAML")).to_have_count(0)
    expect(button(row, "Try it for a week")).to_have_count(0 if proposal["trial_refusal"] else 1)
    added = row.locator("ins code").all_text_contents()
    assert added

    button(row, "Change it").click()
    expect(button(toast(page), "Undo")).to_be_visible()
    expect(toast(page)).to_contain_text(core.owner.ws("brain/diagnostics")["edits"][0]["summary"])
    assert set(added) <= set(file.read_text("utf-8").splitlines())
    button(toast(page), "Undo").click()
    expect(row).to_be_visible()
    assert file.read_text("utf-8") == before
    assert page.errors == []


@pytest.mark.slow
def test_what_the_demo_house_never_shows(core, open_page):
    miss = {"entity_id": PORCH, "title": "Porch light", "reason": "It is in a package."}
    row = {"name": "Relay", "entity_id": "switch.x", "state_label": "On", "cause": "", "who": ""}

    def alter(command, message):
        if command == "brain/replay":
            result = message["result"]
            start = datetime.fromisoformat(result["start"]) + timedelta(days=3)
            result |= {"upper_bound": True, "start": start.isoformat(), "days": result["days"][3:]}
        elif command == "brain/diagnostics":
            message["result"]["refused_conditions"] = [miss]
        elif command == "brain/activity/list":
            result = message["result"]
            result |= {"total": 20_000, "rows": [row | {"at": result["end"]}] * 50}

    page = altered(open_page(core, "/manifest.json"), f"/brain/replay?entity_id={PORCH}", alter)
    expect(page.get_by_role("definition").first).to_contain_text("At most")
    expect(page.get_by_text(LATE)).to_be_visible()
    page.get_by_text("Day by day").click()
    expect(page.get_by_role("table", name="Day").locator("tr").last).to_contain_text(
        "Could not see"
    )

    page.get_by_role("link", name="Diagnostics").click()
    expect(page.get_by_role("region", name="Automations you override")).to_contain_text(
        miss["reason"]
    )

    page.locator("brain-panel").get_by_role("link", name="Activity").click()
    button(page, "Older").click()
    expect(page.get_by_text("51 to 100 of 20,000")).to_be_visible()
    expect(page.get_by_role("list", name="Changes").get_by_role("listitem")).to_have_count(50)
    assert page.errors == []
