"""A real Core with the demo house, and a real browser on it. See tests/browser/conftest.py."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
import json
import os
from pathlib import Path
import re
import shutil
import subprocess
import sys
import time
from urllib.error import HTTPError

import aiohttp

from demo.accounts import GUEST, OWNER
from demo.client import TIMEOUT, Client
from demo.place import DEFAULT_ZONE
from demo.server import HOST, Server, free_port
from tests.support.complaints import complaints_in

ROOT = Path(__file__).resolve().parents[2]
SIZES = {"desktop": {"width": 1280, "height": 900}, "phone": {"width": 390, "height": 844}}
# A full Chromium renders its address bar's pop-ups for each new context, unseen, which takes a
# second. A second `--disable-features` replaces Playwright's, so its features are here too.
_FEATURES_OFF = (
    *("SpareRendererForSitePerProcess", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup"),
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PaintHolding", "PreconnectToSearch", "SuppressFullscreenFromUnfocusedView"),
    "ThirdPartyStoragePartitioning",
)
CHROMIUM_FLAGS = (
    f"--disable-features={','.join(_FEATURES_OFF)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}",
)


def chromium_path():
    """Return the Chromium to use, or None for Playwright's own."""
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("BRAIN_CHROMIUM") or next(filter(None, found), None)


def build_house(folder):
    """Build in another process, where the test plugin has not patched Core."""
    subprocess.run([sys.executable, "-m", "demo.build", folder, DEFAULT_ZONE], cwd=ROOT, check=True)


def wait_for(look, timeout=TIMEOUT):
    """Return the first truthy result of `look()`."""
    deadline = time.monotonic() + timeout
    while not (found := look()):
        assert time.monotonic() < deadline, f"still {found!r} after {timeout} s"
        time.sleep(0.2)
    return found


class CommandError(Exception):
    """A websocket command was refused."""

    def __init__(self, error):
        super().__init__(f"{error['code']}: {error['message']}")
        self.code = error["code"]


class Api(Client):
    """REST and websocket calls as one account."""

    def state(self, entity_id):
        """Return an entity's state object, or None if there is no such entity."""
        try:
            return self.get(f"/api/states/{entity_id}")
        except HTTPError as error:
            if error.code != 404:
                raise
            return None

    def call(self, service, **data):
        return self.post(f"/api/services/{service.replace('.', '/')}", data)

    def ws(self, command, /, **fields):
        """Return a websocket command's result, or raise CommandError."""
        # Playwright's loop counts as running in this thread, so asyncio needs another.
        with ThreadPoolExecutor(1) as thread:
            answer = thread.submit(asyncio.run, self._ask({"type": command, **fields})).result()
        if not answer["success"]:
            raise CommandError(answer["error"])
        return answer["result"]

    async def _ask(self, message):
        async with (
            asyncio.timeout(TIMEOUT),
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{self.url}/api/websocket") as socket,
        ):
            await socket.receive_json()
            await socket.send_json({"type": "auth", "access_token": self.access_token()})
            greeting = await socket.receive_json()
            assert greeting["type"] == "auth_ok", greeting
            await socket.send_json({**message, "id": 1})
            while (answer := await socket.receive_json())["type"] != "result":
                pass
            return answer


class Core(Server):
    """A Core of the test's own."""

    def __init__(self, folder):
        super().__init__(folder, free_port())
        self._apis = {}

    def api(self, account):
        if account not in self._apis:
            self._apis[account] = Api(self.url, account)
        return self._apis[account]

    @property
    def owner(self):
        return self.api(OWNER)

    @property
    def guest(self):
        return self.api(GUEST)

    def restart(self):
        """Stop and start on the same port; logins and open pages carry on."""
        self.stop()
        self.start()

    def log(self):
        return self.log_path.read_text(encoding="utf-8", errors="replace")

    def errors(self):
        """Return the log's error lines, from every start."""
        return re.findall(
            r"^(?:\S+ \S+ (?:ERROR|CRITICAL) |Traceback ).*", self.log(), re.MULTILINE
        )


@contextmanager
def running_core(house, folder, *, brain=True, prepare=None):
    """Run Core on a copy of a built house; `prepare(folder)` may change the copy first."""
    shutil.copytree(house, folder, symlinks=True, dirs_exist_ok=True)
    if prepare:
        prepare(folder)
    core = Core(folder)
    core.start()
    try:
        if brain:
            core.owner.add_brain()
        yield core
    finally:
        core.stop()
    assert not (found := complaints_in(core.log())), found


def new_page(browser, core, *, account=OWNER, size="desktop", dark=False, **options):
    """Return a blank page that reaches only `core`, logged in unless `account` is None."""
    defaults = {
        "base_url": core.url,
        "viewport": SIZES[size],
        "is_mobile": size == "phone",
        "has_touch": size == "phone",
        "color_scheme": "dark" if dark else "light",
        "locale": "en-GB",
        "timezone_id": DEFAULT_ZONE,
        # A service worker's requests would pass by the routes below.
        "service_workers": "block",
    }
    context = browser.new_context(**defaults | options)
    if account:
        _log_in(context, core.api(account))
    elsewhere = re.compile(rf"^(?!(http|ws)://{re.escape(HOST)}:{core.port}/)")
    context.route(elsewhere, lambda route: route.abort())
    context.route_web_socket(elsewhere, lambda route: route.close())
    page = context.new_page()
    page.errors = []
    page.on("pageerror", lambda error: page.errors.append(error.stack or error.message))
    return page


def _log_in(context, api):
    """Leave a login for the frontend. Playwright's `storage_state` would open a page to do it."""
    # Already expired, so that the frontend fetches an access token of its own.
    tokens = {**api.tokens, "hassUrl": api.url, "clientId": api.client_id, "expires": 0}
    context.add_init_script(
        f"if (origin === {json.dumps(api.url)})"
        f" localStorage.hassTokens ??= {json.dumps(json.dumps(tokens))};"
    )
