"""Ways to find and work brAIn's elements in a browser page."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import wait_for

HALL = "light.hall_lamp"
DUSK = "light.shelf_strip"
BEDROOM = "light.bedroom_lamp"
CELLAR = "light.cellar_light"
STUDY = "light.study_lamp"
KITCHEN = "light.kitchen_ceiling"
MARKUP = "<img src=x onerror=alert(1)> <b>Hall</b> " + "lamp" * 20
SMALL_PHONE = {"size": "phone", "viewport": {"width": 320, "height": 640}, "dark": True}

_FOCUSED = """() => {
  let element = document.activeElement;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}"""
_MAX_TABS = 60


def proposals(core):
    """Return the open proposals by the entity that each acts on, or the rule that it edits."""
    listed = core.owner.ws("brain/proposals/list")["proposals"]
    return {p["edits"]["entity_id"] if p["edits"] else p["entity_ids"][0]: p for p in listed}


def proposal_for(core, entity_id):
    return wait_for(lambda: proposals(core).get(entity_id))


def question_about(core, entity_id):
    """Return the wall-switch question about an entity, once it has its routine."""

    def look():
        asked = core.owner.ws("brain/proposals/list")["questions"]
        return [q for q in asked if q["routine"] and entity_id in q["routine"]["entity_ids"]]

    return wait_for(look)[0]


def row_of(page, item):
    """Return the row of a proposal or a finding."""
    return page.get_by_role("article", name=item["title"])


def expect_marks(row, strip):
    """Check that a picture has a mark for each press and each mistake, and says so in words."""
    presses = [press for day in strip["days"] for press in day["presses"]]
    picture = row.get_by_role("img", name=f"saved {strip['saved']} of {strip['presses']} presses")
    expect(picture.locator(".day")).to_have_count(len(strip["days"]))
    expect(picture.locator(".saved")).to_have_count(strip["saved"])
    expect(picture.locator(".wrong")).to_have_count(strip["unwanted"])
    expect(picture.locator(".saved, .left, .opposite")).to_have_count(len(presses))
    expect(row.locator(".totals strong")).to_have_text(
        [str(n) for n in (strip["saved"], strip["unwanted"], strip["presses"] - strip["saved"])]
    )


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


def pick_card(page, name):
    """Search the card picker of a dashboard being edited, and return a card's entry."""
    page.get_by_role("button", name="Add card").click()
    page.get_by_role("tab", name="By card").click()
    page.locator("hui-card-picker").get_by_placeholder("Search cards").fill("brAIn")
    return page.locator("hui-card-picker .card", has_text=name)


def altered(page, path, alter):
    """Open a page whose messages from Core pass through `alter(command, message)`."""
    commands = {}

    def relay(socket):
        server = socket.connect_to_server()

        def up(text):
            command = json.loads(text)
            commands[command.get("id")] = command["type"]
            server.send(text)

        def down(text):
            batch = json.loads(text)
            for message in batch if isinstance(batch, list) else [batch]:
                alter(commands.get(message.get("id")), message)
            socket.send(json.dumps(batch))

        socket.on_message(up)
        server.on_message(down)

    page.route_web_socket(re.compile("/api/websocket$"), relay)
    page.goto(path)
    return page


def with_findings(page, path, board, **status):
    """Open a page on a list of findings that the demo house does not reach."""

    def alter(command, message):
        if command == "brain/findings/subscribe" and "event" in message:
            message["event"] |= {"findings": [], "snoozed": [], "guesses": []} | board
            message["event"]["status"] |= {"phase": "ready", "ran": 7, "blind": []} | status

    return altered(page, path, alter)


def too_wide(page):
    """Unfold everything of brAIn's, and name the parts that then scroll sideways."""
    parts = page.locator("brain-proposals-card, brain-findings-card, brain-panel")
    parts.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
    return parts.or_(parts.locator("ha-card, article, section")).evaluate_all(
        """all => all
          .filter(e => e.scrollWidth > e.clientWidth
            || e.getBoundingClientRect().right > innerWidth)
          .map(e => e.localName)"""
    )
