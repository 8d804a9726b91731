"""brAIn's folder alone, in a Core that was installed a moment ago."""

from pathlib import Path
import shutil
from tempfile import TemporaryDirectory

from playwright.sync_api import expect
import pytest

from tests.browser.conftest import _set_key
from tests.install.fresh import BRAIN, Installation, from_clone, from_zip, pinned
from tests.support.browser import ROOT, new_page, wait_for
from tests.support.messages_api import KEY, answer
from tests.support.pages import HALL, button, proposal_for, row_of, toast

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("install"),
    pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout"),
]

# What a new install has, without default_config. The filters are for absent system libraries.
CONFIGURATION = """
frontend:
recorder:
automation: !include automations.yaml
logger:
  default: warning
  filters:
    haffmpeg.core: ["FFmpeg fails"]
    haffmpeg.tools: ["Error starting FFmpeg"]
    homeassistant.components.camera.img_util: ["Error loading libturbojpeg"]
"""
LAMP = """
template:
  - light: [{name: Hall lamp, turn_on: [], turn_off: []}]
"""


def files(folder):
    found = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_the_zip_holds_what_a_clone_does_and_the_licence(tmp_path):
    from_clone(tmp_path, tmp_path / "cloned")
    from_zip(tmp_path, tmp_path / "unzipped")
    licence = {"LICENSE": (ROOT / "LICENSE").read_bytes()}
    assert files(tmp_path / "unzipped") == files(tmp_path / "cloned") | licence


@pytest.fixture(
    scope="module",
    params=[("dev.txt", from_clone), ("newest.txt", from_zip)],
    ids=["oldest Core, clone", "newest Core, zip"],
)
def fresh(request, tmp_path_factory):
    """Return a lock file, a bare Core of that version, and a folder with brAIn's files."""
    name, fetch = request.param
    lock, scratch = ROOT / "requirements" / name, tmp_path_factory.mktemp("fresh")
    fetch(scratch, scratch / "brain")
    # Not in pytest's folder, which may be in memory: uv links files from its cache on disk.
    with TemporaryDirectory(prefix="brain-install-") as venv:
        installation = Installation(Path(venv), lock)
        assert installation.packages().keys().isdisjoint({"anthropic", "home-assistant-frontend"})
        yield lock, installation, scratch / "brain"


def empty_config(folder, house, brain):
    (folder / "configuration.yaml").write_text(CONFIGURATION)
    (folder / "automations.yaml").write_text("[]\n")
    # All that onboarding leaves, had it not also started integrations that call the internet.
    (folder / ".storage").mkdir()
    for name in ("auth", "auth_provider.homeassistant", "core.config", "onboarding"):
        shutil.copy(house / ".storage" / name, folder / ".storage")
    shutil.copytree(brain, folder / BRAIN)


def test_an_empty_config_installs_what_brain_needs(fresh, house, tmp_path):
    lock, installation, brain = fresh
    empty_config(tmp_path, house, brain)

    with installation.running(tmp_path) as core:
        assert core.owner.get("/api/config")["version"] == pinned(lock, "homeassistant")
        core.owner.add_brain()
        core.owner.ws("brain/run_checks")
        assert core.owner.ws("brain/proposals/list")["proposals"] == []
        assert core.addresses() == {("127.0.0.1", core.port)}
    assert "anthropic" not in installation.packages()


def test_a_habit_is_offered_accepted_and_undone(fresh, house, tmp_path, browser, claude_api):
    lock, installation, brain = fresh
    empty_config(tmp_path, house, brain)
    # A habit takes a lamp and some weeks of history, and nothing else.
    (tmp_path / "configuration.yaml").write_text(CONFIGURATION + LAMP)
    shutil.copy(house / "home-assistant_v2.db", tmp_path)
    file = tmp_path / "automations.yaml"
    before = file.read_bytes()

    with installation.running(tmp_path) as core:
        core.owner.add_brain()
        proposal = proposal_for(core, HALL)

        def running():
            states = core.owner.get("/api/states")
            return [
                s["state"] for s in states if s["attributes"].get("id") == proposal["config"]["id"]
            ]

        page = new_page(browser, core)
        page.goto("/brain")
        row = row_of(page, proposal)
        expect(row).to_contain_text(proposal["evidence"])
        button(row, "Enable it").click()
        expect(button(toast(page), "Undo")).to_be_visible()
        assert running() == ["on"]
        assert file.read_text("utf-8") == proposal["yaml"]

        button(toast(page), "Undo").click()
        expect(button(row, "Enable it")).to_be_visible()
        assert file.read_bytes() == before
        wait_for(lambda: not running())
        page.context.close()

        # The SDK that Core installed is imported only now.
        _set_key(core, KEY)
        assert installation.packages()["anthropic"] == pinned(lock, "anthropic")
        claude_api.script(answer({"summary": "All is well.", "findings": [], "guesses": []}))
        reply = core.owner.post(
            "/api/services/brain/analyse?return_response", {"question": "Well?"}
        )
        assert reply["service_response"]["summary"] == "All is well."
