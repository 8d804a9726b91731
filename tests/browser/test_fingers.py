"""An answer goes to what was on the screen, under double taps, held keys and a slow link."""

from contextlib import contextmanager
import re

from playwright.sync_api import expect
import pytest

from tests.support.pages import HALL, button, new_dashboard, proposal_for, row_of, toast
from tests.support.slow_link import SlowLink

pytestmark = pytest.mark.slow

SMOKE = "binary_sensor.kitchen_smoke"
TALL = {"viewport": {"width": 700, "height": 9000}, "has_touch": True}
READS = ("subscribe", "brain/diagnostics")


@pytest.fixture
def visit(own_core, open_page):
    """Open pages on a slow link, and afterwards undo what they wrote."""
    pages = []

    def visit_(path, **options):
        page = open_page(own_core, "/manifest.json", **options)
        page.link = SlowLink(page)
        page.clock.install()
        page.goto(path)
        pages.append(page)
        return page

    yield visit_
    for edit in own_core.owner.ws("brain/diagnostics")["edits"]:
        if not edit["undone"]:
            own_core.owner.ws("brain/undo", edit_id=edit["edit_id"])
    assert [error for page in pages for error in page.errors] == []


def answers(page):
    # The page's messages reach the link before the answer to a later question does.
    page.evaluate(
        "document.querySelector('home-assistant').hass.connection.ping().then(() => null)"
    )
    return [c["type"] for c in page.link.sent if not c["type"].endswith(READS)]


@contextmanager
def in_an_instant(page):
    """Stop the page's clock, so that two presses are close however slow the machine is."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    yield
    page.clock.resume()


def tap(page, target, by="touch"):
    """Press the spot where `target` is, ready or not."""
    box = target.bounding_box()
    press = page.touchscreen.tap if by == "touch" else page.mouse.click
    press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


# It comes first, since a later "Yes" brings a card that takes the hall lamp's place.
def test_a_trial_is_stopped_on_a_card_that_keeps_one_clock(own_core, visit):
    page = visit("/brain/proposals", size="phone", locale="en-US")
    row = row_of(page, proposal_for(own_core, HALL))
    button(row, "Try it for a week").click()
    expect(row.get_by_text("Day 1 of 7")).to_be_visible()
    row.get_by_text("Day by day").click()
    expect(row.get_by_role("table")).to_contain_text("18:")
    expect(row.get_by_text(re.compile(r"\d\s[AP]M"))).to_have_count(0)
    button(row, "Stop the trial").click()
    expect(button(row, "Try it for a week")).to_be_visible()
    assert proposal_for(own_core, HALL)["status"] == "proposed"


@pytest.mark.parametrize(
    ("tab", "label", "following", "by"),
    [
        ("proposals", "Enable it", "Enable it", "touch"),
        ("proposals", "Enable it", "Enable it", "mouse"),
        ("proposals", "No", "Enable it", "mouse"),
        ("proposals", "Yes", "Enable it", "touch"),
        ("findings", "I've fixed it", "I've fixed it", "touch"),
        ("findings", "A day", "I've fixed it", "mouse"),
    ],
)
def test_a_second_tap_answers_no_other_row(visit, tab, label, following, by):
    page = visit(f"/brain/{tab}", **TALL)
    if label == "A day":
        button(page, "Snooze").first.click()
    first = button(page, label).first
    first.click(trial=True)
    pressed = first.element_handle()
    with in_an_instant(page):
        page.link.hold()
        tap(page, first, by)
        tap(page, first, by)
        page.link.release()
        pressed.wait_for_element_state("hidden")
        tap(page, button(page, following).first, by)
        if label not in ("Yes", "No"):
            tap(page, button(toast(page), "Undo"), by)
        assert len(answers(page)) == 1
    button(page, following).first.click(trial=True)


def test_a_second_tap_on_undo_takes_back_no_other_answer(own_core, visit):
    page = visit("/brain/proposals", size="phone")
    for _ in range(2):
        button(page, "Enable it").first.click()
        expect(toast(page)).to_be_focused()
    expect(button(toast(page), "1 earlier")).to_be_visible()
    undo = button(toast(page), "Undo")
    undo.click(trial=True)
    with in_an_instant(page):
        tap(page, undo)
        expect(toast(page)).to_have_count(2)
        tap(page, undo)
        assert answers(page).count("brain/undo") == 1


def test_a_row_that_another_card_pushes_takes_no_tap(own_core, visit):
    text = "{{ states('sensor.banner') }}{{ '\\n\\nMore' * 4 if is_state('sensor.banner', 'b') }}"
    cards = [{"type": "markdown", "content": text}, {"type": "custom:brain-proposals-card"}]
    page = visit(
        new_dashboard(own_core, "pushed-down", {"type": "vertical-stack", "cards": cards}), **TALL
    )
    enable = button(page, "Enable it").first
    enable.click(trial=True)
    with in_an_instant(page):
        own_core.owner.post("/api/states/sensor.banner", {"state": "b"})
        expect(page.locator("ha-markdown").get_by_text("More")).to_have_count(4)
        tap(page, enable)
        assert answers(page) == []


@pytest.mark.parametrize(
    ("tab", "label", "step"),
    [("findings", "Snooze", "A day"), ("proposals", "No thanks", "Decline")],
)
def test_a_held_key_takes_only_the_first_step(visit, tab, label, step):
    page = visit(f"/brain/{tab}")
    button(page, label).first.focus()
    for _ in range(5):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(button(page, step)).to_be_visible()
    assert answers(page) == []


def unticked_on_a_slow_link(core, page, count):
    card = proposal_for(core, SMOKE)
    row = row_of(page, card)
    lights = next(
        g for g in card["playbook"]["groups"] if g["targets"][0]["entity_id"][:5] == "light"
    )
    ticked = [target for target in lights["targets"] if target["ticked"]]
    expect(row).to_be_visible()
    # By a press, since a box that appears unannounced takes none for a moment.
    while (folded := row.locator("brain-playbook details:not([open]):has(> ul) > summary")).count():
        folded.first.click()
    page.link.hold()
    for target in ticked[:count]:
        row.get_by_role("checkbox", name=target["name"], exact=True).uncheck()
    return row, [target["entity_id"] for target in ticked]


def test_enabling_waits_for_the_ticks_on_their_way(own_core, visit):
    page = visit("/brain/proposals", size="phone")
    row, lights = unticked_on_a_slow_link(own_core, page, 4)
    button(row, "Enable it").click()
    page.link.release()
    expect(toast(page)).to_contain_text("Added")
    written = (own_core.folder / "automations.yaml").read_text().rpartition("- id: brain_")[2]
    assert [light for light in lights if light in written] == lights[4:]
    assert page.link.sent[-1]["revision"]


@pytest.mark.parametrize("mishap", ["a refused tick", "a new light", "another's tick"])
def test_a_card_that_is_not_as_it_was_shown_is_not_written(own_core, visit, mishap):
    file = own_core.folder / "automations.yaml"
    before = file.read_bytes()
    page = visit("/brain/proposals", size="phone")
    row, lights = unticked_on_a_slow_link(own_core, page, int(mishap == "a new light"))
    if mishap == "a refused tick":
        row.get_by_role("checkbox", name="Kitchen smoke").uncheck()
    button(row, "Enable it").click()
    if mishap == "a new light":
        own_core.owner.post("/api/states/light.new_lamp", {"state": "off"})
    elif mishap == "another's tick":
        card = proposal_for(own_core, SMOKE)["id"]
        own_core.owner.ws(
            "brain/proposals/tick", proposal_id=card, entity_id=lights[0], ticked=False
        )
    page.link.release()
    expect(row.get_by_role("alert").filter(has_text="Nothing was written")).to_be_visible()
    expect(row.get_by_text("add it yourself")).to_have_count(0)
    assert file.read_bytes() == before
