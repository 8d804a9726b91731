"""The findings card and tab, the checks in Diagnostics, and the Memory tab."""

import re

from playwright.sync_api import expect
import pytest

from demo.accounts import GUEST
from tests.support.browser import wait_for
from tests.support.pages import (
    MARKUP,
    SMALL_PHONE,
    button,
    new_dashboard,
    pick_card,
    row_of,
    tab_to,
    toast,
    too_wide,
    with_findings,
)

CARD = {"type": "custom:brain-findings-card"}
SENSOR = "sensor.shed"
BLIND = [
    {"check": "a.one", "label": "Backups", "reason": "The disk did not answer."},
    {"check": "a.two", "label": "Free space", "reason": "The disk did not answer."},
]


def findings(core):
    return core.owner.ws("brain/findings/list")["findings"]


def memory(core):
    return core.owner.ws("brain/memory/get")["text"]


@pytest.fixture
def found(core):
    """Yield a real finding, of a check that does not wait after the shared Core restarts."""

    def rename(name):
        attributes = {"friendly_name": name}
        core.owner.post(f"/api/states/{SENSOR}", {"state": "dry", "attributes": attributes})
        core.owner.ws("brain/run_checks")

    rename(f"{MARKUP} 0x00158d0001a2b3c4")
    yield wait_for(lambda: [row for row in findings(core) if SENSOR in row["subjects"]])[0]
    rename("Shed")


def test_a_finding_is_snoozed_answered_and_reported_again_by_keyboard(core, open_page, found):
    page = open_page(core, "/brain/findings", **SMALL_PHONE)
    row = row_of(page, found)
    expect(row).to_contain_text(MARKUP)
    expect(row).to_contain_text(f"{found['severity'].title()} · first seen")
    expect(row.locator("img")).to_have_count(0)
    # The demo's only questions are about wall switches, which count under Proposals.
    count = len(findings(core))
    expect(page.get_by_role("link", name=f"Findings, {count} waiting")).to_be_in_viewport()
    assert too_wide(page) == []

    tab_to(page, button(row, "Snooze"))
    page.keyboard.press("Enter")
    expect(button(row, "A day")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(row, "Snooze")).to_be_focused()
    page.keyboard.press("Enter")
    button(row, "A week").press("Enter")
    expect(row).to_have_count(0)
    page.get_by_text("Snoozed (1)").press("Enter")
    page.get_by_role("button", name="Bring back").press("Enter")

    button(row, "I've fixed it").press("Enter")
    expect(toast(page)).to_contain_text("Marked as fixed")
    expect(row).to_have_count(0)
    button(toast(page), "Undo").press("Enter")

    button(row, "Wrong").press("Enter")
    expect(row.get_by_label("Why is it wrong?")).to_be_focused()
    page.keyboard.type("I like the name")
    page.keyboard.press("Enter")
    expect(toast(page)).to_contain_text("Marked as wrong")
    assert "I like the name" in memory(core)
    assert too_wide(page) == []
    worst = page.get_by_role("table", name="How each check has done").locator("tbody tr").first
    checks = {check["id"]: check for check in core.owner.ws("brain/diagnostics")["checks"]}
    expect(worst.get_by_role("rowheader")).to_have_text(checks[found["check"]]["label"])
    expect(worst.get_by_role("cell")).to_have_text([re.compile(r"\d"), "0", "1"])

    page.get_by_role("link", name="Diagnostics").press("Enter")
    expect(page.get_by_role("link", name="Diagnostics")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_text("No check is on trial.")).to_be_visible()
    assert too_wide(page) == []
    section = page.get_by_role("region", name="House checks")
    expect(section.get_by_role("rowheader")).to_have_count(len(checks))
    scores = section.get_by_role("row").filter(has_text=found["check"]).get_by_role("cell")
    expect(scores).to_have_text([re.compile(r"\d"), "0", "1"])
    settled = page.get_by_role("region", name="Findings you have answered")
    expect(settled).to_contain_text("I like the name")
    settled.get_by_role("button", name="Report it again").press("Enter")
    expect(settled.get_by_role("listitem")).to_have_count(0)
    wait_for(lambda: found["id"] in [row["id"] for row in findings(core)])
    assert page.errors == []


def test_a_stale_edit_of_memory_loses_neither_side(core, open_page):
    page = open_page(core, "/brain/memory")
    page.get_by_label("Add something to remember").fill(MARKUP)
    page.keyboard.press("Enter")
    line = page.get_by_role("listitem").filter(has_text=MARKUP).last
    expect(line.locator("time")).to_be_visible()

    button(page, "Edit as text").click()
    text = page.get_by_role("textbox", name="Memory as text")
    mine = memory(core) + "The shed has no heating"
    text.fill(mine)
    core.owner.ws("brain/memory/add", text="The cat is called Tom")
    button(page, "Save").click()
    expect(page.get_by_role("list", name="Added since")).to_contain_text("The cat is called Tom")
    page.locator("brain-panel").get_by_role("link", name="Findings").click()
    page.get_by_role("link", name="Memory").click()
    expect(text).to_have_value(mine)

    button(page, "Bring these changes into my text").click()
    button(page, "Save").click()
    expect(button(page, "Edit as text")).to_be_focused()
    assert re.fullmatch(rf"{re.escape(mine)}\n[\d-]+: The cat is called Tom\n", memory(core))
    assert page.errors == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("status", "heading"),
    [
        ({"blind": BLIND}, "7 checks ran and found nothing"),
        ({"blind": BLIND, "ran": 0}, "No check could look"),
        ({"blind": BLIND, "phase": "reading"}, "The house has not been checked yet"),
    ],
)
def test_an_empty_list_claims_only_what_was_checked(core, open_page, status, heading):
    board = {"scorecard": []}
    page = with_findings(open_page(core, "/manifest.json"), "/brain/findings", board, **status)
    expect(page.locator("brain-notice").get_by_role("heading")).to_have_text(heading)
    expect(page.locator("brain-notice")).not_to_contain_text("already answered")
    reason = page.locator("brain-finding-list").get_by_role("listitem")
    expect(reason).to_have_text(re.compile(r"Backups · Free space\s*The disk did not answer."))


@pytest.mark.slow
def test_a_card_filters_limits_and_hides(core, open_page, found):
    member = {"title": "Tap", "detail": "It drips.", "link": "javascript:alert(1)"}
    group = {"id": "a", "title": "Leaks", "severity": "serious", "count": 3, "members": [member]}
    board = {"findings": [found | group, found | {"severity": "info"}]}
    path = new_dashboard(
        core,
        "findings-options",
        CARD | {"title": "Short", "max_findings": 1},
        CARD | {"title": "Grave", "min_severity": "critical"},
        CARD | {"title": "Shy", "min_severity": "critical", "hide_when_empty": True},
    )
    page = with_findings(open_page(core, "/manifest.json"), path, board, blind=BLIND)
    short, grave = (page.locator("brain-findings-card", has_text=t) for t in ("Short", "Grave"))
    expect(short.get_by_role("article")).to_have_count(1)
    expect(short.get_by_role("link", name="1 more in brAIn")).to_be_visible()
    expect(short.get_by_text("2 checks could not look")).to_be_visible()
    short.get_by_text("What this covers (3)").click()
    covered = short.get_by_role("list", name="What this covers")
    expect(covered.get_by_role("listitem")).to_contain_text(["It drips.", "And 2 more."])
    expect(covered.get_by_role("link")).to_have_count(0)
    expect(grave).to_contain_text("Nothing at the level “Critical” or above")
    expect(page.get_by_role("heading", name="Shy")).to_be_hidden()

    guest = open_page(core, path, account=GUEST).locator("brain-findings-card")
    expect(guest.first).to_contain_text("Only administrators can see this")
    expect(guest.locator("article, button")).to_have_count(0)


@pytest.mark.slow
def test_a_guess_stands_above_the_rows_and_says_when_it_has_lapsed(core, open_page, found):
    guess = {"id": "gone", "question": "Is the shed heated?", "lapses": found["first_seen"]}
    board = {"findings": [found], "guesses": [guess]}
    page = with_findings(open_page(core, "/manifest.json"), "/brain/findings", board)
    first = page.get_by_role("article").first
    expect(first).to_have_accessible_name("Is the shed heated?")
    expect(page.get_by_role("link", name="Findings, 2 waiting")).to_be_visible()
    button(first, "No").click()
    expect(first.get_by_role("alert")).to_contain_text("question")


@pytest.mark.slow
def test_the_picker_previews_the_card_and_the_editor_saves_it(core, open_page, found):
    page = open_page(core, new_dashboard(core, "findings-picker") + "/0?edit=1")
    entry = pick_card(page, "brAIn findings")
    expect(row_of(entry, findings(core)[0])).to_be_attached()
    expect(entry.locator("brain-finding")).to_have_count(1)
    entry.click(position={"x": 20, "y": 20})

    editor = page.locator("hui-dialog-edit-card")
    expect(row_of(editor, found)).to_be_attached()
    editor.locator("ha-selector-select").click()
    editor.locator("ha-selector-select").get_by_text("Critical").click()
    expect(row_of(editor, found)).to_have_count(0)
    editor.get_by_role("button", name="Save").click()
    expect(page.locator("hui-view brain-findings-card")).to_be_visible()
    (view,) = core.owner.ws("lovelace/config", url_path="findings-picker")["views"]
    assert view["cards"] == [CARD | {"title": "Findings", "min_severity": "critical"}]
