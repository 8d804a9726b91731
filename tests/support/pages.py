"""Ways to find and work brAIn's elements in a browser page."""

from playwright.sync_api import expect

from tests.support.browser import wait_for

HALL = "light.hall_lamp"
BLINDS = "cover.bedroom_blinds"
BEDTIME = "light.living_room_lamp"

_FOCUSED = """() => {
  let element = document.activeElement;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}"""
_MAX_TABS = 60


def proposals(core):
    """Return the open proposals by the entity that each acts on."""
    return {p["entity_ids"][0]: p for p in core.owner.ws("brain/proposals/list")["proposals"]}


def proposal_for(core, entity_id):
    return wait_for(lambda: proposals(core).get(entity_id))


def row_of(page, proposal):
    return page.get_by_role("article", name=proposal["title"])


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def toast(page):
    return page.locator("brain-toaster").get_by_role("group")


def focused(page):
    """Return the element that has the focus, however deep in shadow roots."""
    return page.evaluate_handle(_FOCUSED)


def tab_to(page, target):
    """Press Tab until `target` has the focus."""
    expect(target).to_be_visible()
    for _ in range(_MAX_TABS):
        page.keyboard.press("Tab")
        if target.evaluate("element => element.matches(':focus')"):
            return
    raise AssertionError(f"Tab never reaches {target}")


def new_dashboard(core, path, *cards):
    """Make a masonry dashboard of these cards, and return its address."""
    core.owner.ws("lovelace/dashboards/create", url_path=path, title=path)
    core.owner.ws("lovelace/config/save", url_path=path, config={"views": [{"cards": cards}]})
    return f"/{path}"
