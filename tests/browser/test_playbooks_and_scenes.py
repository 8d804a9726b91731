"""A playbook and a room's scenes, on a phone."""

from playwright.sync_api import expect
import pytest

from tests.support.browser import wait_for
from tests.support.pages import button, proposal_for, row_of, toast

SMOKE = "binary_sensor.kitchen_smoke"


@pytest.fixture
def page(core, open_page):
    page = open_page(core, "/brain/proposals", size="phone")
    yield page
    assert page.errors == []


def fits(page, row):
    return row.evaluate(
        "row => row.scrollWidth <= row.clientWidth && row.clientWidth <= innerWidth"
    )


def test_a_playbook_is_ticked_rehearsed_accepted_and_undone(core, page):
    before = (core.folder / "automations.yaml").read_bytes()
    row = row_of(page, proposal_for(core, SMOKE))
    expect(row.get_by_text("Playbook", exact=True)).to_be_visible()
    expect(row.get_by_text("never unlock a door")).to_be_visible()
    expect(row.get_by_text("There is no trial")).to_be_visible()
    expect(button(row, "Try it for a week")).to_have_count(0)

    blinds = row.get_by_role("checkbox", name="Bedroom blinds")
    blinds.uncheck()
    expect(row.get_by_text("Blinds and curtains open (0)")).to_be_visible()
    assert "cover." not in proposal_for(core, SMOKE)["yaml"]
    row.get_by_role("checkbox", name="Kitchen smoke").click()
    expect(row.get_by_role("alert")).to_contain_text("at least one detector")
    expect(row.get_by_role("checkbox", name="Kitchen smoke")).to_be_checked()
    blinds.check()

    expect(row.get_by_text("would read")).to_have_count(0)
    row.get_by_text("Rehearse it", exact=True).click()
    expect(row.get_by_text("in Kitchen, detected by Kitchen smoke")).to_be_visible()
    expect(row.get_by_role("row", name="Shed light")).to_contain_text("Cannot be reached now")
    assert fits(page, row)

    button(row, "Enable it").click()
    expect(toast(page)).to_contain_text("Added")
    assert SMOKE in (core.folder / "automations.yaml").read_text()
    button(toast(page), "Undo").click()
    expect(row).to_be_visible()
    assert (core.folder / "automations.yaml").read_bytes() == before


def test_scenes_are_designed_accepted_and_undone(core, page):
    scenes = core.folder / "scenes.yaml"
    before = scenes.read_bytes()
    page.get_by_text("Design scenes for a room").click()
    button(page, "Landing, 1 light").click()
    expect(page.locator("brain-room-picker").get_by_role("alert")).to_contain_text("Landing")
    button(page, "Living room, 4 lights").click()
    row = page.get_by_role("article").filter(has=page.locator("brain-swatches"))
    expect(row.get_by_role("heading")).to_be_focused()
    expect(row.get_by_role("img")).to_have_count(16)
    expect(row.locator(".swatch.off")).to_have_count(3)
    assert fits(page, row)

    row.get_by_role("checkbox").first.uncheck()
    expect(row.get_by_text("Left as it is")).to_be_visible()
    button(row, "Add the scenes").click()
    expect(toast(page)).to_contain_text("scenes.yaml")
    assert scenes.read_text().count("- id: brain_") == 4
    assert scenes.read_text().count("entity_only") == 4 * 3

    def producers():
        return [p["producer"] for p in core.owner.ws("brain/proposals/list")["proposals"]]

    wait_for(lambda: "scene_schedule" in producers())
    button(toast(page), "Undo").click()
    wait_for(lambda: scenes.read_bytes() == before)
    button(row, "No thanks").click()
    button(row, "Decline").click()
    wait_for(lambda: not {"scenes", "scene_schedule"} & set(producers()))
