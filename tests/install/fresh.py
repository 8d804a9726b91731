"""A Core that has nothing but its own dependencies, and brAIn fetched as HACS fetches it."""

from contextlib import contextmanager
import os
import re
import shutil
import subprocess
import sys
from unittest.mock import patch
from zipfile import ZipFile

from tests.support.browser import ROOT, Core
from tests.support.complaints import complaints_in

BRAIN = "custom_components/brain"
# Core would compile the two for Assist afresh, for a minute. Its official image has them built.
PREINSTALLED = ("homeassistant", "pymicro-vad", "pyspeex-noise")
# Seconds. A first start downloads the frontend.
START_TIMEOUT = 600


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def from_clone(scratch, target):
    run("git", "clone", "--quiet", ROOT, scratch / "clone")
    shutil.copytree(scratch / "clone" / BRAIN, target)


def from_zip(scratch, target):
    with ZipFile(run(ROOT / "scripts/zip", scratch / "brain.zip")) as archive:
        archive.extractall(target)


def pinned(lock, package):
    """Return a package's version in a lock file."""
    return re.search(rf"^{package}==(\S+)", lock.read_text("utf-8"), re.MULTILINE)[1]


def _is_measured():
    """Tell whether coverage is on, and the last commit has the lines of the working tree."""
    changes = run("git", "-C", ROOT, "status", "--porcelain", BRAIN)
    return "COVERAGE_PROCESS_START" in os.environ and not changes


class Installation:
    """A new virtual environment with the Core of a lock file. Core installs the rest itself."""

    def __init__(self, folder, lock):
        self.python = folder / "bin/python"
        uv = (sys.executable, "-m", "uv", "--quiet")
        run(*uv, "venv", "--python", sys.executable, folder)
        packages = (*PREINSTALLED, "coverage") if _is_measured() else PREINSTALLED
        run(*uv, "pip", "install", "--python", self.python, "--constraint", lock, *packages)

    def packages(self):
        listed = run(self.python, "-m", "uv", "--quiet", "pip", "freeze", "--python", self.python)
        return dict(line.split("==") for line in listed.splitlines())

    @contextmanager
    def running(self, folder):
        """Run Core in a config folder. It must have no error, and no complaint about brAIn."""
        core = _FreshCore(folder, self.python)
        try:
            core.start()
            yield core
        finally:
            core.stop()
        assert complaints_in(core.log()) == [], core.log()
        assert core.errors() == [], core.log()


class _FreshCore(Core):
    """Starts as the demo does, on loopback, but free to run its installer."""

    def __init__(self, folder, python):
        super().__init__(folder)
        self._python = python

    def start(self):
        self._store_address()
        python = [self._python, "-I", "-W", "default::DeprecationWarning"]
        command = [*python, ROOT / "demo/offline.py", "--config", self.folder, "--log-no-color"]
        with self.log_path.open("ab") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log)
        with patch("demo.server._START_TIMEOUT", START_TIMEOUT):
            self._wait_until_running(self._process)
