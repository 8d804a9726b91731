"""The card appears whichever comes first: the page, the script, Core or brAIn."""

import re
import shutil

from playwright.sync_api import expect
import pytest

from custom_components.brain.card import BUNDLE, BUNDLE_PATH
from tests.support.pages import button

ANY_BUNDLE = re.compile(re.escape(BUNDLE_PATH))
APP = re.compile(r"/frontend_latest/app\.\w+\.js")


def own_copy(folder):
    """Install brAIn as files, which a test may upgrade."""
    installed = folder / "custom_components" / "brain"
    source = installed.resolve()
    installed.unlink()
    shutil.copytree(source, installed)


def first_proposal(page):
    return page.locator("brain-proposals-card").get_by_role("article").first


def hold(page, pattern):
    """Open the dashboard, and return the list in which matching requests wait."""
    held = []
    page.route(pattern, lambda route: held.append(route))  # noqa: PLW0108
    page.goto("/demo-house", wait_until="commit")
    return held


@pytest.mark.slow
def test_a_cached_dashboard_fills_in_when_set_up_ends(start_core, open_page):
    core = start_core(brain=False)
    page = open_page(core, "/demo-house")
    expect(page.get_by_text("Hall lamp")).to_be_visible()
    # Core is not serving the bundle yet; this stands in for the copy in the browser's cache.
    page.route(ANY_BUNDLE, lambda route: route.fulfill(path=BUNDLE))
    page.add_script_tag(url=BUNDLE_PATH, type="module")
    expect(page.get_by_role("heading", name="Waiting for brAIn")).to_have_count(2)
    core.owner.add_brain()
    expect(first_proposal(page)).to_be_visible()


@pytest.mark.slow
def test_a_dashboard_that_loads_before_set_up_asks_for_the_cached_bundle(start_core, open_page):
    core = start_core()
    (entry,) = core.owner.ws("config_entries/get", domain="brain")
    core.owner.ws("config_entries/disable", entry_id=entry["entry_id"], disabled_by="user")
    core.restart()
    page = open_page(core, "/manifest.json")
    # Core is not serving the bundle yet; this stands in for the copy in the browser's cache.
    page.route(ANY_BUNDLE, lambda route: route.fulfill(path=BUNDLE))
    assert "brain_static" not in page.goto("/demo-house").text()
    expect(page.get_by_role("heading", name="Waiting for brAIn")).to_have_count(2)
    core.owner.ws("config_entries/disable", entry_id=entry["entry_id"], disabled_by=None)
    expect(first_proposal(page)).to_be_visible()
    assert page.errors == []


@pytest.mark.slow
def test_the_script_arrives_after_the_dashboard(core, open_page):
    page = open_page(core, "/manifest.json")
    held = hold(page, ANY_BUNDLE)
    expect(page.locator("hui-error-card")).to_have_count(2)
    held[0].continue_()
    expect(first_proposal(page)).to_be_visible()
    assert page.errors == []


def test_the_script_runs_before_the_app_swaps_the_element_registry(core, open_page):
    page = open_page(core, "/manifest.json")
    with page.expect_request(ANY_BUNDLE) as request:
        held = hold(page, APP)
    page.evaluate("async url => { await import(url) }", request.value.url)
    assert page.evaluate("!customElements.get('home-assistant')")
    page.unroute(APP)
    assert held
    expect(first_proposal(page)).to_be_visible()
    assert page.errors == []


@pytest.mark.slow
def test_an_open_card_follows_a_reload_of_the_integration(core, open_page):
    page = open_page(core, "/demo-house")
    expect(first_proposal(page)).to_be_visible()
    (entry,) = core.owner.ws("config_entries/get", domain="brain")
    core.owner.ws("config_entries/disable", entry_id=entry["entry_id"], disabled_by="user")
    try:
        expect(page.get_by_role("heading", name="brAIn is not running")).to_have_count(2)
    finally:
        core.owner.ws("config_entries/disable", entry_id=entry["entry_id"], disabled_by=None)
    expect(first_proposal(page)).to_be_visible()


@pytest.mark.slow
def test_an_upgrade_has_a_new_address_and_an_open_page_offers_to_reload(start_core, open_page):
    core = start_core(prepare=own_copy)
    page = open_page(core, "/manifest.json")
    with page.expect_request(ANY_BUNDLE) as old:
        page.goto("/demo-house")
    expect(first_proposal(page)).to_be_visible()
    expect(button(page, "Reload the page")).to_have_count(0)

    with (core.folder / "custom_components/brain/www" / BUNDLE.name).open("a") as bundle:
        bundle.write("window.upgraded = true;\n")
    core.restart()

    with page.expect_request(ANY_BUNDLE) as new:
        button(page.locator("brain-proposals-card"), "Reload the page").click()
    assert new.value.url != old.value.url
    expect(first_proposal(page)).to_be_visible()
    assert page.evaluate("window.upgraded")
    expect(button(page, "Reload the page")).to_have_count(0)
