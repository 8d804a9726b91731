"""The ask bar, one-offs and the Insights tab, in the demo house."""

from playwright.sync_api import expect

from tests.support.browser import wait_for
from tests.support.messages_api import TOKENS, answer, cut_off
from tests.support.pages import SMALL_PHONE, altered, button, toast, too_wide

GATE = "cover.garden_gate"
PORCH = "light.porch_light"
SENTENCE = "Turn on the porch light when the garden gate opens"
MARKUP = "<b>bold</b> {{ 6 * 7 }}"
AT = "2026-12-01T18:00:00+00:00"


def ask(page, text):
    field = page.get_by_label("Ask brAIn")
    field.fill(text)
    field.press("Enter")
    expect(field).to_have_value("")


def pill(row):
    return row.locator(".pill")


def test_a_one_off_is_asked_for_enabled_fired_and_removed(own_core, open_page):
    core = own_core
    file = core.folder / "automations.yaml"
    before = file.read_bytes()
    core.owner.call("light.turn_off", entity_id=PORCH)
    page = open_page(core, "/brain/insights", size="phone")
    page.get_by_role("link", name="Set up a model").click()
    expect(page.locator("ha-config-entry-row").get_by_label("Configure").first).to_be_visible()
    page.go_back()
    badge = page.get_by_role("link", name="Proposals").locator("b")
    waiting = badge.text_content()

    ask(page, SENTENCE)
    page.get_by_role("link", name="Open Proposals").click()
    row = page.get_by_role("article", name=SENTENCE)
    expect(pill(row)).to_have_text("One-off")
    expect(row.get_by_role("term")).to_have_text(
        ["brAIn understood", "Checked against your history"]
    )
    expect(row.get_by_role("definition").first).to_contain_text("Garden gate")
    expect(button(row, "Try it for a week")).to_have_count(0)
    expect(badge).to_have_text(waiting)
    assert file.read_bytes() == before

    button(row, "Enable it").click()
    expect(pill(row)).to_have_text(["Armed"])
    armed = file.read_bytes()
    core.owner.call("cover.open_cover", entity_id=GATE)
    expect(pill(row)).to_have_text("It fired")
    expect(row.get_by_role("term")).to_have_text(["What it was armed to do"])
    wait_for(lambda: core.owner.state(PORCH)["state"] == "on")

    button(row, "Remove").click()
    expect(row).to_have_count(0)
    assert file.read_bytes() == before
    button(toast(page), "Undo").click()
    expect(pill(row)).to_have_text("It fired")
    assert file.read_bytes() == armed
    assert page.errors == []

    def already_gone(command, message):
        if command == "brain/one_offs/remove":
            message["result"]["edit_id"] = None

    page = altered(open_page(core, "/manifest.json"), "/brain", already_gone)
    row = page.get_by_role("article", name=SENTENCE)
    button(row, "Remove").click()
    expect(row).to_have_count(0)
    expect(toast(page)).to_be_visible()
    expect(button(toast(page), "Undo")).to_have_count(0)
    assert page.errors == core.errors() == []


def test_assist_queues_a_one_off_that_the_dashboard_declines(own_core, open_page):
    page = open_page(own_core, "/demo-house")
    expect(page.locator("brain-proposal").first).to_be_visible()
    button(page, "Assist (A)").click()
    field = page.locator("ha-assist-chat input")
    field.fill(SENTENCE)
    field.press("Enter")
    row = page.locator("brain-proposal").filter(has_text="One-off")
    expect(row).to_contain_text("Garden gate")
    page.keyboard.press("Escape")
    button(row, "No thanks").click()
    expect(row).to_have_count(0)


def test_a_refusal_is_a_card_on_which_markup_stays_text(own_core, open_page):
    sentence = f"When the {MARKUP} sings, applaud"
    page = open_page(own_core, "/brain/proposals", **SMALL_PHONE)
    ask(page, sentence)
    expect(page.get_by_text("Taken as a one-off")).to_be_visible()
    row = page.get_by_role("article", name=sentence)
    expect(pill(row)).to_have_text("Not armed")
    expect(row.get_by_role("term").last).to_have_text("Why not")
    expect(row.locator("b")).to_have_count(0)
    assert too_wide(page) == []

    page.get_by_role("link", name="Diagnostics").click()
    counts = page.get_by_role("region", name="One-offs")
    expect(counts.locator("dl div", has_text="Refused").locator("dd")).to_have_text("1")
    expect(page.get_by_role("region", name="Run journal")).to_contain_text("No model is set up")
    page.go_back()
    button(row, "Dismiss").click()
    expect(row).to_have_count(0)
    assert page.errors == []


def test_a_standing_rule_is_not_shown_as_misread(own_core, open_page):
    sentence = "Always turn on the porch light when the garden gate opens"
    page = open_page(own_core, "/brain/proposals", size="phone")
    ask(page, sentence)
    row = page.get_by_role("article", name=sentence)
    expect(row.get_by_role("term")).to_have_text(["As a one-off, it would have meant", "Why not"])
    button(row, "Dismiss").click()
    expect(row).to_have_count(0)


def test_asking_for_scenes_leads_to_their_card(own_core, open_page):
    page = open_page(own_core, "/brain/proposals", size="phone")
    ask(page, "Design scenes for the living room")
    row = page.get_by_role("article").filter(has=page.locator("brain-swatches"))
    expect(row.get_by_role("heading")).to_be_focused()


def test_an_overdue_one_off_is_labelled(own_core, open_page):
    overdue = {"id": "1", "sentence": SENTENCE, "status": "armed", "overdue": True, "at": AT}

    def alter(command, message):
        if command == "brain/proposals/subscribe" and "event" in message:
            message["event"]["one_offs"] = [overdue]

    page = altered(open_page(own_core, "/manifest.json"), "/brain", alter)
    row = page.get_by_role("article", name=SENTENCE)
    expect(pill(row)).to_have_text("Overdue")
    expect(button(row, "Remove")).to_be_visible()


def test_a_question_becomes_an_insight_a_finding_and_a_run(core_with_key, claude_api, open_page):
    finding = {"title": MARKUP, "detail": "It sags.", "severity": "info", "entity_ids": [GATE]}
    claude_api.script(answer({"summary": MARKUP, "findings": [finding], "guesses": []}))
    page = open_page(core_with_key, "/brain/insights")
    expect(page.get_by_text("No insights yet", exact=True)).to_be_visible()
    ask(page, "Is the gate all right?")
    row = page.get_by_role("article", name="Is the gate all right?")
    expect(row.get_by_text(MARKUP, exact=True)).to_have_count(2)
    expect(row).to_contain_text(f"{TOKENS:,} tokens")

    claude_api.script(cut_off())
    button(page, "Review the house").click()
    failed = page.get_by_role("article", name="A review of the house")
    expect(pill(failed)).to_have_text("No answer")
    button(failed, "Dismiss").click()
    expect(failed).to_have_count(0)

    row.get_by_role("link", name="Answer on Findings").click()
    expect(page.get_by_role("article", name=MARKUP)).to_contain_text("from the analyst")
    page.get_by_role("link", name="Diagnostics").click()
    journal = page.get_by_role("region", name="Run journal")
    expect(pill(journal)).to_have_text(["Failed", "Answered"])
    assert page.errors == claude_api.rejected == []
