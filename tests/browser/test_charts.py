"""The evidence charts of findings, and the measures in Diagnostics."""

from datetime import datetime, timedelta
import re

from playwright.sync_api import expect
import pytest

from tests.support.browser import wait_for
from tests.support.pages import MARKUP, SMALL_PHONE, altered, row_of, too_wide, with_findings

# Each check that the demo has a story for, and the sensor in that story.
STORIES = {
    "forecasts.battery": "sensor.landing_motion_battery",
    "forecasts.decline": "sensor.freezer_temperature",
    "chores.waiting": "sensor.washing_machine_power",
    "climate.heat_loss": "sensor.conservatory_temperature",
}


def charted(core):
    findings = core.owner.ws("brain/findings/list")["findings"]
    return [row for row in findings if row["chart"]]


def test_the_demos_stories_are_charted_and_its_measures_listed(core, open_page):
    found = wait_for(lambda: charted(core))
    assert sorted((row["check"], row["subjects"][0]) for row in found) == sorted(STORIES.items())
    page = open_page(core, "/brain/findings", **SMALL_PHONE)
    for finding in found:
        row, chart = row_of(page, finding), finding["chart"]
        picture = row.get_by_role("img", name=chart["description"])
        expect(picture.locator(".reading, .model, .limit")).to_have_count(len(chart["lines"]))
        expect(row.locator("brain-chart li")).to_contain_text([n["label"] for n in chart["lines"]])
    assert too_wide(page) == []

    measures = core.owner.ws("brain/diagnostics")["measures"]
    assert "ready" in {measure["state"] for measure in measures}
    # Late on a Monday in UTC, and Tuesday in the house.
    waiting = {"label": "Tides", "state": "collecting", "ready_at": "2027-03-01T23:30:00Z"}

    def add_one(command, message):
        if command == "brain/diagnostics":
            message["result"]["measures"].append(waiting | {"detail": "3 of 10 days."})

    altered(page, "/brain/diagnostics", add_one)
    rows = page.get_by_role("region", name="What brAIn has measured").get_by_role("listitem")
    expect(rows).to_contain_text([*(measure["detail"] for measure in measures), "3 of 10 days."])
    expect(rows.last).to_contain_text(re.compile(r"ready on Tuesday,? 2 Mar\.\s*Collecting"))
    assert page.errors == []


@pytest.mark.slow
def test_a_members_chart_has_its_gaps_and_the_houses_clock(core, open_page):
    def member(start, hours):
        first = datetime.fromisoformat(start)
        times = [(first + timedelta(hours=hours * step / 4)).isoformat() for step in range(5)]
        points = list(zip(times, (1, 2, None, 3, 4), strict=True))
        chart = {
            "description": f"Over {hours} hours",
            "unit": "°C",
            "lines": [{"role": "reading", "label": MARKUP, "points": points}],
            "band": [(at, 1, 2) for at in times],
            "band_label": "Usual",
            "moment": times[3],
            "moment_label": "Then",
        }
        return {"title": "Shed", "detail": "", "link": None, "chart": chart}

    ticks = {
        ("2027-01-05T10:00Z", 1): ["11:00", "11:30", "12:00"],
        # The clocks skip from 02:00 to 03:00.
        ("2027-03-27T23:00Z", 3): ["28 Mar", "01:00", "03:00", "04:00"],
        # Every third Monday.
        ("2027-01-01T00:00Z", 60 * 24): ["18 Jan", "8 Feb", "1 Mar"],
    }
    members = [member(*span) for span in ticks]
    group = wait_for(lambda: charted(core))[0] | {"chart": None, "count": 3, "members": members}
    page = open_page(core, "/manifest.json", timezone_id="Asia/Tokyo", **SMALL_PHONE)
    with_findings(page, "/brain/findings", {"findings": [group]})
    page.get_by_text("What this covers (3)").click()
    for (_, hours), labels in ticks.items():
        picture = page.get_by_role("img", name=f"Over {hours} hours")
        expect(picture.locator("text[text-anchor=middle]")).to_have_text(labels)
        assert picture.locator(".reading").get_attribute("d").count("M") == 2
        expect(picture.locator(".band, .moment")).to_have_count(2)
    expect(page.locator("brain-chart").first.locator("li")).to_have_text([MARKUP, "Usual", "Then"])
    assert too_wide(page) == page.errors == []
