"""Capture, the rehearsal and the report in Diagnostics, in the demo house."""

import json
import re

from playwright.sync_api import expect
import pytest

from custom_components.brain.features.rehearsal.plan import PLAN, PREFIX
from tests.support.messages_api import answer
from tests.support.pages import MARKUP, SMALL_PHONE, altered, button, too_wide

pytestmark = pytest.mark.slow

GATE = "cover.garden_gate"
REGISTRIES = ("entity", "device", "area", "floor", "label")


def saved(page, control):
    """Press a button, and return the name and the text of the file that it downloads."""
    with page.expect_download() as download:
        control.click()
    return download.value.suggested_filename, download.value.path().read_text("utf-8")


def belongings(core):
    """Return what a rehearsal must leave as it was."""
    ws = core.owner.ws
    return {
        "file": (core.folder / "automations.yaml").read_bytes(),
        "registries": [ws(f"config/{name}_registry/list") for name in REGISTRIES],
        "states": sorted(state["entity_id"] for state in core.owner.get("/api/states")),
        "repairs": ws("repairs/list_issues"),
        "findings": [row["id"] for row in ws("brain/findings/list")["findings"]],
        "notifications": ws("persistent_notification/get"),
    }


def test_a_run_is_captured_answered_viewed_exported_and_deleted(
    core_with_key, claude_api, open_page
):
    core = core_with_key
    page = open_page(core, "/brain/diagnostics", **SMALL_PHONE)
    card = page.get_by_role("region", name="Capture")
    switch = card.get_by_role("switch")
    expect(switch).not_to_be_checked()
    expect(card).to_contain_text("a file editor")
    switch.click()
    expect(switch).to_be_checked()

    finding = {"title": "It sags", "detail": "A lot.", "severity": "info", "entity_ids": [GATE]}
    claude_api.script(answer({"summary": "One thing.", "findings": [finding], "guesses": []}))
    core.owner.post("/api/services/brain/analyse?return_response", {"question": MARKUP})
    row = card.get_by_role("article", name=MARKUP)
    expect(row.locator(".pill")).to_have_text("No ending")
    expect(row.get_by_role("button")).to_have_text(["View", "Export", "Delete"])
    (file,) = (core.folder / ".cache/brain/captures").glob("*.json")
    (filed,) = json.loads(file.read_text("utf-8"))["findings"]
    core.owner.ws("brain/findings/end", finding_id=filed["id"], ending="wrong")
    expect(row.locator(".pill")).to_have_text("Has an ending")

    button(row, "View").click()
    assert row.locator("pre").text_content() == file.read_text("utf-8")
    assert saved(page, button(row, "Export")) == (file.name, file.read_text("utf-8"))
    assert too_wide(page) == []

    button(row, "Delete").click()
    expect(button(row, "Cancel")).to_be_focused()
    assert file.exists()
    button(row, "Delete it").click()
    expect(row).to_have_count(0)
    assert not file.exists()
    switch.click()
    expect(switch).not_to_be_checked()
    assert page.errors == core.errors() == claude_api.rejected == []


def test_the_report_is_viewed_without_names_copied_and_downloaded(own_core, open_page):
    page = open_page(
        own_core, "/brain/diagnostics", permissions=["clipboard-read", "clipboard-write"]
    )
    card = page.get_by_role("region", name="Report for a bug")
    text = card.locator("pre")
    button(card, "View the report").click()
    expect(text).to_contain_text("Shed light")
    card.get_by_role("switch", name="Hide names").click()
    expect(text).not_to_contain_text(re.compile("shed.light", re.IGNORECASE))
    expect(text).to_contain_text("devices.unavailable")
    button(card, "Copy").click()
    expect(card.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == text.text_content()
    assert saved(page, button(card, "Download"))[1] == text.text_content()
    assert page.errors == []


def test_a_rehearsal_scores_full_marks_and_leaves_the_house_as_it_was(start_core, open_page):
    core, results = start_core(), []
    core.owner.ws("brain/run_checks")

    def listen(command, message):
        if command == "brain/rehearse":
            results.append(message["result"])

    before = belongings(core)
    page = altered(open_page(core, "/manifest.json", **SMALL_PHONE), "/brain/diagnostics", listen)
    card = page.get_by_role("region", name="Rehearsal")
    button(card, "Show what would be planted").click()
    expect(card.get_by_role("listitem")).to_have_count(len(PLAN))
    assert too_wide(page) == []
    button(card, "Cancel").click()
    expect(button(card, "Show what would be planted")).to_be_focused()
    assert [result.get("checks") for result in results] == [None]

    button(card, "Show what would be planted").click()
    button(card, "Plant them and rehearse").click()
    expect(card.get_by_role("definition")).to_have_text(["100%", "100%"])
    expect(card.locator(".pill")).to_have_text(["Found"] * (len(PLAN) - 1) + ["Left alone"])
    expect(card).to_contain_text("The analyst was not scored")
    checks = results[-1]["checks"]
    assert (checks["precision"], checks["recall"]) == (1.0, 1.0)
    assert belongings(core) == before

    page.get_by_role("link", name="Memory").click()
    expect(card).to_have_count(0)
    page.get_by_role("link", name="Diagnostics").click()
    expect(card.get_by_role("definition")).to_have_text(["100%", "100%"])
    assert len(results) == 3

    # Stopping writes the registries out, with the deleted entries that they remember.
    core.restart()
    for file in (core.folder / ".storage").glob("*registry"):
        assert PREFIX not in file.read_text("utf-8"), file.name
    assert page.errors == core.errors() == []
