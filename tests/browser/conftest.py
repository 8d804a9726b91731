"""Fixtures that drive the real frontend of a real Core, in the demo house.

Tests here are plain functions (never `async`) on Playwright's sync API:

    def test_the_card(core, open_page):
        page = open_page(core, "/demo-house", size="phone", dark=True)
        expect(page.get_by_text("Hall lamp").first).to_be_visible()
        assert core.owner.state("light.hall_lamp")["state"] in ("on", "off")
        assert page.errors == core.errors() == []

A Core takes seconds to start, so share one where the tests allow it:

    core                        one for the whole run, with brAIn added; leave its proposals
                                as you found them
    start_core(brain=True, prepare=None)
                                one for this test; `prepare(folder)` edits its files first
    start_module_core(...)      the same, for a module's own fixtures
    own_core                    one for the module, whose model is the mock `claude_api`
    core_with_key               `own_core`, with an API key for this test

Each has `url`, `folder`, `restart()`, `log()` and `errors()`, and the clients `owner` and `guest`
with `get(path)`, `post(path, body)`, `state(entity_id)`, `call("light.turn_on", **data)`,
`ws(command, **fields)` and `add_brain()`. Wait for a result with `tests.support.browser.wait_for`.
`errors()` covers the Core's whole life, and Core logs each command that it refuses as an error.

    open_page(core, path, account=OWNER, size="desktop", dark=False, **context_options)

returns a logged-in page. `account` is `demo.accounts.OWNER`, `GUEST`, or None for the login form.
`page.errors` lists uncaught exceptions. Requests for anything but that Core are aborted. A failed
test leaves its screenshots and Core's log in test-results/.
"""

from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
import re

from playwright.sync_api import Error, expect, sync_playwright
import pytest
import pytest_socket

from tests.support.browser import (
    CHROMIUM_FLAGS,
    ROOT,
    build_house,
    chromium_path,
    new_page,
    running_core,
    wait_for,
)
from tests.support.messages_api import KEY, MessagesApi
from tests.support.pages import HALL, MARKUP

_FAILED = pytest.StashKey[bool]()

expect.set_options(timeout=30_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep these tests on one worker, which then builds the house and starts `core` once."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.xdist_group("browser"))


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup():
    """Give back the sockets that Core's plugin takes before each test; 127.0.0.1 only."""
    pytest_socket.enable_socket()
    pytest_socket.socket_allow_hosts(["127.0.0.1"])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        item.stash[_FAILED] = True
    return report


# These three replace autouse fixtures of Core's plugin. They run an event loop, which cannot be
# done while Playwright's is open, and look after a Core in this process, of which there is none.
@pytest.fixture
def configure_event_loop():
    return None


@pytest.fixture
def enable_event_loop_debug():
    return None


@pytest.fixture
def verify_cleanup():
    return None


@pytest.fixture(scope="session")
def house(tmp_path_factory):
    """Build the house that every Core copies."""
    folder = tmp_path_factory.mktemp("house")
    build_house(folder)
    return folder


@contextmanager
def _starter(house, tmp_path_factory):
    with ExitStack() as cores:
        yield lambda **options: cores.enter_context(
            running_core(house, tmp_path_factory.mktemp("core"), **options)
        )


@pytest.fixture
def start_core(house, tmp_path_factory):
    with _starter(house, tmp_path_factory) as start:
        yield start


@pytest.fixture(scope="module")
def start_module_core(house, tmp_path_factory):
    with _starter(house, tmp_path_factory) as start:
        yield start


@pytest.fixture(scope="session")
def core(house, tmp_path_factory):
    """Share a Core whose hall lamp has a name that no page may take for HTML."""
    # pytest does not call this folder's hooks for a fixture of the whole run.
    pytest_fixture_setup()
    with running_core(house, tmp_path_factory.mktemp("core"), brain=False) as shared:
        shared.owner.ws("config/entity_registry/update", entity_id=HALL, name=MARKUP)
        shared.owner.add_brain()
        shared.owner.ws("brain/run_checks")
        yield shared


@pytest.fixture(scope="module")
def claude_api():
    """Serve the mock API to every Core that the module starts from now on."""
    api = MessagesApi()
    with api.served() as url, pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANTHROPIC_BASE_URL", url)
        yield api


@pytest.fixture(scope="module")
def own_core(start_module_core, claude_api):
    """Share a Core, which has run its checks, among a module's tests."""
    core = start_module_core()
    core.owner.ws("brain/run_checks")
    return core


@pytest.fixture
def core_with_key(own_core):
    _set_key(own_core, KEY)
    yield own_core
    _set_key(own_core, "")


def _set_key(core, key):
    entries, flows = "/api/config/config_entries/entry", "/api/config/config_entries/flow"
    (entry,) = core.owner.get(f"{entries}?domain=brain")
    flow = core.owner.post(flows, {"handler": "brain", "entry_id": entry["entry_id"]})
    assert core.owner.post(f"{flows}/{flow['flow_id']}", {"api_key": key})["type"] == "abort"
    wait_for(lambda: core.owner.get(f"{entries}?domain=brain")[0]["state"] == "loaded")


@pytest.fixture(scope="module")
def browser():
    """Chromium. Playwright closes with the module, so that in-process tests can follow."""
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser, start_core, request):
    # Asking for start_core makes the pages close, and be photographed, before their Core stops.
    opened = []

    def open_(core, path="/", **options):
        page = new_page(browser, core, **options)
        opened.append((core, page))
        page.goto(path)
        return page

    yield open_
    for number, (core, page) in enumerate(opened, 1):
        if request.node.stash.get(_FAILED, False):
            name = re.sub(r"\W+", "-", f"{request.path.stem} {request.node.name} {number}")
            results = ROOT / "test-results"
            results.mkdir(exist_ok=True)
            (results / f"{name}.log").write_text("\n".join([*page.errors, core.log()]), "utf-8")
            with suppress(Error):
                page.screenshot(path=results / f"{name}.png")
        page.context.close()
